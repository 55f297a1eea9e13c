/* The planner's exact search. */
#ifndef COST_PLAN_SEARCH_H
#define COST_PLAN_SEARCH_H

#include "cost/planner.h"

enum { MAX_SEARCHED_DIGITS = 17 };

/* Replaces `plan` by any cheaper one met within `nodes` steps, and marks it `cheapest` if the
 * search came to its end. */
void plan_improve(Context *context, TablePlan *plan, const Moves *moves, DigitSet digits,
                  int nodes);

#endif
