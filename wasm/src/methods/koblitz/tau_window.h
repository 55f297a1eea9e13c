/* The digits of the width-w tau-NAF, and the table of their multiples. */
#ifndef METHODS_KOBLITZ_TAU_WINDOW_H
#define METHODS_KOBLITZ_TAU_WINDOW_H

#include "methods/koblitz/ring.h"

/* The odd u below 2^(width-1), each standing for the element of least norm that is congruent to it
 * modulo tau^width. With u itself in that place, a recoding need not end. */
DigitSet tau_window_digits(Context *context, const Ring *ring, int width);

/* Returns the least width whose window has the positive `digit`. */
static inline int tau_window_get_width(int digit) { return 33 - __builtin_clz((unsigned)digit); }

/* The signed digit that is congruent to an odd x modulo tau^width. */
static inline int tau_window_digit(const Ring *ring, QuadraticElement x, int width) {
    return (int)((int64_t)(ring_residue(ring, x, TAU) << (64 - width)) >> (64 - width));
}

/* What a digit stands for; any digit set will do, and zero too. */
static inline QuadraticElement digit_element(DigitSet digits, int digit) {
    if (!digits.element || !digit) return (QuadraticElement){digit, 0};
    const int *element = digits.element[abs(digit) / 2], sign = 1 - 2 * (digit < 0);
    return (QuadraticElement){sign * element[0], sign * element[1]};
}

/* Builds each multiple from a smaller one, with one addition or one Verschiebung. */
extern const CostStrategy tau_window_rules;

#endif
