/* Cuts an experiment, or the reproduction of papers, into parts; see experiment/part.h. */
#include "api/calls/call.h"
#include "api/decode/experiment.h"
#include "api/decode/study.h"
#include "api/encode/method.h"
#include "api/encode/part.h"
#include "api/encode/study.h"
#include "report/caption.h"

/* Makes error paths start at `value`, which is what the user wrote. */
static const Json *make_root(const Json *value) {
    ((Json *)value)->location.parent = nullptr; /* the parser allocated it in the arena */
    return value;
}

static void encode_skipped(JsonWriter *out, const ExperimentPlan *plan) {
    json_begin_array(out, "skipped");
    for (int i = 0; i < plan->skipped_count; i++) {
        const MethodConfig *config = plan->skipped[i].method;
        json_begin_object(out, nullptr);
        json_write_string(out, "method", config->method->id);
        option_values_encode(out, "options", config->method, config->options);
        json_write_string(out, "model", plan->skipped[i].model->name);
        json_write_string(out, "reason", plan->skipped[i].reason);
        json_end_object(out);
    }
    json_end_array(out);
}

static void plan_experiment(Context *context, JsonWriter *response, const Json *request) {
    Experiment experiment = experiment_decode(context, request);
    ExperimentPlan plan = experiment_create_plan(context, &experiment);
    json_write_string(response, "kind", "experiment");
    plan_encode(response, &plan.plan);
    encode_skipped(response, &plan);
    json_write_string(response, "caption", caption_describe_experiment(context, &experiment));
}

static void plan_reproduction(Context *context, JsonWriter *response, const Json *request) {
    Reproduction reproduction = reproduction_decode(context, request);
    Plan plan = study_create_plan(context, &reproduction);
    json_write_string(response, "kind", "reproduction");
    reproduction_encode(response, &reproduction);
    plan_encode(response, &plan);
}

void call_plan(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "experiment reproduce");
    const Json *reproduction = json_get(request, "reproduce");
    if (reproduction)
        plan_reproduction(context, response, make_root(reproduction));
    else
        plan_experiment(context, response, make_root(json_require(context, request, "experiment")));
}
