#include "api/decode/sampler.h"

#include "api/json/optional.h"

Sampler sampler_decode_unprepared(Context *context, const Json *request) {
    const Json *sampling = json_get(request, "sampling");
    static_assert(SAMPLING_UNIFORM == 0 && SAMPLING_TAU_ADIC == 2);
    return (Sampler){.scalar_count = 1 + json_flag(context, json_get(request, "pairs")),
                     .sampling =
                         sampling ? json_choice(context, sampling, "uniform top-bit tau-adic") : 0,
                     .sampling_location = json_get_location(sampling),
                     .seed = json_get_integer(context, request, "seed", 0, MAX_SEED, 1)};
}

Sampler sampler_decode(Context *context, const Json *request, const CostConfig *config) {
    Sampler sampler = sampler_decode_unprepared(context, request);
    sampler.bits = (int)json_get_integer(context, request, "bits", 1, SCALAR_BITS, 0);
    return sampler_prepare(context, sampler, config->koblitz);
}

void sample_decode(Context *context, Scalars *out, const Json *row, int scalar_count,
                   ScalarFormat format, const Json **by_spelling) {
    bool is_pair = row->type == JSON_ARRAY;
    if (is_pair && row->length != 2)
        json_throw_invalid(context, row, "a pair is a list of two scalars");
    if (1 + is_pair != scalar_count)
        json_throw_invalid(context, row, "expected %s", is_pair ? "a single scalar" : "a pair");
    out->count = scalar_count;
    const Json *scalar = is_pair ? row->first : row;
    for (int i = 0; i < scalar_count; i++, scalar = scalar->next) {
        Spelling spelling = scalar_decode(context, &out->value[i], scalar, format);
        if (by_spelling) by_spelling[spelling] = scalar;
    }
}
