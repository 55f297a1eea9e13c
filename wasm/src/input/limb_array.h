/* A scalar as an array of limbs or bytes, such as [0x51, 0x55, 0xa9] or {1ULL, 2ULL}. */
#ifndef INPUT_LIMB_ARRAY_H
#define INPUT_LIMB_ARRAY_H

#include "input/scalar.h"

/* Returns false, without advancing, if no array starts at the cursor. Otherwise reads the array,
 * which must end the text, into `out`. */
bool limb_array_read(Scanner *in, Integer *out, ScalarFormat format);

#endif
