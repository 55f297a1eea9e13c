/* Weierstrass curves over prime and binary fields, which share the chord-and-tangent law. */
#include "group/curve/curve.h"
#include "group/curve/expression.h"

static Point get_infinity(const Curve *curve) {
    return (Point){curve->field.one, curve->field.one, X_INFINITE | Y_INFINITE};
}

static Point add_points(const Curve *curve, const Point *p, const Point *q) {
    if (p->infinite || q->infinite) return p->infinite ? *q : *p;
    const Field *f = &curve->field;
    bool binary = f->binary;
    Element a = curve->constants.of[CONSTANT_A], rise, run, slope;
    if (!point_equals(curve, p, q)) {
        rise = subtract(f, q->y, p->y);
        run = subtract(f, q->x, p->x);
    } else {
        rise = binary ? add(f, square(f, p->x), p->y) : add(f, scale(f, 3, square(f, p->x)), a);
        run = binary ? p->x : scale(f, 2, p->y);
    }
    if (!field_divide(f, &slope, &rise, &run)) return get_infinity(curve);
    Point r = {.x = subtract(f, square(f, slope), add(f, p->x, q->x))};
    if (binary) r.x = add(f, r.x, add(f, slope, a));
    r.y = subtract(f, multiply(f, slope, subtract(f, p->x, r.x)), p->y);
    if (binary) r.y = add(f, r.y, r.x);
    return r;
}

static Element compute_prime_discriminant(const Curve *curve) {
    const Field *f = &curve->field;
    Element a = curve->constants.of[CONSTANT_A], b = curve->constants.of[CONSTANT_B];
    return add(f, scale(f, 4, multiply(f, a, square(f, a))), scale(f, 27, square(f, b)));
}

static LinearEquation evaluate_prime_equation(const Curve *curve, const Point *point) {
    const Field *f = &curve->field;
    Element a = curve->constants.of[CONSTANT_A], x = point->x;
    Element cubic = multiply(f, add(f, square(f, x), a), x);
    return (LinearEquation){subtract(f, square(f, point->y), cubic), f->one};
}

static bool solve_prime_equation(const Curve *curve, Point *point, bool y_bit) {
    const Field *f = &curve->field;
    Element minus_cubic = evaluate_prime_equation(curve, &(Point){point->x}).value;
    return find_root_with_parity(f, &point->y,
                                 subtract(f, curve->constants.of[CONSTANT_B], minus_cubic), y_bit);
}

static Point negate_prime_point(const Curve *curve, const Point *p) {
    Point opposite = *p;
    if (!p->infinite) field_negate(&curve->field, &opposite.y, &p->y);
    return opposite;
}

const CurveShape weierstrass_shape = {
    .id = "weierstrass",
    .constant_names = {"a", "b"},
    .linear_constant = CONSTANT_B,
    .discriminant = "4a^3 + 27b^2",
    .addition_work = 150,
    .compute_discriminant = compute_prime_discriminant,
    .evaluate_equation = evaluate_prime_equation,
    .solve_for_y = solve_prime_equation,
    .get_neutral = get_infinity,
    .negate = negate_prime_point,
    .add = add_points,
};

static Element compute_binary_discriminant(const Curve *curve) {
    return curve->constants.of[CONSTANT_B];
}

static LinearEquation evaluate_binary_equation(const Curve *curve, const Point *point) {
    const Field *f = &curve->field;
    Element a = curve->constants.of[CONSTANT_A], x = point->x, y = point->y;
    Element cubic = multiply(f, add(f, x, a), square(f, x));
    return (LinearEquation){add(f, multiply(f, add(f, x, y), y), cubic), f->one};
}

/* With y = x w, the equation is w^2 + w = (x^3 + a x^2 + b)/x^2. */
static bool solve_binary_equation(const Curve *curve, Point *point, bool y_bit) {
    const Field *f = &curve->field;
    Element w = add(f, evaluate_binary_equation(curve, &(Point){point->x}).value,
                    curve->constants.of[CONSTANT_B]);
    Element xx = square(f, point->x);
    if (!field_divide(f, &w, &w, &xx)) return !y_bit && field_square_root(f, &point->y, &w);
    if (!field_solve_artin_schreier(f, &w, &w)) return false;
    point->y = multiply(f, point->x, is_odd(f, w) == y_bit ? w : add(f, w, f->one));
    return true;
}

static Point negate_binary_point(const Curve *curve, const Point *p) {
    Point opposite = *p;
    if (!p->infinite) field_add(&curve->field, &opposite.y, &p->x, &p->y);
    return opposite;
}

const CurveShape binary_shape = {
    .id = "koblitz", /* the only binary curves that a request can define */
    .constant_names = {"a2", "a6"},
    .linear_constant = CONSTANT_B,
    .discriminant = "b",
    .addition_work = 150,
    .compute_discriminant = compute_binary_discriminant,
    .evaluate_equation = evaluate_binary_equation,
    .solve_for_y = solve_binary_equation,
    .get_neutral = get_infinity,
    .negate = negate_binary_point,
    .add = add_points,
};
