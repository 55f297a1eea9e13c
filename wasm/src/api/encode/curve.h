/* Curves and points in responses. */
#ifndef API_ENCODE_CURVE_H
#define API_ENCODE_CURVE_H

#include "api/json/writer.h"
#include "group/curve/curve.h"

/* Writes null for a point with an infinite coordinate. */
void point_encode(JsonWriter *out, const char *key, const Curve *curve, const Point *point);
void points_encode(JsonWriter *out, const char *key, const Curve *curve, const Point *points,
                   int point_count);
/* Writes the members of a curve's object. */
void curve_encode(JsonWriter *out, const Curve *curve);
/* Writes the list of the built-in curves. */
void curves_encode(JsonWriter *out, const char *key);

#endif
