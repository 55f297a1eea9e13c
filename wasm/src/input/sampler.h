/* Seeded random scalars. A sample depends only on the sampler and its index, so any host can draw
 * any range of them. */
#ifndef INPUT_SAMPLER_H
#define INPUT_SAMPLER_H

#include "methods/result.h"
#include "support/location.h"

constexpr int64_t MAX_SEED = (INT64_C(1) << 53) - 1;

typedef enum {
    SAMPLING_UNIFORM, /* below 2^bits */
    SAMPLING_TOP_BIT, /* of exactly `bits` bits */
    SAMPLING_TAU_ADIC /* congruent to a sum of `bits` random digits 0 or 1 times powers of tau */
} Sampling;

typedef struct {
    int bits, scalar_count;
    Sampling sampling;
    const Location *sampling_location;
    uint64_t seed;
    bool for_tuning; /* draws other scalars from the same seed */
    /* sampler_prepare sets these. */
    int mu;
    const Integer *tau, *order; /* for SAMPLING_TAU_ADIC */
} Sampler;

/* Returns `sampler`, ready to draw on `curve`. A `bits` of 0 becomes the curve's degree, or 256. */
Sampler sampler_prepare(Context *context, Sampler sampler, KoblitzCurve curve);
void sampler_draw(const Sampler *sampler, Scalars *out, int64_t index);
/* Returns the greatest bit length of a sample. */
int sampler_get_max_bits(const Sampler *sampler);

#endif
