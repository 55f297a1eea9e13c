/* Evaluates a sum of terms tau^a tau-bar^b that is not a chain, by Horner's rule on tau-bar alone.
 *
 * Between two terms the running point is multiplied by tau^(a - next a). That power may be
 * negative, and is taken modulo the degree, since tau^d fixes every point: one cyclic shift in a
 * normal basis, but hundreds of squarings in a polynomial one.
 *
 * Both functions have the contract of CostStrategy.evaluate. */
#ifndef METHODS_KOBLITZ_LADDER_H
#define METHODS_KOBLITZ_LADDER_H

#include "cost/cost_table.h"

void evaluate_one_ladder(Context *, const CostTable *, Program *, const Table *, const Chain *);
/* One ladder a scalar, and an addition to join them. Each term has one non-zero digit. */
void evaluate_separate_ladders(Context *, const CostTable *, Program *, const Table *,
                               const Chain *);

#endif
