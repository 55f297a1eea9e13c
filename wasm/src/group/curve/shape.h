/* A curve shape: an equation and its affine group law, behind one function table. Code outside a
 * shape's own file reaches the equation only through this table. */
#ifndef GROUP_CURVE_SHAPE_H
#define GROUP_CURVE_SHAPE_H

#include "arithmetic/field/field.h"
#include "group/curve/constant.h"

typedef struct {
    Element of[CONSTANT_COUNT];
} Constants;

/* The point at infinity has both. An incomplete Edwards curve has points with just one. */
enum { X_INFINITE = 1, Y_INFINITE = 2 };

typedef struct {
    Element x, y; /* an infinite coordinate holds 1 */
    int infinite;
} Point;

typedef struct Curve Curve;

/* The equation at one point, as `value` = `coefficient` * the shape's `linear_constant`. */
typedef struct {
    Element value, coefficient;
} LinearEquation;

typedef struct {
    const char *id;
    const char *constant_names[CONSTANT_COUNT]; /* nullptr for those that the shape lacks */
    Constant linear_constant;                   /* the equation is linear in this one */
    const char *discriminant;                   /* as an expression, for messages */
    int addition_work;                          /* of `add`, in field multiplications */

    Element (*compute_discriminant)(const Curve *curve);
    /* `point` has finite coordinates, and need not be on `curve`. */
    LinearEquation (*evaluate_equation)(const Curve *curve, const Point *point);
    /* Sets y so that `curve` contains `point`. Of two solutions it takes the one whose compressed
     * form in SEC 1 has `y_bit`: the parity of y, or in a binary field of y/x. Returns false if
     * there is none. */
    bool (*solve_for_y)(const Curve *curve, Point *point, bool y_bit);
    Point (*get_neutral)(const Curve *curve);
    /* These two are correct for all points of `curve`, with no exceptional case. */
    Point (*negate)(const Curve *curve, const Point *p);
    Point (*add)(const Curve *curve, const Point *p, const Point *q);
} CurveShape;

extern const CurveShape weierstrass_shape; /* y^2 = x^3 + a x + b */
extern const CurveShape edwards_shape;     /* a x^2 + y^2 = 1 + d x^2 y^2 */
extern const CurveShape binary_shape;      /* y^2 + x y = x^3 + a x^2 + b */

#endif
