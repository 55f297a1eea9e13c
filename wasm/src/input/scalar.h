/* Scalars as they stand in papers and source code; docs/scalars.md lists the spellings. */
#ifndef INPUT_SCALAR_H
#define INPUT_SCALAR_H

#include "input/numeral.h"

/* The settings that resolve an ambiguous text. All zero is the default. */
typedef struct {
    int radix;     /* of numerals with no prefix: 2, 10 or 16; 0 to infer it from their digits */
    int limb_bits; /* of the items of an array, 1 to 64; 0 rejects arrays */
    bool is_big_endian;
} ScalarFormat;

/* Reads `text` into `out`, or throws with the cause: ERROR_LIMIT_EXCEEDED past SCALAR_BITS bits.
 * Returns the spelling of a lone numeral, and SPELLING_EXPLICIT for any other text. */
Spelling scalar_parse(Context *context, Integer *out, SourceText text, ScalarFormat format);

/* As scalar_parse, but returns false and sets *error where that throws. */
bool scalar_try_parse(Context *context, Integer *out, Spelling *spelling, SourceText text,
                      ScalarFormat format, Error *error);

/* Returns true if `text` is certainly a scalar: a run of at most 1,000 decimal digits, or of hex
 * digits after 0x, in a radix other than 2. It converts nothing, so it is the quick test to try
 * before scalar_try_parse; false decides nothing. */
bool scalar_is_plain(SourceText text, ScalarFormat format);

#endif
