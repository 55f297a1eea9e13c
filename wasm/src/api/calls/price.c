/* The user's own chain, checked and priced, with the saving that the quick methods offer. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/custom_chain.h"
#include "api/decode/result.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "api/encode/result.h"
#include "methods/comparison.h"

void call_price(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, COST_CONFIG_FIELDS " scalars chain bases steps saving");
    const Json *chain = json_require(context, request, "chain");
    const CostConfig *config = cost_config_decode(context, request);
    Result own = custom_chain_decode(context, config, scalars_decode(context, request), chain,
                                     json_get(request, "bases"));
    result_encode(response, &own, json_flag(context, json_get(request, "steps")));
    if (!own.has_price) return;
    const Json *saving = json_get(request, "saving");
    if (saving && !json_flag(context, saving)) return;

    Comparison *rivals = comparison_create(context, own.config, own.scalars);
    comparison_run_quick(context, rivals);
    const Result *cheapest = rivals->results;
    if (!rivals->result_count || !cheapest->has_price) return;
    json_begin_object(response, "saving");
    json_write_string(response, "method", cheapest->recoder->method->id);
    json_write_string(response, "label", cheapest->label);
    options_encode(response, "options", cheapest->recoder);
    price_encode(response, "cost", own.config->model, cheapest->priced.total);
    price_encode(response, "saving", own.config->model, own.priced.total - cheapest->priced.total);
    json_end_object(response);
}
