/* One method's chain and its price. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/result.h"
#include "api/encode/result.h"
#include "api/encode/trace.h"

void call_recode(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, COST_CONFIG_FIELDS " scalars method options trace steps");
    bool with_trace = json_flag(context, json_get(request, "trace"));
    bool with_steps = json_flag(context, json_get(request, "steps"));
    const CostConfig *config = cost_config_decode(context, request);
    const Scalars *scalars = scalars_decode(context, request);
    Recoder *recoder = recoder_decode(context, config, request, scalars->count);

    Observer *observer =
        with_trace ? trace_encode_begin(response, "trace", config->model) : nullptr;
    Result result = result_create(context, recoder, scalars, observer);
    if (observer) trace_encode_end(response, observer);
    result_encode(response, &result, with_steps);
}
