/* Builds fields, curves and points from a user's numbers. Each function throws an error at
 * `location` if they are invalid. `trusted` skips the slow checks, which the tests make for the
 * built-in curves. */
#ifndef GROUP_CURVE_VALIDATION_H
#define GROUP_CURVE_VALIDATION_H

#include "group/curve/curve.h"
#include "support/location.h"

Field field_create_prime(Context *context, const Integer *p, bool trusted,
                         const Location *location);
/* `exponents` are the polynomial's, and must descend from `degree` to 0. It holds the first
 * MAX_POLYNOMIAL_TERMS of `term_count`. */
Field field_create_binary(Context *context, int degree, const int *exponents, int term_count,
                          bool trusted, const Location *location);

/* `a` and `linear_constant` are reduced modulo the prime of `field`. */
Curve curve_create_prime(Context *context, const CurveShape *shape, const Field *field,
                         const Integer *a, const Integer *linear_constant,
                         const Location *location);
Curve curve_create_koblitz(const Field *field, int mu);
/* Returns a copy of an order or a cofactor, which must be positive. */
const Integer *group_size_create(Context *context, const Integer *value, const Location *location);
/* Throws unless [order]generator is the neutral point. `curve` has both. */
void curve_validate_order(Context *context, const Curve *curve, const Location *location);
/* `field_path` names the field of the error if `curve` has no generator. */
Point curve_require_generator(Context *context, const Curve *curve, const char *field_path);

Element coordinate_create(Context *context, const Field *field, const Integer *value,
                          const Location *location);
void point_validate(Context *context, const Curve *curve, const Point *point,
                    const Location *location);
/* Returns [k]generator. */
Point point_create_multiple(Context *context, const Curve *curve, const Integer *k,
                            const Location *location);
/* Returns (X/Z, Y/Z). If that is not on `curve`, reads the `coordinates` as Jacobian or, in a
 * binary field, also as Lopez-Dahab coordinates. */
Point point_create_projective(Context *context, const Curve *curve, const Element coordinates[3],
                              const Location *location);

#endif
