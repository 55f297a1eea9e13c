/* All the affine points of a curve over a small field. */
#ifndef GROUP_CURVE_ENUMERATION_H
#define GROUP_CURVE_ENUMERATION_H

#include "group/curve/curve.h"

constexpr int MAX_ENUMERATED_BITS = 10;

typedef struct {
    int x, y, order;
    int logarithm; /* the least k >= 0 with [k]generator = (x, y); -1 if there is none */
} EnumeratedPoint;

typedef struct {
    EnumeratedPoint *points; /* sorted by x, then y */
    int point_count;
} PointEnumeration;

/* The field of `curve` has at most MAX_ENUMERATED_BITS bits. */
PointEnumeration curve_enumerate_points(Context *context, const Curve *curve);

#endif
