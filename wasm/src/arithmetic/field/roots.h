/* Roots of quadratic equations. Each function returns false if `field` has none; otherwise it gives
 * one of them, the same on every host. */
#ifndef ARITHMETIC_FIELD_ROOTS_H
#define ARITHMETIC_FIELD_ROOTS_H

#include "arithmetic/field/field.h"

/* Solves out^2 = a. */
bool field_square_root(const Field *field, Element *out, const Element *a);
/* Solves out^2 + out = a in a binary field. In one of odd degree, `out` is the half-trace of `a`.
 */
bool field_solve_artin_schreier(const Field *field, Element *out, const Element *a);

#endif
