/* Selects the curve, the points and the group on which a chain runs. */
#ifndef RUNTIME_SETUP_H
#define RUNTIME_SETUP_H

#include "cost/config.h"
#include "group/curve/catalog.h"

/* Returns the first of the usual curves of `catalog` that `model` fits; throws if there is none. */
const Curve *select_standard_curve(Context *context, const CurveCatalog *catalog,
                                   const Model *model);

/* Returns whether one of `points` lies outside the subgroup that a reduced tau-adic chain covers.
 */
bool points_need_whole_group(const Curve *curve, const Point *points, int point_count);

/* Returns a multiple of `generator` that no table entry is likely to equal, for use as Q. */
Point derive_second_point(const Curve *curve, const Point *generator);

/* Throws if `point` has just one infinite coordinate, as on an incomplete Edwards curve. */
void point_require_representable(Context *context, const Curve *curve, const Point *point);

#endif
