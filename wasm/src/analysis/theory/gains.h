/* A method's gains, as its law predicts them and as its chains show them. */
#ifndef ANALYSIS_THEORY_GAINS_H
#define ANALYSIS_THEORY_GAINS_H

#include "analysis/theory/distribution.h"
#include "input/sampler.h"

typedef struct {
    int exponent[MAX_BASES];
    double bits; /* log2 of the gain, or of its norm */
    double predicted;
    int64_t observed_count;
} GainRow;

/* Totals over steps, weighted by probability or counted. */
typedef struct {
    double steps, bits, exponent[MAX_BASES];
} GainTotals;

typedef struct {
    Bases bases;
    GainRow *rows; /* those predicted at 0.1% or more, smallest first */
    int count, capacity;
    GainTotals predicted, measured;
    double density_error; /* the measured density's standard error */
} GainTable;

GainTable gains_predict(Context *context, const GainDistribution *distribution, Bases bases);
/* Counts the gains in the chains of the sampler's first samples. */
void gains_measure(Context *context, GainTable *table, Recoder *recoder, const Sampler *sampler,
                   int sample_count);

#endif
