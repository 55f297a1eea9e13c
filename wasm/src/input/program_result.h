/* Turns a user's straight-line program into a result. */
#ifndef INPUT_PROGRAM_RESULT_H
#define INPUT_PROGRAM_RESULT_H

#include "methods/result.h"
#include "support/location.h"

constexpr int MAX_CUSTOM_STEPS = 4 * SCALAR_BITS;

/* Checks that `program` gives the scalars of `result`, and fills in the rest of `result`. If
 * `finds_result`, the program's result is chosen here, with either sign: its last value, or else
 * an input or a stored point. */
void program_price(Context *context, Result *result, Program program, bool finds_result,
                   const Location *location);

#endif
