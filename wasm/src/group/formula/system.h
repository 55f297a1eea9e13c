/* Coordinate systems: how the variables of a formula stand for a point. */
#ifndef GROUP_FORMULA_SYSTEM_H
#define GROUP_FORMULA_SYSTEM_H

#include "group/curve/curve.h"
#include "group/formula/family.h"

enum { COORDINATE_X, COORDINATE_Y, COORDINATE_Z, COORDINATE_T, MAX_COORDINATES };

typedef struct {
    Element of[MAX_COORDINATES];
} Coordinates;

typedef struct System {
    const char *id;
    const char *efd_name; /* in the Explicit-Formulas Database, among the systems of its shape */
    const char *meaning;
    const CurveShape *shape;
    void (*negate)(const Field *field, Coordinates *point);
    int coordinate_count;
    int x_weight, y_weight; /* x = X/Z^x_weight, or the inverse of that if `inverted` */
    bool inverted;
    Family family;
} System;

constexpr int SYSTEM_COUNT = 9;
extern const System systems[SYSTEM_COUNT];

/* The point with Z = 1. Returns false if the system has no coordinates for it. */
bool system_embed(const System *system, const Field *field, Coordinates *out, const Point *point);
/* The same point, with Z multiplied by `factor`. */
void system_rescale(const System *system, const Field *field, Coordinates *point,
                    const Element *factor);
/* Whether the coordinates name a point. A formula that is right in general gives, on any input,
 * either the right point or coordinates that fail this test. */
bool system_is_regular(const System *system, const Field *field, const Coordinates *point);
/* Of regular coordinates. */
Point system_to_affine(const System *system, const Field *field, const Coordinates *point);

#endif
