/* Methods and the user's own chains, ranked. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/custom_chain.h"
#include "api/decode/method.h"
#include "api/decode/part.h"
#include "api/decode/result.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "api/encode/result.h"
#include "experiment/retune.h"
#include "methods/comparison.h"
#include "support/error.h"

static const Json *get_list(Context *context, const Json *request, const char *key,
                            int max_length) {
    const Json *list = json_get(request, key);
    if (list && json_array(context, list)->length > max_length)
        throw_limit_exceeded(context, key, "a comparison takes %d %s at most", max_length, key);
    return list;
}

static void encode_skipped(JsonWriter *out, const Comparison *comparison) {
    json_begin_array(out, "skipped");
    for (int i = 0; i < comparison->skipped_count; i++) {
        const Skipped *skipped = &comparison->skipped[i];
        json_begin_object(out, nullptr);
        json_write_string(out, "method", skipped->method.method->id);
        option_values_encode(out, "options", skipped->method.method, skipped->method.options);
        json_write_string(out, "reason", skipped->reason);
        json_end_object(out);
    }
    json_end_array(out);
}

void call_compare(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, COST_CONFIG_FIELDS " scalars methods chains steps retune");
    const CostConfig *config = cost_config_decode(context, request);
    const Scalars *scalars = scalars_decode(context, request);
    const Json *named = get_list(context, request, "methods", MAX_COMPARED * 3 / 4);
    const Json *chains = get_list(context, request, "chains", MAX_COMPARED / 4);
    bool with_steps = json_flag(context, json_get(request, "steps"));

    Comparison *comparison = comparison_create(context, config, scalars);
    JSON_EACH(own, chains) {
        json_validate_keys(context, own, "label chain bases");
        Result result = custom_chain_decode(
            context, config, scalars, json_require(context, own, "chain"), json_get(own, "bases"));
        if (json_get(own, "label")) result.label = json_string(context, json_get(own, "label"));
        comparison_insert(comparison, result);
    }
    const RetuneConfig *retune = retune_config_decode(context, json_get(request, "retune"));
    if (!named && retune) comparison_run_quick_retuned(context, comparison, retune);
    if (!named && !retune) comparison_run_quick(context, comparison);
    JSON_EACH(choice, named) {
        json_validate_keys(context, choice, "method options");
        MethodConfig method = method_config_decode(context, config, choice);
        if (retune)
            comparison_run_retuned(context, comparison, retune, &method);
        else
            comparison_run(context, comparison, &method);
    }
    if (!named) comparison_skip_remaining(comparison);

    scalars_encode(response, scalars);
    json_begin_array(response, "results");
    for (int i = 0; i < comparison->result_count; i++) {
        const Result *result = &comparison->results[i];
        Price optimum = comparison_find_optimum(context, comparison, result);
        json_begin_object(response, nullptr);
        result_encode(response, result, with_steps);
        if (optimum < PRICE_INFINITE)
            price_encode(response, "gap", config->model, result->priced.total - optimum);
        json_end_object(response);
    }
    json_end_array(response);
    encode_skipped(response, comparison);
}
