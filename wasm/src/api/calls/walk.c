/* A tau-adic expansion as a walk in the complex plane. */
#include "analysis/walk/walk.h"

#include "api/calls/call.h"
#include "api/decode/result.h"
#include "api/encode/result.h"

static void complex_encode(JsonWriter *out, const char *key, Complex point) {
    json_begin_array(out, key);
    json_write_number(out, nullptr, point.re);
    json_write_number(out, nullptr, point.im);
    json_end_array(out);
}

static void position_encode(JsonWriter *out, const char *key, const WalkPosition *position) {
    json_begin_object(out, key);
    complex_encode(out, "point", position->point);
    json_write_number(out, "log2_norm", position->log2_norm);
    if (position->is_small) {
        json_begin_array(out, "element");
        for (int i = 0; i < 2; i++) json_write_integer(out, nullptr, position->coefficients[i]);
        json_end_array(out);
    }
    json_end_object(out);
}

static void walk_encode(JsonWriter *out, const Walk *walk) {
    json_begin_object(out, nullptr);
    position_encode(out, "target", &walk->target);
    json_begin_array(out, "steps");
    for (int i = 0; i < walk->step_count; i++) {
        const WalkStep *step = &walk->steps[i];
        json_begin_object(out, nullptr);
        json_write_integer(out, "term", i);
        json_write_integer(out, "digit", step->digit);
        if (walk->has_values) position_encode(out, "value", &step->value);
        position_encode(out, "sum", &step->sum);
        position_encode(out, "rest", &step->residual);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void call_walk(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, COST_CONFIG_FIELDS " scalars method options steps");
    Result result = result_decode(context, cost_config_decode(context, request), request);
    Walk walks[MAX_SCALARS] = {};
    for (int i = 0; i < result.scalars->count; i++) walks[i] = walk_create(context, &result, i);

    result_encode(response, &result, json_flag(context, json_get(request, "steps")));
    json_begin_object(response, "plane");
    complex_encode(response, "tau", walks[0].tau);
    json_end_object(response);
    json_begin_array(response, "walks");
    for (int i = 0; i < result.scalars->count; i++) walk_encode(response, &walks[i]);
    json_end_array(response);
}
