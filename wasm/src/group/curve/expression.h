/* Field operations that return their result, so that a group law reads as it is printed. */
#ifndef GROUP_CURVE_EXPRESSION_H
#define GROUP_CURVE_EXPRESSION_H

#include "arithmetic/field/roots.h"

static inline Element add(const Field *f, Element a, Element b) {
    field_add(f, &a, &a, &b);
    return a;
}
static inline Element subtract(const Field *f, Element a, Element b) {
    field_subtract(f, &a, &a, &b);
    return a;
}
static inline Element multiply(const Field *f, Element a, Element b) {
    field_multiply(f, &a, &a, &b);
    return a;
}
static inline Element square(const Field *f, Element a) {
    field_square(f, &a, &a);
    return a;
}
static inline Element scale(const Field *f, int factor, Element a) {
    field_scale(f, &a, &a, factor);
    return a;
}

static inline bool is_odd(const Field *f, Element a) {
    Integer number;
    element_to_integer(f, &number, &a);
    return integer_window(&number, 0) & 1;
}

/* Sets `root` to the square root of `a` that has this parity. Returns false if there is none. */
static inline bool find_root_with_parity(const Field *f, Element *root, Element a, bool odd) {
    if (!field_square_root(f, root, &a)) return false;
    if (is_odd(f, *root) != odd) field_negate(f, root, root);
    return is_odd(f, *root) == odd;
}

#endif
