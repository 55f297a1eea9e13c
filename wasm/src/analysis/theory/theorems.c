/* Doche and Sutantyo's closed forms, each divided through by its largest power. */
#include "analysis/theory/distribution.h"
#include "arithmetic/kleinian.h"
#include "methods/koblitz/tau_jbt.h"

static double quarters(int exponent) { return reciprocal_power(4, exponent); }
static double ninths(int exponent) { return reciprocal_power(9, exponent); }

/* The least power of `base` that is no lighter than the other base to `exponent`. */
static int power_to_match(const int weights[2], int base, int exponent) {
    int own[2] = {0}, other[2] = {0};
    other[!base] = exponent;
    while (outweighs(weights, other, own)) own[base]++;
    return own[base];
}

double joint_binary_ternary_probability(int alpha, int beta) {
    static const int bases[] = {2, 3};
    if (alpha >= 2 && beta) return 8 * quarters(alpha) * ninths(beta);
    if (alpha >= 2) {
        int delta1 = power_to_match(bases, 1, alpha), delta2 = power_to_match(bases, 1, alpha - 1);
        return (7 - 18 * ninths(delta2) - 45 * ninths(delta1)) * quarters(alpha);
    }
    if (!beta) return 0;
    double rival = quarters(power_to_match(bases, 0, beta));
    return (alpha ? 6 - 16 * rival : 16 - 160 * rival) * ninths(beta) / 3;
}

double joint_tau_probability(const int weights[2], int alpha, int beta) {
    if (alpha >= 2 && beta >= 2) return 8 * quarters(alpha + beta);
    if (alpha < 2 && beta < 2)
        return !alpha ? 0
               : beta ? 1.0 / 18
                      : (2 - 24 * quarters(power_to_match(weights, TAU_BAR, 1))) / 9;
    if (!alpha) { /* a lone tau beats the first few powers of tau-bar */
        int delta0 = power_to_match(weights, TAU_BAR, 1);
        if (beta <= delta0) return beta < delta0 ? 0 : 2 * quarters(beta);
    }
    /* What remains is the same in both bases: a high power of one, and at most one of the other. */
    int high = MAX(alpha, beta), rival_base = alpha > beta ? TAU_BAR : TAU;
    if (!MIN(alpha, beta))
        return (16 - 160 * quarters(power_to_match(weights, rival_base, high))) * quarters(high) /
               3;
    return (6 - 64 * quarters(1 + power_to_match(weights, rival_base, high - 1))) * quarters(high) /
           3;
}
