#include "group/formula/system.h"

static void negate_x(const Field *field, Coordinates *point) {
    field_negate(field, &point->of[COORDINATE_X], &point->of[COORDINATE_X]);
}

static void negate_y(const Field *field, Coordinates *point) {
    field_negate(field, &point->of[COORDINATE_Y], &point->of[COORDINATE_Y]);
}

static void negate_x_and_t(const Field *field, Coordinates *point) {
    negate_x(field, point);
    field_negate(field, &point->of[COORDINATE_T], &point->of[COORDINATE_T]);
}

static void add_xz_to_y(const Field *field, Coordinates *point) {
    Element xz = point->of[COORDINATE_X];
    const Element *z = &point->of[COORDINATE_Z];
    if (!element_equals(field, z, &field->one)) field_multiply(field, &xz, &xz, z);
    field_add(field, &point->of[COORDINATE_Y], &point->of[COORDINATE_Y], &xz);
}

#define FIXED_TO_ONE(constant) {.fixed[constant] = true, .value[constant] = 1}

const System systems[] = {
    {"affine", "affine", "x = X, y = Y", &weierstrass_shape, negate_y, 2},
    {"projective", "projective", "x = X/Z, y = Y/Z", &weierstrass_shape, negate_y, 3, 1, 1},
    {"jacobian", "jacobian", "x = X/Z^2, y = Y/Z^3", &weierstrass_shape, negate_y, 3, 2, 3},
    {"edwards", "projective", "x = X/Z, y = Y/Z", &edwards_shape, negate_x, 3, 1, 1, false,
     FIXED_TO_ONE(CONSTANT_A)},
    {"inverted-edwards", "inverted", "x = Z/X, y = Z/Y", &edwards_shape, negate_x, 3, 1, 1, true,
     FIXED_TO_ONE(CONSTANT_A)},
    {"twisted-edwards", "projective", "x = X/Z, y = Y/Z", &edwards_shape, negate_x, 3, 1, 1, false,
     FIXED_TO_ONE(CONSTANT_C)},
    {"inverted-twisted-edwards", "inverted", "x = Z/X, y = Z/Y", &edwards_shape, negate_x, 3, 1, 1,
     true, FIXED_TO_ONE(CONSTANT_C)},
    {"extended-edwards", "extended", "x = X/Z, y = Y/Z, xy = T/Z", &edwards_shape, negate_x_and_t,
     4, 1, 1, false, FIXED_TO_ONE(CONSTANT_C)},
    {"lopez-dahab", "lopezdahab", "x = X/Z, y = Y/Z^2", &binary_shape, add_xz_to_y, 3, 1, 2},
};

bool system_embed(const System *system, const Field *field, Coordinates *out, const Point *point) {
    Element *x = &out->of[COORDINATE_X], *y = &out->of[COORDINATE_Y];
    *out = (Coordinates){{point->x, point->y, field->one}};
    if (point->infinite) return false;
    if (system->coordinate_count > COORDINATE_T)
        field_multiply(field, &out->of[COORDINATE_T], x, y);
    return !system->inverted || (field_invert(field, x, x) && field_invert(field, y, y));
}

void system_rescale(const System *system, const Field *field, Coordinates *point,
                    const Element *factor) {
    int weights[] = {system->x_weight, system->y_weight, 1, 1};
    for (int i = 0; i < system->coordinate_count; i++)
        while (weights[i]--) field_multiply(field, &point->of[i], &point->of[i], factor);
}

bool system_is_regular(const System *system, const Field *field, const Coordinates *point) {
    for (int i = system->inverted ? COORDINATE_X : COORDINATE_Z; i <= COORDINATE_Z; i++)
        if (element_is_zero(field, &point->of[i])) return false;
    return true;
}

Point system_to_affine(const System *system, const Field *field, const Coordinates *point) {
    Point affine = {point->of[COORDINATE_X], point->of[COORDINATE_Y]};
    const Element *z = &point->of[COORDINATE_Z];
    Element inverse;
    if (system->inverted) {
        field_divide(field, &affine.x, z, &affine.x);
        field_divide(field, &affine.y, z, &affine.y);
    } else if (!element_equals(field, z, &field->one) && field_invert(field, &inverse, z)) {
        for (int i = 0; i < system->x_weight; i++)
            field_multiply(field, &affine.x, &affine.x, &inverse);
        for (int i = 0; i < system->y_weight; i++)
            field_multiply(field, &affine.y, &affine.y, &inverse);
    }
    return affine;
}
