/* The time of each field operation on this device, and the weights that follow. */
#include <math.h>

#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/run.h"
#include "runtime/field_timing.h"

void call_measure(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "curve model weights");
    const Curve *curve = run_curve_decode(context, cost_config_decode(context, request), request);
    double nanoseconds[TIMED_KIND_COUNT];
    field_time_operations(context, &curve->field, nanoseconds);

    json_write_string(response, "curve", curve->name);
    json_begin_object(response, "nanoseconds");
    for (FieldKind kind = FIELD_M; kind <= FIELD_A; kind++)
        json_write_number(response, field_kind_get_symbol(kind),
                          round(10 * nanoseconds[kind]) / 10);
    json_end_object(response);
    json_begin_object(response, "weights");
    for (FieldKind kind = FIELD_S; kind <= FIELD_A; kind++)
        json_write_number(response, field_kind_get_symbol(kind),
                          round(100 * nanoseconds[kind] / nanoseconds[FIELD_M]) / 100);
    json_end_object(response);
}
