/* Look-up in a list of named curves. */
#ifndef GROUP_CURVE_CATALOG_H
#define GROUP_CURVE_CATALOG_H

#include "group/curve/curve.h"

typedef struct {
    const Curve *curves;
    int curve_count;
} CurveCatalog;

/* Matches ids and aliases, ignoring letter case, spaces, "-" and "_". Returns nullptr if there is
 * no match. */
const Curve *catalog_find_curve(const CurveCatalog *catalog, const char *name);
/* Returns nullptr if there is no match. */
const Curve *catalog_find_koblitz_curve(const CurveCatalog *catalog, int degree, int mu);

#endif
