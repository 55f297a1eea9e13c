/* Elliptic curves and their affine group law, which is correct for every pair of points. */
#ifndef GROUP_CURVE_CURVE_H
#define GROUP_CURVE_CURVE_H

#include "group/curve/shape.h"
#include "ir/base.h"

struct Curve {
    const CurveShape *shape;
    Field field;
    Constants constants; /* c is 1 */
    bool has_generator;
    Point generator;
    const Integer *order, *cofactor; /* of the generator; nullptr when not given */
    const char *id, *name, *source;  /* `id` is nullptr for a user-defined curve */
    const char *const *aliases;
    int alias_count;
    bool toy;
};

/* Returns a curve whose constants are 0, but for c = 1. */
Curve curve_create(const CurveShape *shape, const Field *field);
bool curve_is_singular(const Curve *curve);
bool curve_has_constant(const Curve *curve, Constant constant, int value);
/* `point` has finite coordinates. */
bool curve_contains(const Curve *curve, const Point *point);
/* Sets the shape's `linear_constant` so that `curve` contains `point`, which has no zero
 * coordinate. */
void curve_fit_to_point(Curve *curve, const Point *point);
/* Returns the work of one affine addition, in the budget's units. */
static inline double curve_get_addition_work(const Curve *curve) {
    return curve->shape->addition_work * field_work(&curve->field);
}

static inline Point curve_get_neutral(const Curve *curve) {
    return curve->shape->get_neutral(curve);
}
bool point_is_neutral(const Curve *curve, const Point *point);
bool point_equals(const Curve *curve, const Point *p, const Point *q);

/* `out` may alias the inputs. */
void point_negate(const Curve *curve, Point *out, const Point *p);
void point_add(const Curve *curve, Point *out, const Point *p, const Point *q);
void point_multiply(Context *context, const Curve *curve, Point *out, const Point *p,
                    const Integer *k);
void point_multiply_small(const Curve *curve, Point *out, const Point *p, int factor);
/* `base` is one of a chain's bases; tau and tau-bar require a Koblitz curve. */
void point_multiply_base(const Curve *curve, Point *out, const Point *p, Base base);

#endif
