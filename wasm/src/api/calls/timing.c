/* Recoding and multiplication, timed for each method. */
#include <math.h>

#include "analysis/timing/timing.h"
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/curve.h"
#include "api/decode/custom_chain.h"
#include "api/decode/method.h"
#include "api/decode/run.h"
#include "api/decode/sampler.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "runtime/setup.h"
#include "support/arena.h"

static constexpr int DEFAULT_SAMPLES = 8;
static constexpr int MAX_SAMPLES = 1000;

static void method_list_decode(Context *context, TimingPlan *plan, const Json *list) {
    if (json_array(context, list)->length > MAX_COMPARED)
        throw_limit_exceeded(context, "methods", "at most %d methods are timed at once",
                             MAX_COMPARED);
    MethodConfig *configs = ALLOCATE(context, MethodConfig, MAX(list->length, 1));
    JSON_EACH(entry, list) {
        json_validate_keys(context, entry, "method options");
        configs[plan->method_count++] = method_config_decode(context, plan->config, entry);
    }
    plan->methods = configs;
}

static ExternalMethod function_decode(Context *context, const TimingPlan *plan,
                                      const Json *function) {
    json_validate_keys(context, function, "chains nanoseconds");
    const Json *chains = json_array(context, json_require(context, function, "chains"));
    const Json *nanoseconds = json_get(function, "nanoseconds");
    if (chains->length != plan->sample_count)
        json_throw_invalid(context, chains, "`chains` has %d entries, expected %d", chains->length,
                           plan->sample_count);
    Result *results = ALLOCATE(context, Result, plan->sample_count);
    JSON_EACH(chain, chains) {
        int index = chain->location.index;
        results[index] =
            custom_chain_decode(context, plan->config, &plan->samples[index], chain, nullptr);
        if (!results[index].has_price)
            json_throw_invalid(context, chain, "a plain sum has no price");
    }
    return (ExternalMethod){function->location.key, results,
                            nanoseconds ? json_number(context, nanoseconds, 0, 1e18) / 1e9 : 0};
}

static void functions_decode(Context *context, TimingPlan *plan, const Json *functions) {
    if (json_object(context, functions)->length > MAX_COMPARED)
        throw_limit_exceeded(context, "functions", "at most %d functions are timed at once",
                             MAX_COMPARED);
    ExternalMethod *decoded = ALLOCATE(context, ExternalMethod, functions->length);
    JSON_EACH(function, functions)
    decoded[plan->external_count++] = function_decode(context, plan, function);
    plan->external_methods = decoded;
}

static TimingPlan timing_plan_decode(Context *context, Sampler *sampler, const Json *request) {
    json_validate_keys(context, request,
                       COST_CONFIG_FIELDS " " SAMPLER_FIELDS " methods functions samples points");
    const Json *samples = json_get(request, "samples"), *list = json_get(request, "methods");
    const CostConfig *requested = cost_config_decode(context, request);
    const Curve *curve = run_curve_decode(context, requested, request);
    TimingPlan plan = {cost_config_with_curve(context, requested, curve)};
    plan.runner = runner_load(context, plan.config);
    plan.sample_count =
        samples ? (int)json_integer(context, samples, 1, MAX_SAMPLES) : DEFAULT_SAMPLES;
    *sampler = sampler_decode(context, request, plan.config);
    if (!json_get(request, "bits")) sampler->bits = curve->field.bits;
    Scalars *scalars = ALLOCATE(context, Scalars, plan.sample_count);
    for (int i = 0; i < plan.sample_count; i++) sampler_draw(sampler, &scalars[i], i);
    plan.samples = scalars;
    points_decode(context, curve, plan.points, sampler->scalar_count, request);
    if (sampler->scalar_count == 2 && !json_get(request, "points"))
        plan.points[1] = derive_second_point(curve, &plan.points[0]);
    if (list) method_list_decode(context, &plan, list);
    if (json_get(request, "functions"))
        functions_decode(context, &plan, json_get(request, "functions"));
    return plan;
}

/* Times are in microseconds, rounded to the nanosecond. */
static void timing_encode(JsonWriter *out, const MethodTiming *timing, const Model *model) {
    double recoding = round(1e9 * timing->recode_seconds);
    double multiplication = round(1e9 * timing->multiply_seconds);
    json_begin_object(out, nullptr);
    json_write_string(out, "method", timing->recoder ? timing->recoder->method->id : "own");
    if (timing->recoder)
        options_encode(out, "options", timing->recoder);
    else
        json_write_raw(out, "options", "{}", 2);
    json_write_string(out, "label", timing->label);
    price_encode(out, "cost", model, timing->cost);
    json_write_number(out, "recode", recoding / 1000);
    json_write_number(out, "multiply", multiplication / 1000);
    json_write_number(out, "total", (recoding + multiplication) / 1000);
    json_write_number(out, "pays_after", timing->break_even_count);
    json_end_object(out);
}

void call_timing(Context *context, JsonWriter *response, const Json *request) {
    Sampler sampler;
    TimingPlan plan = timing_plan_decode(context, &sampler, request);
    TimingReport report = time_methods(context, &plan);

    const Model *model = plan.config->model;
    json_write_string(response, "curve", plan.config->curve->name);
    json_write_string(response, "model", model->id ? model->id : model->name);
    json_write_integer(response, "bits", sampler.bits);
    json_write_integer(response, "samples", plan.sample_count);
    json_write_string(response, "baseline",
                      report.timing_count ? report.timings[0].label : nullptr);
    json_begin_array(response, "results");
    for (int i = 0; i < report.timing_count; i++)
        timing_encode(response, &report.timings[i], model);
    json_end_array(response);
    json_begin_array(response, "skipped");
    for (int i = 0; i < report.skipped_count; i++) {
        json_begin_object(response, nullptr);
        json_write_string(response, "method", report.skipped[i].method.method->id);
        json_write_string(response, "reason", report.skipped[i].reason);
        json_end_object(response);
    }
    json_end_array(response);
}
