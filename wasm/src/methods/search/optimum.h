/* The cheapest chain of a class, under the whole price. */
#ifndef METHODS_SEARCH_OPTIMUM_H
#define METHODS_SEARCH_OPTIMUM_H

#include "methods/observer.h"
#include "methods/recode/base_divider.h"
#include "methods/search/problem.h"
#include "support/budget.h"

typedef struct {
    const CostTable *cost_table;
    const Problem *problems[2]; /* one for each of the cost table's tables */
    const BaseDivider *divider; /* set when a chain that never adds saves a `prepare` */
} Optimizer;

/* For a cost table with at most MAX_AXES integer bases. */
const Optimizer *optimizer_create(Context *context, const CostTable *cost_table);
ResourceEstimate optimizer_estimate_resources(const Optimizer *optimizer, int bits);

/* Fills an empty chain for scalars that are not negative and not all zero. Returns false if the
 * class has no chain for them, which takes a class without the base 2. */
bool optimize(Context *context, const Optimizer *optimizer, Chain *chain, const Integer *scalars,
              Observer *observer);

/* Fills the same chains for the magnitudes of several single scalars, if doing them at once is
 * quicker; otherwise returns false. */
bool optimize_group(Context *context, const Optimizer *optimizer, Chain *chains,
                    const Integer *const *scalars, int count);

#endif
