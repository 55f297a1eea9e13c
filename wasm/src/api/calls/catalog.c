/* Everything that a host needs to offer the core: limits, methods, models, curves and examples. */
#include "api/calls/call.h"
#include "api/encode/curve.h"
#include "support/budget.h"
#include "support/data.h"
#include "support/text.h"

#include "api/decode/model.h"
#include "api/encode/examples.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "methods/recoder.h"

static void encode_limits(JsonWriter *out) {
    json_begin_object(out, "limits");
    json_write_integer(out, "scalar_bits", SCALAR_BITS);
    json_write_integer(out, "expression_bits", EXPRESSION_BITS);
    json_write_integer(out, "width", MAX_WIDTH);
    json_write_integer(out, "request_bytes", 32 << 20);
    json_write_integer(out, "experiment_recodings", 100000000);
    json_write_integer(out, "queued_experiments", 32);
    json_write_integer(out, "seconds", DEFAULT_SECONDS);
    json_write_integer(out, "memory_bytes", (int64_t)DEFAULT_MEBIBYTES << 20);
    json_end_object(out);
}

void call_catalog(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "");
    encode_limits(response);
    json_begin_array(response, "methods");
    for (const Method *const *method = methods; *method; method++)
        method_encode(response, nullptr, *method);
    json_end_array(response);

    json_begin_array(response, "models");
    for (const DataFile *file = nullptr; (file = data_next("models", file));) {
        json_begin_object(response, nullptr);
        model_encode(response, model_load(context, file->name, 0));
        json_end_object(response);
    }
    json_end_array(response);

    json_begin_array(response, "operations");
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        json_begin_object(response, nullptr);
        json_write_string(response, "id", operation_get_id(operation));
        json_write_string(response, "meaning", operation_get_meaning(operation));
        json_write_boolean(response, "listed", operation_is_listed(operation));
        json_end_object(response);
    }
    json_end_array(response);

    curves_encode(response, "curves");
    examples_encode(response);
}
