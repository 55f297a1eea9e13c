/* A chain run on a curve: its point, and its count beside its price. */
#include "api/calls/call.h"
#include "api/decode/curve.h"
#include "api/decode/result.h"
#include "api/decode/run.h"
#include "api/encode/curve.h"
#include "api/encode/model.h"
#include "api/encode/result.h"
#include "runtime/result_program.h"
#include "runtime/setup.h"

static void departures_encode(JsonWriter *out, const Run *run, const Program *program,
                              int departure_count) {
    json_write_integer(out, "departure_count", departure_count);
    json_begin_array(out, "departures");
    for (int i = 0; i < MIN(departure_count, MAX_DEPARTURES); i++) {
        const Departure *departure = &run->departures[i];
        json_begin_object(out, nullptr);
        json_write_integer(out, "step", departure->step);
        json_write_string(out, "operation",
                          operation_get_id(program->steps[departure->step].operation));
        json_write_string(out, "reason", departure->reason);
        json_write_string(out, "priced", field_count_format(out->context, &departure->priced));
        json_write_string(out, "counted", field_count_format(out->context, &departure->counted));
        json_end_object(out);
    }
    json_end_array(out);
}

static void run_encode(JsonWriter *out, const Run *run, const Program *program, bool has_price) {
    field_count_encode(out, "counted", &run->counted);
    if (has_price)
        json_write_boolean(out, "matches", !run->departure_count);
    else
        json_write_null(out, "matches");
    departures_encode(out, run, program, has_price ? run->departure_count : 0);
    json_write_integer(out, "negations", run->negations);
    json_begin_array(out, "assumed");
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        if (run->assumed[operation]) json_write_string(out, nullptr, operation_get_id(operation));
    json_end_array(out);
}

static void path_encode(JsonWriter *out, Runner *runner, const Curve *curve,
                        const Program *program) {
    json_begin_array(out, "path");
    for (int i = 0; i < program->length; i++) {
        const Step *step = &program->steps[i];
        Point point = runner_get_point(runner, (Operand){FIRST_STEP_VALUE + i});
        if (step->left.value == NO_VALUE && step->operation != OP_GIVEN)
            json_write_null(out, nullptr);
        else
            point_encode(out, nullptr, curve, &point);
    }
    json_end_array(out);
}

void call_multiply(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, RESULT_FIELDS " points steps");
    bool with_steps = json_flag(context, json_get(request, "steps"));
    const CostConfig *requested = cost_config_decode(context, request);
    const Curve *curve = run_curve_decode(context, requested, request);
    CostConfig *config = cost_config_with_curve(context, requested, curve);
    Point points[MAX_SCALARS];
    int scalar_count = scalars_decode(context, request)->count;
    points_decode(context, curve, points, scalar_count, request);
    if (!config->koblitz.whole_group)
        config->koblitz.whole_group = points_need_whole_group(curve, points, scalar_count);
    Result result = result_decode(context, config, request);

    Program program = result_get_program(context, &result);
    Runner *runner = runner_load(context, config);
    Run run = runner_execute(runner, &program, &result, points);
    Point point = runner_get_point(runner, program.result);
    point_require_representable(context, curve, &point);

    result_encode(response, &result, with_steps);
    point_encode(response, "point", curve, &point);
    run_encode(response, &run, &program, result.has_price);
    points_encode(response, "points", curve, points, scalar_count);
    json_write_boolean(response, "whole_group", config->koblitz.whole_group);
    json_begin_object(response, "curve");
    curve_encode(response, curve);
    json_end_object(response);
    if (with_steps && result.has_price) path_encode(response, runner, curve, &program);
}
