#include "group/curve/curve.h"

#include <stdlib.h>

#include "group/curve/koblitz.h"
#include "support/budget.h"

Curve curve_create(const CurveShape *shape, const Field *field) {
    return (Curve){shape, *field, .constants.of[CONSTANT_C] = field->one, .name = "your curve"};
}

bool curve_is_singular(const Curve *curve) {
    Element discriminant = curve->shape->compute_discriminant(curve);
    return element_is_zero(&curve->field, &discriminant);
}

bool curve_has_constant(const Curve *curve, Constant constant, int value) {
    assert(constant < CONSTANT_COUNT);
    Element expected = element_small(&curve->field, value);
    return element_equals(&curve->field, &curve->constants.of[constant], &expected);
}

bool curve_contains(const Curve *curve, const Point *point) {
    assert(!point->infinite);
    LinearEquation equation = curve->shape->evaluate_equation(curve, point);
    Element product;
    field_multiply(&curve->field, &product, &equation.coefficient,
                   &curve->constants.of[curve->shape->linear_constant]);
    return element_equals(&curve->field, &equation.value, &product);
}

void curve_fit_to_point(Curve *curve, const Point *point) {
    assert(!point->infinite);
    LinearEquation equation = curve->shape->evaluate_equation(curve, point);
    field_divide(&curve->field, &curve->constants.of[curve->shape->linear_constant],
                 &equation.value, &equation.coefficient);
}

bool point_equals(const Curve *curve, const Point *p, const Point *q) {
    return p->infinite == q->infinite && element_equals(&curve->field, &p->x, &q->x) &&
           element_equals(&curve->field, &p->y, &q->y);
}

bool point_is_neutral(const Curve *curve, const Point *point) {
    Point neutral = curve_get_neutral(curve);
    return point_equals(curve, point, &neutral);
}

void point_negate(const Curve *curve, Point *out, const Point *p) {
    *out = curve->shape->negate(curve, p);
}

void point_add(const Curve *curve, Point *out, const Point *p, const Point *q) {
    *out = curve->shape->add(curve, p, q);
}

static void multiply_by_limbs(const Curve *curve, Point *out, const Point *p, const Limb *limbs,
                              int size, bool negative) {
    Point result = size ? *p : curve_get_neutral(curve);
    for (int bit = limbs_bits(limbs, size) - 2; bit >= 0; bit--) {
        point_add(curve, &result, &result, &result);
        if (limbs[bit / 64] >> bit % 64 & 1) point_add(curve, &result, &result, p);
    }
    if (negative) point_negate(curve, &result, &result);
    *out = result;
}

void point_multiply(Context *context, const Curve *curve, Point *out, const Point *p,
                    const Integer *k) {
    budget_charge(context, 1.5 * integer_bits(k) * curve_get_addition_work(curve));
    multiply_by_limbs(curve, out, p, k->limb, k->size, k->negative);
}

void point_multiply_small(const Curve *curve, Point *out, const Point *p, int factor) {
    multiply_by_limbs(curve, out, p, &(Limb){(Limb)abs(factor)}, factor != 0, factor < 0);
}

void point_multiply_base(const Curve *curve, Point *out, const Point *p, Base base) {
    if (base_is_integer(base)) {
        point_multiply_small(curve, out, p, base.integer);
        return;
    }
    Point image = koblitz_apply_frobenius(curve, *p, 1), scaled;
    if (base_equals(base, BASE_TAU_BAR)) { /* mu - tau */
        point_multiply_small(curve, &scaled, p, koblitz_get_mu(curve));
        point_negate(curve, &image, &image);
        point_add(curve, &image, &scaled, &image);
    }
    *out = image;
}
