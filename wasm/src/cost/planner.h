/* Finds a cheap way to build a digit set's multiples of an affine point. */
#ifndef COST_PLANNER_H
#define COST_PLANNER_H

#include "cost/derivation.h"

typedef struct {
    const Derivation *steps;
    int length;
    Price price;   /* PRICE_INFINITE when the model cannot build the table */
    int nodes;     /* that the search took */
    bool cheapest; /* proved, among plans whose multiples stay within twice the largest digit */
} TablePlan;

/* Returns a plan for `digits` that costs at most 2P and successive additions. With `use_heuristic`,
 * it takes tens of microseconds.
 */
TablePlan plan_table(Context *context, const Model *model, DigitSet digits, bool use_heuristic);

#endif
