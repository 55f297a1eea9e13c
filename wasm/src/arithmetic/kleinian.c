#include "arithmetic/kleinian.h"

#include <math.h>

/* The basis 1, tau is reduced, so the nearest element is a corner of the cell around the point. */
QuadraticElement element_round(QuadraticElement x, int bits, int mu) {
    const int64_t one = INT64_C(1) << bits;
    QuadraticElement nearest = {0};
    int64_t least = INT64_MAX;
    for (int corner = 0; corner < 4; corner++) {
        QuadraticElement at = {(x.r0 >> bits) + corner % 2, (x.r1 >> bits) + corner / 2};
        int64_t distance =
            element_norm((QuadraticElement){x.r0 - at.r0 * one, x.r1 - at.r1 * one}, mu);
        if (distance < least) least = distance, nearest = at;
    }
    return nearest;
}

static void add_signed(Integer *out, const Integer *a, int sign, const Integer *b) {
    if (sign > 0) integer_add(out, a, b);
    if (sign < 0) integer_subtract(out, a, b);
    if (!sign) integer_copy(out, a);
}

void kleinian_set(Kleinian *out, QuadraticElement x) {
    integer_set(&out->r0, x.r0);
    integer_set(&out->r1, x.r1);
}

void kleinian_copy(Kleinian *out, const Kleinian *x) {
    integer_copy(&out->r0, &x->r0);
    integer_copy(&out->r1, &x->r1);
}

void kleinian_conjugate(Kleinian *out, const Kleinian *x, int mu) {
    add_signed(&out->r0, &x->r0, mu, &x->r1);
    integer_copy(&out->r1, &x->r1);
    integer_negate(&out->r1);
}

void kleinian_add(Kleinian *out, const Kleinian *x, int sign, const Kleinian *y) {
    add_signed(&out->r0, &x->r0, sign, &y->r0);
    add_signed(&out->r1, &x->r1, sign, &y->r1);
}

void kleinian_scale(Kleinian *out, const Kleinian *x, QuadraticElement factor,
                    QuadraticElement addend, int mu) {
    Kleinian crossed;
    integer_multiply_small(&crossed.r0, &x->r1, -2 * factor.r1);
    integer_multiply_small(&crossed.r1, &x->r0, factor.r1);
    integer_multiply_small(&out->r0, &x->r0, factor.r0);
    integer_multiply_small(&out->r1, &x->r1, factor.r0 + mu * factor.r1);
    kleinian_add(out, out, 1, &crossed);
    integer_add_small(&out->r0, &out->r0, addend.r0);
    integer_add_small(&out->r1, &out->r1, addend.r1);
}

void kleinian_multiply(Kleinian *out, const Kleinian *x, const Kleinian *y, int mu) {
    Integer low, high, plan_gap, other_cross;
    integer_multiply(&low, &x->r0, &y->r0);
    integer_multiply(&high, &x->r1, &y->r1);
    integer_multiply(&plan_gap, &x->r0, &y->r1);
    integer_multiply(&other_cross, &x->r1, &y->r0);
    integer_add(&plan_gap, &plan_gap, &other_cross);
    add_signed(&out->r1, &plan_gap, mu, &high);
    integer_shift_left(&high, &high, 1);
    integer_subtract(&out->r0, &low, &high);
}

void kleinian_norm(Integer *out, const Kleinian *x, int mu) {
    Kleinian product;
    kleinian_conjugate(&product, x, mu);
    kleinian_multiply(&product, &product, x, mu);
    integer_copy(out, &product.r0);
}

static double scaled(const Integer *a, int shift) {
    int dropped = MAX(integer_bits(a) - 53, 0);
    double magnitude = ldexp((double)(int64_t)integer_window(a, dropped), dropped - shift);
    return a->negative ? -magnitude : magnitude;
}

Complex kleinian_point(const Kleinian *x, int shift, int mu) {
    double half = scaled(&x->r1, shift) / 2;
    return (Complex){scaled(&x->r0, shift) + mu * half, sqrt(7) * half};
}
