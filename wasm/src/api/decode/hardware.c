#include "api/decode/hardware.h"

#include "analysis/hardware/datapath.h"
#include "api/decode/method.h"

const Scalars *single_scalar_decode(Context *context, const Json *request) {
    const Scalars *scalars = scalars_decode(context, request);
    if (scalars->count > 1)
        throw_invalid_argument(context, "scalars", "this takes one scalar, not a pair");
    return scalars;
}

Recoder *on_the_fly_decode(Context *context, const Json *request) {
    const CostConfig *config = cost_config_decode(context, request);
    MethodConfig method =
        options_decode(context, method_find("on-the-fly"), json_get(request, "options"), request);
    return recoder_create(context, config, &method, 1);
}

int word_bits_decode(Context *context, const Json *request) {
    const Json *value = json_get(request, "word_bits");
    int word_bits =
        value ? (int)json_integer(context, value, MIN_WORD_BITS, MAX_WORD_BITS) : MIN_WORD_BITS;
    if (word_bits % MIN_WORD_BITS) json_throw_invalid(context, value, "a word has 12 or 24 bits");
    return word_bits;
}
