/* A part with each of its methods retuned. */
#include "experiment/retune.h"
#include "api/calls/call.h"
#include "api/decode/part.h"
#include "api/encode/part.h"

void call_retune(Context *context, JsonWriter *response, const Json *request) {
    Part part = part_decode(context, request);
    if (!part.retune)
        throw_invalid_argument(context, "retune", "the part does not ask for retuning");
    part_retune(context, &part);
    part_encode(response, &part);
}
