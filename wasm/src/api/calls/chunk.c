/* Runs one chunk of a part, and returns its tally. */
#include "experiment/chunk.h"
#include "api/calls/call.h"
#include "api/decode/custom_chain.h"
#include "api/decode/part.h"
#include "api/decode/sampler.h"
#include "api/encode/statistics.h"
#include "api/json/optional.h"

/* Returns the first element of member `key`, an array with one element for each sample. */
static const Json *require_rows(Context *context, const Json *object, const char *key,
                                const Chunk *chunk) {
    const Json *rows = json_array(context, json_require(context, object, key));
    if (rows->length != chunk->sample_count)
        json_throw_invalid(context, rows, "`%s` has %d entries, expected %d", key, rows->length,
                           chunk->sample_count);
    return rows->first;
}

static void decode_scalars(Context *context, Chunk *chunk, const Json *request) {
    ScalarFormat format = scalar_format_decode(context, json_get(request, "part"));
    int scalar_count = chunk->part->sampler.scalar_count;
    const Integer **scalar = ALLOCATE(context, const Integer *, chunk->sample_count *scalar_count);
    chunk->scalars = scalar;
    for (const Json *row = require_rows(context, request, "scalars", chunk); row; row = row->next) {
        Scalars sample;
        renew_budget(context);
        sample_decode(context, &sample, row, scalar_count, format, nullptr);
        for (int i = 0; i < scalar_count; i++) *scalar++ = integer_keep(context, &sample.value[i]);
    }
}

static Result decode_next_chain(Context *context, const CostConfig *config, const Scalars *scalars,
                                const void **cursor) {
    const Json *chain = *cursor;
    *cursor = chain->next;
    return custom_chain_decode(context, config, scalars, chain, nullptr);
}

static void decode_function_outputs(Context *context, Chunk *chunk, const Json *request) {
    const Part *part = chunk->part;
    FunctionOutput *outputs = ALLOCATE(context, FunctionOutput, part->method_count);
    for (int i = 0; i < part->method_count; i++) {
        const char *label = part->methods[i].function_label;
        if (!label) continue;
        const Json *output =
            json_require(context, json_require(context, request, "functions"), label);
        outputs[i] =
            (FunctionOutput){decode_next_chain, require_rows(context, output, "chains", chunk),
                             json_get_integer(context, output, "nanoseconds", 0, INT64_MAX, 0)};
    }
    chunk->function_outputs = outputs;
}

void call_chunk(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "part index scalars functions");
    Part part = part_decode(context, json_require(context, request, "part"));
    int64_t last_index = (part.sample_count - 1) / part.chunk_size;
    Chunk chunk = {&part,
                   part.chunk_size * json_get_integer(context, request, "index", 0, last_index, 0)};
    chunk.sample_count = (int)MIN(part.chunk_size, part.sample_count - chunk.first_sample);
    decode_function_outputs(context, &chunk, request);
    if (part.is_uploaded)
        decode_scalars(context, &chunk, request);
    else
        chunk_draw_scalars(context, &chunk);
    tally_encode(response, chunk.sample_count, chunk_run(context, &chunk), part.method_count);
}
