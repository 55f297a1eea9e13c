/* Signed windows: the digit that a non-adjacent form takes for a residue. */
#ifndef METHODS_RECODE_WINDOW_H
#define METHODS_RECODE_WINDOW_H

#include "methods/method.h"

#define WIDTH_OPTION(what)                                                                         \
    {"width", OPTION_INTEGER, 2, MAX_WIDTH, {}, "Digits of the main base in a window. " what}
#define MAX_DIGIT_OPTION                                                                           \
    {"max_digit", OPTION_INTEGER,                                                                  \
     1,           MAX_DIGIT,                                                                       \
     {},          "The largest digit, odd, for a fractional window; instead of `width`."}

typedef struct {
    int modulus;   /* a power of the main base */
    int max_digit; /* under half the modulus */
} Window;

/* Reads the options `width` (at position `option`) and `max_digit` (the next), filling in
 * `default_width` when neither is set. */
Window window_read(Context *context, Recoder *recoder, int option, int base, int default_width);
/* The positive digits: those up to the largest that the base does not divide. */
DigitSet window_digits(Context *context, Window window, int base);
/* Such as ", width 4". */
const char *window_label(Context *context, const Recoder *recoder, int option);

/* The centred residue; in a fractional window where that is too large, the one of half the
 * modulus. */
static inline int window_digit(Window window, int residue) {
    int centred = 2 * residue > window.modulus ? residue - window.modulus : residue;
    return abs(centred) <= window.max_digit ? centred : residue - window.modulus / 2;
}

/* Recodes a magnitude in base 2 alone. The chain must be empty, with room for bits / 2 + 2 terms.
 */
void window_recode(Chain *chain, Window window, const Integer *k);

#endif
