/* What theory predicts of a method: the probability of each gain, the factor from one term to the
 * next. Densities follow from it: one term for each mean gain. */
#ifndef ANALYSIS_THEORY_DISTRIBUTION_H
#define ANALYSIS_THEORY_DISTRIBUTION_H

#include "methods/method.h"

typedef struct GainDistribution {
    const char *source, *note; /* the note may be nullptr */
    double (*probability)(const struct GainDistribution *, const int exponent[MAX_BASES]);
    const void *parameters;
} GainDistribution;

/* Throws if no known distribution covers the method or the options of `recoder`. */
GainDistribution gain_distribution_create(Context *context, const Recoder *recoder);

/* Theorem 1 of Doche and Sutantyo (2014), for the gain 2^alpha 3^beta. */
double joint_binary_ternary_probability(int alpha, int beta);
/* Their Theorem 11, for the gain tau^alpha tau-bar^beta and coprime weights w1 > w2 > 1. */
double joint_tau_probability(const int weights[2], int alpha, int beta);

/* base^-exponent, the same on every host. */
static inline double reciprocal_power(int base, int exponent) {
    double power = 1;
    while (exponent--) power *= base;
    return 1 / power;
}

#endif
