/* Twisted Edwards curves, complete or not. */
#include "group/curve/curve.h"
#include "group/curve/expression.h"

static Element compute_discriminant(const Curve *curve) {
    const Field *f = &curve->field;
    Element a = curve->constants.of[CONSTANT_A], d = curve->constants.of[CONSTANT_D];
    return multiply(f, multiply(f, a, d), subtract(f, a, d));
}

static LinearEquation evaluate_equation(const Curve *curve, const Point *point) {
    const Field *f = &curve->field;
    Element xx = square(f, point->x), yy = square(f, point->y);
    Element axx = multiply(f, curve->constants.of[CONSTANT_A], xx);
    return (LinearEquation){subtract(f, add(f, axx, yy), f->one), multiply(f, xx, yy)};
}

static bool solve_equation(const Curve *curve, Point *point, bool y_bit) {
    const Field *f = &curve->field;
    Element xx = square(f, point->x), yy;
    Element numerator = subtract(f, f->one, multiply(f, curve->constants.of[CONSTANT_A], xx));
    Element denominator = subtract(f, f->one, multiply(f, curve->constants.of[CONSTANT_D], xx));
    return field_divide(f, &yy, &numerator, &denominator) &&
           find_root_with_parity(f, &point->y, yy, y_bit);
}

static Point get_neutral(const Curve *curve) { return (Point){.y = curve->field.one}; }

static Point negate_point(const Curve *curve, const Point *p) {
    Point opposite = *p;
    if (!(p->infinite & X_INFINITE)) field_negate(&curve->field, &opposite.x, &p->x);
    return opposite;
}

/* Sets the coordinate `axis` (X_INFINITE or Y_INFINITE). Returns false for 0/0. */
static bool set_ratio(const Field *f, Point *point, int axis, Element numerator,
                      Element denominator) {
    Element *coordinate = axis == X_INFINITE ? &point->x : &point->y;
    if (field_divide(f, coordinate, &numerator, &denominator)) return true;
    if (element_is_zero(f, &numerator)) return false;
    *coordinate = f->one;
    point->infinite |= axis;
    return true;
}

/* Bernstein and Lange (2011): on P^1 x P^1, where the usual law gives 0/0 its dual does not. */
static Point add_points(const Curve *curve, const Point *p, const Point *q) {
    const Field *f = &curve->field;
    enum { X1 = 1, Y1 = 2, X2 = 4, Y2 = 8 };
    int infinite = p->infinite | q->infinite << 2;
    Element zero = {0};
    /* A monomial vanishes if it leaves out an infinite coordinate. */
#define MONOMIAL(factors, value) (infinite & ~(factors) ? zero : (value))
    Element xx = multiply(f, p->x, q->x), yy = multiply(f, p->y, q->y);
    Element dxxyy = multiply(f, curve->constants.of[CONSTANT_D], multiply(f, xx, yy)),
            one = MONOMIAL(0, f->one);
    Element x1y2 = MONOMIAL(X1 | Y2, multiply(f, p->x, q->y));
    Element y1x2 = MONOMIAL(Y1 | X2, multiply(f, p->y, q->x));
    Element axx = MONOMIAL(X1 | X2, multiply(f, curve->constants.of[CONSTANT_A], xx));
    yy = MONOMIAL(Y1 | Y2, yy);
    Point r = {0};
    bool has_x = set_ratio(f, &r, X_INFINITE, add(f, x1y2, y1x2), add(f, one, dxxyy));
    bool has_y = set_ratio(f, &r, Y_INFINITE, subtract(f, yy, axx), subtract(f, one, dxxyy));
    if (has_x && has_y) return r;
    Element x1y1 = MONOMIAL(X1 | Y1, multiply(f, p->x, p->y));
    Element x2y2 = MONOMIAL(X2 | Y2, multiply(f, q->x, q->y));
#undef MONOMIAL
    if (!has_x) set_ratio(f, &r, X_INFINITE, add(f, x1y1, x2y2), add(f, axx, yy));
    if (!has_y) set_ratio(f, &r, Y_INFINITE, subtract(f, x1y1, x2y2), subtract(f, x1y2, y1x2));
    return r;
}

const CurveShape edwards_shape = {
    .id = "edwards",
    .constant_names = {"a", nullptr, "c", "d"},
    .linear_constant = CONSTANT_D,
    .discriminant = "a d (a - d)",
    .addition_work = 300,
    .compute_discriminant = compute_discriminant,
    .evaluate_equation = evaluate_equation,
    .solve_for_y = solve_equation,
    .get_neutral = get_neutral,
    .negate = negate_point,
    .add = add_points,
};
