/* The scalars of an experiment: a sampler, or an uploaded set. */
#ifndef API_DECODE_SAMPLER_H
#define API_DECODE_SAMPLER_H

#include "api/decode/scalar.h"
#include "input/sampler.h"

/* The fields that sampler_decode takes, for json_validate_keys. */
#define SAMPLER_FIELDS "bits seed sampling pairs"

/* Decodes the SAMPLER_FIELDS of `request` except `bits`, which it leaves 0. */
Sampler sampler_decode_unprepared(Context *context, const Json *request);
/* Decodes the SAMPLER_FIELDS of `request`, and prepares the sampler for the curve of `config`. */
Sampler sampler_decode(Context *context, const Json *request, const CostConfig *config);

/* Decodes a row of an uploaded set: one scalar, or a list of two, as `scalar_count` says. Records
 * each scalar in `by_spelling`, unless that is nullptr. */
void sample_decode(Context *context, Scalars *out, const Json *row, int scalar_count,
                   ScalarFormat format, const Json **by_spelling);

#endif
