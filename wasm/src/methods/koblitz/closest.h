/* The greedy expansion in tau and tau-bar: take the closest term, again and again. */
#ifndef METHODS_KOBLITZ_CLOSEST_H
#define METHODS_KOBLITZ_CLOSEST_H

#include "methods/koblitz/ring.h"

typedef struct {
    const Ring *ring;
    const struct Power *powers;
    int max_exponent; /* of tau-bar */
    bool squares;     /* a pair's distance is N^2 + N^2, and otherwise N + N */
} Approximator;

Approximator approximator_make(Context *context, const Ring *ring, int max_exponent, bool squares);

/* Fills an empty chain for `count` scalars, after reducing them. Each term is exactly the closest
 * to what is left; of equals, the one of larger norm, then of smaller power of tau-bar. */
void expand_greedily(Context *context, const Approximator *approximator, Chain *chain,
                     const Integer *scalars, int count);

#endif
