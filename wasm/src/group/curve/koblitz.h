/* Koblitz curves: `binary_shape` with b = 1 and a = 0 or 1. Every `curve` here is one. */
#ifndef GROUP_CURVE_KOBLITZ_H
#define GROUP_CURVE_KOBLITZ_H

#include "group/curve/curve.h"

static inline int koblitz_get_mu(const Curve *curve) {
    return curve->constants.of[CONSTANT_A].limb[0] ? 1 : -1;
}
/* Returns tau^power (point). */
Point koblitz_apply_frobenius(const Curve *curve, Point point, int power);
/* Returns whether (tau^d - 1)/(tau - 1) maps `point` to infinity, as it does the prime-order
 * subgroup. */
bool koblitz_has_zero_trace(const Curve *curve, const Point *point);
/* Finds a finite point of zero trace. Returns false if the degree is even. */
bool koblitz_find_point(const Curve *curve, Point *out);

#endif
