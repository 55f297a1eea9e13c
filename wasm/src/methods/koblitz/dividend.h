/* A Kleinian integer that is being divided by tau and tau-bar, one factor at a time.
 *
 * It is held as high * tau^places[0] tau-bar^places[1] + low. A digit comes off `low`, and a
 * division changes only `low` and `places`, so some fifty steps pass between big operations. */
#ifndef METHODS_KOBLITZ_DIVIDEND_H
#define METHODS_KOBLITZ_DIVIDEND_H

#include "methods/koblitz/ring.h"

typedef struct {
    QuadraticElement low;
    int places[2];
    bool whole; /* `high` is zero */
    const Ring *ring;
    Kleinian high;
} Dividend;

/* Starts from the reduced scalar. */
void dividend_start(Dividend *x, const Ring *ring, const Integer *scalar);
void dividend_copy(Dividend *out, const Dividend *x);
/* Brings both `places` back to WORD_PLACES. */
void dividend_refill(Dividend *x);

/* Returns an element that is congruent to x modulo base^places. */
static inline QuadraticElement dividend_look(Dividend *x, int base, int places) {
    if (x->places[base] < places) dividend_refill(x);
    return x->low;
}

/* x = x / base, for a multiple of the base. */
static inline void dividend_divide(Dividend *x, int base) {
    x->low = element_divide(dividend_look(x, base, 1), base, x->ring->mu);
    x->places[base]--;
}

/* Whether x is 0, 1 or -1. */
static inline bool dividend_is_digit(Dividend *x) {
    /* A value that was not whole had a norm near 2^(2 WORD_PLACES), and a step only halves it. */
    if (x->places[TAU] + x->places[TAU_BAR] < 2 * MAX_WIDTH) dividend_refill(x);
    return x->whole && !x->low.r1 && x->low.r0 >= -1 && x->low.r0 <= 1;
}
static inline bool dividend_is_zero(Dividend *x) { return dividend_is_digit(x) && !x->low.r0; }

#endif
