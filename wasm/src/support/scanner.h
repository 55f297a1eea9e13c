/* A cursor over typed or pasted text. */
#ifndef SUPPORT_SCANNER_H
#define SUPPORT_SCANNER_H

#include "support/location.h"

typedef struct {
    Context *context;
    SourceText source;
    const char *at, *end;
    int radix; /* of numerals with no prefix; 0 to infer it from their digits */
    int depth;
    bool skips_latex; /* LaTeX's spacing and sizing commands count as white space */
} Scanner;

static inline Scanner scanner_open(Context *context, SourceText source, int radix) {
    return (Scanner){context, source, source.bytes, source.bytes + source.length, radix};
}

/* Returns the byte length of the white space character at `at`, or 0. No-break, thin and
 * zero-width spaces count. */
int space_length(const char *at, const char *end);
/* Returns the first position from `at` on that is not white space. */
const char *scanner_find_token(const Scanner *in, const char *at);

/* The functions below skip white space first. A `take` function advances only on a match. */
bool scanner_at_end(Scanner *in);
/* Returns the next byte, or 0 at the end. */
char scanner_peek(Scanner *in);
bool scanner_take(Scanner *in, const char *token);
/* Takes the first match among the space-separated `tokens`. */
bool scanner_take_any(Scanner *in, const char *tokens);
/* Takes `word` unless a letter, digit or underscore follows it. */
bool scanner_take_word(Scanner *in, const char *word);
/* These include the typeset and LaTeX spellings. */
bool scanner_take_minus(Scanner *in);
bool scanner_take_times(Scanner *in);
/* Takes a run of superscript digits. Returns its value, capped at a million, or -1. */
int scanner_take_superscript(Scanner *in);

/* Returns the end of the run of letters, digits and underscores that starts at the cursor. */
const char *scanner_find_word_end(const Scanner *in);

#define scanner_throw_invalid(in, ...)                                                             \
    throw_invalid_at((in)->context, (in)->source.location, __VA_ARGS__)
#define scanner_throw_limit_exceeded(in, ...)                                                      \
    throw_limit_exceeded_at((in)->context, (in)->source.location, __VA_ARGS__)
/* Throws an error that quotes the text at the cursor, with its position. `expected` is a singular
 * noun phrase. */
[[noreturn]] void scanner_throw_expected(const Scanner *in, const char *expected);

#endif
