/* A model's prices at the request's weights. */
#include "api/encode/model.h"
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "cost/config.h"

void call_model(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "model weights curve");
    model_encode(response, cost_config_decode(context, request)->model);
}
