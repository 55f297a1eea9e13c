#include "group/curve/koblitz.h"

#include "group/curve/expression.h"

Point koblitz_apply_frobenius(const Curve *curve, Point point, int power) {
    field_square_repeatedly(&curve->field, &point.x, &point.x, power);
    field_square_repeatedly(&curve->field, &point.y, &point.y, power);
    return point;
}

/* Sums the first n conjugates for each prefix n of the degree's bits. */
bool koblitz_has_zero_trace(const Curve *curve, const Point *point) {
    unsigned degree = (unsigned)curve->field.bits;
    Point trace = *point;
    for (int bit = 30 - __builtin_clz(degree); bit >= 0; bit--) {
        Point shifted = koblitz_apply_frobenius(curve, trace, (int)(degree >> (bit + 1)));
        point_add(curve, &trace, &trace, &shifted);
        if (!(degree >> bit & 1)) continue;
        shifted = koblitz_apply_frobenius(curve, trace, 1);
        point_add(curve, &trace, &shifted, point);
    }
    return trace.infinite;
}

/* With y = x w the equation is w^2 + w = x + a + 1/x^2. Then (tau - 1) takes the point to one of
 * zero trace. */
bool koblitz_find_point(const Curve *curve, Point *out) {
    const Field *f = &curve->field;
    if (f->bits % 2 == 0) return false;
    for (Limb x = 2; x < 256 && (f->bits > 8 || !(x >> f->bits)); x++) {
        Point point = {.x = {{x}}};
        Element power;
        field_invert(f, &power, &point.x);
        power = add(f, square(f, power), add(f, point.x, curve->constants.of[CONSTANT_A]));
        if (!field_solve_artin_schreier(f, &point.y, &power)) continue;
        point.y = multiply(f, point.y, point.x);
        Point image = koblitz_apply_frobenius(curve, point, 1);
        point_negate(curve, &point, &point);
        point_add(curve, out, &image, &point);
        return true;
    }
    return false;
}
