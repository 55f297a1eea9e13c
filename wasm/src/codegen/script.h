/* Prints an export as the input of another tool or of a generic loop. */
#ifndef CODEGEN_SCRIPT_H
#define CODEGEN_SCRIPT_H

#include "codegen/export.h"

/* Returns a script for mmcloughlin/addchain. `listing` must only double and add, on one input. */
const char *print_addchain_script(Context *context, const Listing *listing);
/* Returns each scalar's signed digits in base 2 as an array, least significant first. Throws,
 * naming `language`, unless `result` has terms in base 2 alone. */
const char *print_digit_arrays(Context *context, const Result *result);

#endif
