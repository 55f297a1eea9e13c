/* A program whose steps name their operations, as a result lists them. In text, step i is a call
 * that sets R(i + 1): `R1 = dbl_z1(P)`, `R2 = dbl_madd(R1, -P)`, `R3 = given(5)`. */
#ifndef INPUT_STEP_LIST_H
#define INPUT_STEP_LIST_H

#include "methods/result.h"
#include "support/scanner.h"

bool is_step_list(Scanner in);
/* Reads the text from the cursor on, and calls step_list_price. */
void step_list_read(Scanner *in, Result *result);

/* Checks the operands of each step and the value of `program`, and prices it into `result`. */
void step_list_price(Context *context, Result *result, Program program, const Location *location);

#endif
