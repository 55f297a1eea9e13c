/* Curves and points, from requests and from the embedded catalog. */
#ifndef API_DECODE_CURVE_H
#define API_DECODE_CURVE_H

#include "api/json/value.h"
#include "group/curve/catalog.h"

const CurveCatalog *get_built_in_curves(Context *context);

/* Decodes the name of a built-in curve, a definition, or a std-curves record. */
const Curve *curve_decode(Context *context, const Json *value);
/* Returns whether `value` is just a `degree` and a `mu`: all that a recoder needs. */
bool curve_is_outline(const Json *value);
/* Decodes the `mu` of a Koblitz curve's object. */
int mu_decode(Context *context, const Json *curve);

/* Decodes the `points` of `request`, one for each scalar; by default each is the generator. */
void points_decode(Context *context, const Curve *curve, Point *points, int scalar_count,
                   const Json *request);

#endif
