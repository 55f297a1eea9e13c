/* Z[tau] for one Koblitz curve, and the reduction of scalars into it. */
#ifndef METHODS_KOBLITZ_RING_H
#define METHODS_KOBLITZ_RING_H

#include "arithmetic/kleinian.h"
#include "methods/method.h"
#include "support/budget.h"

enum { WORD_PLACES = 60 };

typedef struct {
    int degree, mu;
    /* (tau^d - 1)/(tau - 1), which kills the points of the prime-order subgroup; or, for the whole
     * group, tau^d - 1. */
    Kleinian modulus;
    Integer norm;        /* of the modulus */
    Kleinian reciprocal; /* 2^places / modulus */
    int places;
    uint64_t root[2]; /* what tau is modulo tau^64, and modulo tau-bar^64 */
    QuadraticElement power[WORD_PLACES + 1];
} Ring;

const Ring *ring_of(Context *context, const KoblitzCurve *curve);

/* The element of least norm that is congruent to `scalar`. Its norm is at most 4/7 of the
 * modulus's, which is about 2^d. */
void ring_reduce(const Ring *ring, Kleinian *out, const Integer *scalar);

/* The integer that x is congruent to modulo base^64: it has as many twos as x has factors `base`.
 */
static inline uint64_t ring_residue(const Ring *ring, QuadraticElement x, int base) {
    return (uint64_t)x.r0 + (uint64_t)x.r1 * ring->root[base];
}

/* What every Koblitz method shares: its bases, the effort of reducing each scalar and then spending
 * `work` on each of its tau-adic places, and its `describe`. */
#define KOBLITZ_BASES ((Bases){2, {BASE_TAU, BASE_TAU_BAR}})
ResourceEstimate koblitz_effort(const Recoder *recoder, int bits, double work);
MethodDetails describe_reduction(Context *context, const Recoder *recoder, const Integer *scalars);

#endif
