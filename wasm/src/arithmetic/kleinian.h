/* The Kleinian integers r0 + r1 tau, where tau^2 = mu tau - 2 and tau-bar = mu - tau.
 * Outputs may alias inputs. */
#ifndef ARITHMETIC_KLEINIAN_H
#define ARITHMETIC_KLEINIAN_H

#include "arithmetic/integer.h"
#include "arithmetic/quadratic_ring.h"

/* The two bases, by their position in a term's exponents. */
enum { TAU, TAU_BAR };

static inline QuadraticElement element_conjugate(QuadraticElement x, int mu) {
    return quadratic_conjugate(get_frobenius_ring(mu), x);
}
static inline QuadraticElement element_multiply(QuadraticElement x, QuadraticElement y, int mu) {
    return quadratic_multiply(get_frobenius_ring(mu), x, y);
}
static inline int64_t element_norm(QuadraticElement x, int mu) {
    return quadratic_norm(get_frobenius_ring(mu), x);
}
/* Whether `base` does not divide x. */
static inline bool element_is_odd(QuadraticElement x, int base) { return (x.r0 + base * x.r1) & 1; }
/* Of a multiple of `base`. */
static inline QuadraticElement element_divide(QuadraticElement x, int base, int mu) {
    return base == TAU ? (QuadraticElement){x.r1 + mu * (x.r0 >> 1), -(x.r0 >> 1)}
                       : (QuadraticElement){-x.r1, (x.r0 + mu * x.r1) >> 1};
}
/* The element nearest to x / 2^bits, for `bits` up to 28. */
QuadraticElement element_round(QuadraticElement x, int bits, int mu);

/* One of any size. */
typedef struct {
    Integer r0, r1;
} Kleinian;

static inline bool kleinian_is_zero(const Kleinian *x) { return !x->r0.size && !x->r1.size; }
/* The length of the longer coordinate. */
static inline int kleinian_bits(const Kleinian *x) {
    return MAX(integer_bits(&x->r0), integer_bits(&x->r1));
}

void kleinian_set(Kleinian *out, QuadraticElement x);
void kleinian_copy(Kleinian *out, const Kleinian *x);
void kleinian_conjugate(Kleinian *out, const Kleinian *x, int mu);
/* out = x + sign * y, for a sign of 1, 0 or -1. */
void kleinian_add(Kleinian *out, const Kleinian *x, int sign, const Kleinian *y);
/* out = x * factor + addend. */
void kleinian_scale(Kleinian *out, const Kleinian *x, QuadraticElement factor,
                    QuadraticElement addend, int mu);
void kleinian_multiply(Kleinian *out, const Kleinian *x, const Kleinian *y, int mu);
void kleinian_norm(Integer *out, const Kleinian *x, int mu);

typedef struct {
    double re, im;
} Complex;

/* x / 2^shift in the complex plane, where tau = (mu + i sqrt 7) / 2. */
Complex kleinian_point(const Kleinian *x, int shift, int mu);

#endif
