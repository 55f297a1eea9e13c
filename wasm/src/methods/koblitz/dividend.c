#include "methods/koblitz/dividend.h"

/* Splits by magnitude, so that `high` is zero for a small value of either sign. */
static int64_t take_low(Integer *coordinate) {
    int64_t low = (int64_t)(integer_window(coordinate, 0) % (UINT64_C(1) << WORD_PLACES));
    if (coordinate->negative) low = -low;
    integer_shift_right(coordinate, coordinate, WORD_PLACES);
    return low;
}

/* With the whole value in `high`. 2 is tau tau-bar, so a shift splits at both bases at once. */
static void split(Dividend *x) {
    x->low = (QuadraticElement){take_low(&x->high.r0), take_low(&x->high.r1)};
    x->whole = kleinian_is_zero(&x->high);
    x->places[TAU] = x->places[TAU_BAR] = WORD_PLACES;
}

void dividend_start(Dividend *x, const Ring *ring, const Integer *scalar) {
    x->ring = ring;
    ring_reduce(ring, &x->high, scalar);
    split(x);
}

void dividend_copy(Dividend *out, const Dividend *x) {
    out->low = x->low, out->whole = x->whole, out->ring = x->ring;
    out->places[TAU] = x->places[TAU], out->places[TAU_BAR] = x->places[TAU_BAR];
    kleinian_copy(&out->high, &x->high);
}

void dividend_refill(Dividend *x) {
    int mu = x->ring->mu, excess = x->places[TAU] - x->places[TAU_BAR];
    QuadraticElement factor = x->ring->power[abs(excess)];
    if (excess < 0) factor = element_conjugate(factor, mu);
    QuadraticElement twos = {INT64_C(1) << MIN(x->places[TAU], x->places[TAU_BAR]), 0};
    kleinian_scale(&x->high, &x->high, element_multiply(factor, twos, mu), x->low, mu);
    split(x);
}
