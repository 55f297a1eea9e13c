/* Integer arithmetic on numerals. */
#ifndef INPUT_SCALAR_EXPRESSION_H
#define INPUT_SCALAR_EXPRESSION_H

#include "input/numeral.h"

/* Evaluates the rest of the text into `out`; no intermediate value may pass EXPRESSION_BITS bits.
 * Returns the spelling of the numeral if there is only one, and otherwise SPELLING_EXPLICIT. */
Spelling scalar_expression_read(Scanner *in, Integer *out);

#endif
