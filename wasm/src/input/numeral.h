/* One unsigned number: decimal, 0x, 0o, 0b, bare hex, or bytes separated by colons. */
#ifndef INPUT_NUMERAL_H
#define INPUT_NUMERAL_H

#include "arithmetic/integer.h"
#include "support/scanner.h"

/* How a numeral's radix was determined. */
typedef enum {
    SPELLING_EXPLICIT, /* by a prefix or by colons */
    SPELLING_DIGITS,   /* by default: the text is valid in hex too, with another value */
    SPELLING_BARE_HEX, /* by a letter */
    SPELLING_COUNT
} Spelling;

/* Reads the numeral at the cursor, with any literal suffix, into `out`: at most EXPRESSION_BITS
 * bits. With `is_list_item`, a comma or a space ends the numeral; otherwise it may group digits. */
Spelling numeral_read(Scanner *in, Integer *out, bool is_list_item);

/* Reads a decimal or 0x numeral below 2^63, with no separators, as chains have them. */
int64_t numeral_read_small(Scanner *in);

#endif
