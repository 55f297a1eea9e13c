/* Quadratic rings Z[x], in which the endomorphisms of a curve lie. */
#ifndef ARITHMETIC_QUADRATIC_RING_H
#define ARITHMETIC_QUADRATIC_RING_H

#include <stdint.h>

/* The generator satisfies x^2 = trace * x - norm. */
typedef struct {
    int trace, norm;
} QuadraticRing;

/* r0 + r1 x, with word-sized coordinates. */
typedef struct {
    int64_t r0, r1;
} QuadraticElement;

/* Returns Z[tau] for a Koblitz curve with this `mu`. */
static inline QuadraticRing get_frobenius_ring(int mu) { return (QuadraticRing){mu, 2}; }

static inline QuadraticElement quadratic_conjugate(QuadraticRing ring, QuadraticElement a) {
    return (QuadraticElement){a.r0 + ring.trace * a.r1, -a.r1};
}
static inline QuadraticElement quadratic_multiply(QuadraticRing ring, QuadraticElement a,
                                                  QuadraticElement b) {
    return (QuadraticElement){a.r0 * b.r0 - ring.norm * a.r1 * b.r1,
                              a.r0 * b.r1 + a.r1 * (b.r0 + ring.trace * b.r1)};
}
static inline int64_t quadratic_norm(QuadraticRing ring, QuadraticElement a) {
    return a.r0 * (a.r0 + ring.trace * a.r1) + ring.norm * a.r1 * a.r1;
}

#endif
