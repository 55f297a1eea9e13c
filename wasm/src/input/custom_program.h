/* A straight-line program, one assignment a line: `a = 2*P`, `b = a + P`, `c = 2^3*b - a`. The last
 * line is the result. `#` starts a comment, and `;` also ends a line. The syntax includes that of
 * mmcloughlin/addchain, where 1 is the point and `<<` binds tighter than `+`. */
#ifndef INPUT_CUSTOM_PROGRAM_H
#define INPUT_CUSTOM_PROGRAM_H

#include "methods/result.h"
#include "support/scanner.h"

/* Returns whether the text is a program, rather than an expression or an equation. */
bool is_custom_program(Scanner in);
/* Reads the text from the cursor on, checks it against the scalars of `result`, and prices it. */
void custom_program_read(Scanner *in, Result *result);

#endif
