/* Checks a formula against the affine law, on random points of random curves. */
#ifndef GROUP_FORMULA_CHECK_H
#define GROUP_FORMULA_CHECK_H

#include "group/formula/counter_example.h"

/* Each is over a field of about 2^64 elements, where a wrong formula almost never agrees. */
constexpr int CHECK_TRIALS = 8;

/* nullptr if the formula does what the role asks on the curves of `family`. The points satisfy the
 * role's promises and the formula's assumptions. */
const CounterExample *formula_check(Context *context, const Formula *formula, Role role,
                                    Family family);

/* Returns a counter-example over a small field, which is easier to verify by hand; or `example` if
 * it finds none. */
const CounterExample *counter_example_shrink(Context *context, const CounterExample *example);

#endif
