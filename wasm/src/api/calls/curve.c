/* A curve's parameters and, if it is small, all its points. */
#include "api/decode/curve.h"
#include "api/calls/call.h"
#include "api/encode/curve.h"
#include "group/curve/enumeration.h"

static void enumeration_encode(JsonWriter *out, const char *key, PointEnumeration enumeration) {
    json_begin_array(out, key);
    for (int i = 0; i < enumeration.point_count; i++) {
        const EnumeratedPoint *point = &enumeration.points[i];
        json_begin_object(out, nullptr);
        json_write_integer(out, "x", point->x);
        json_write_integer(out, "y", point->y);
        json_write_integer(out, "order", point->order);
        if (point->logarithm < 0)
            json_write_null(out, "multiple");
        else
            json_write_integer(out, "multiple", point->logarithm);
        json_end_object(out);
    }
    json_end_array(out);
}

void call_curve(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "curve list");
    const Curve *curve = curve_decode(context, json_require(context, request, "curve"));
    bool lists_points = json_flag(context, json_get(request, "list"));
    if (lists_points && curve->field.bits > MAX_ENUMERATED_BITS)
        throw_limit_exceeded(context, "list", "points are listed for fields of at most %d bits",
                             MAX_ENUMERATED_BITS);
    curve_encode(response, curve);
    if (lists_points)
        enumeration_encode(response, "points", curve_enumerate_points(context, curve));
}
