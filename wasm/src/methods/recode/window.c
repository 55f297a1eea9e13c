#include "methods/recode/window.h"

#include "support/arena.h"
#include "support/text.h"

Window window_read(Context *context, Recoder *recoder, int option, int base, int default_width) {
    OptionValue *width = &recoder->options[option], *max_digit = width + 1;
    if (width->set && max_digit->set)
        throw_invalid_option(context, recoder, option + 1, "give `width` or `max_digit`, not both");
    if (max_digit->set) {
        int largest = (int)max_digit->integer;
        if (base != 2)
            throw_invalid_option(context, recoder, option + 1, "`max_digit` needs the main base 2");
        if (largest % 2 == 0)
            throw_invalid_option(context, recoder, option + 1, "`max_digit` must be odd");
        return (Window){2 << (32 - __builtin_clz((unsigned)largest)), largest};
    }
    if (!width->set) *width = (OptionValue){.set = true, .integer = default_width};
    int modulus = 1;
    for (int i = 0; i < width->integer; i++) {
        modulus *= base;
        if ((modulus - 1) / 2 > MAX_DIGIT)
            throw_invalid_option(
                context, recoder, option,
                "digits would pass %d; with the main base %d, `width` may be %d at most", MAX_DIGIT,
                base, i);
    }
    return (Window){modulus, (modulus - 1) / 2};
}

DigitSet window_digits(Context *context, Window window, int base) {
    int *value = ALLOCATE(context, int, window.max_digit), count = 0;
    for (int digit = 1; digit <= window.max_digit; digit++)
        if (digit % base) value[count++] = digit;
    return (DigitSet){.count = count, .value = value};
}

const char *window_label(Context *context, const Recoder *recoder, int option) {
    const OptionValue *width = &recoder->options[option];
    return width->set ? format_string(context, ", width %d", (int)width->integer)
                      : format_string(context, ", digits to %d", (int)width[1].integer);
}

/* Writes terms downward from `term`. Each round holds 62 bits, and takes the digits that start in
 * the lowest STRIDE of them; what those borrow or leave is carried to the next round. */
ALWAYS_INLINE Term *recode_below(Term *term, Window window, const Integer *k, bool fractional) {
    enum { STRIDE = 62 - MAX_WIDTH };
    const Limb half = (Limb)window.modulus / 2, mask = 2 * half - 1;
    const int bits = integer_bits(k);
    Limb carry = 0;
    for (int start = 0; start < bits || carry; start += STRIDE) {
        Limb word = integer_window(k, start) << 2 >> 2, rest = word + carry;
        while (rest << (64 - STRIDE)) {
            int at = __builtin_ctzll(rest);
            int digit = fractional ? window_digit(window, (int)(rest >> at & mask))
                                   : (int)(((rest >> at) + half) & mask) - (int)half;
            if (fractional)
                rest -= (Limb)digit << at;
            else /* the same, in fewer dependent steps */
                rest = (rest + (half << at)) & (~mask << at);
            *--term = (Term){{(int16_t)digit}, {(uint16_t)(start + at)}};
        }
        carry = (Limb)((int64_t)rest >> STRIDE) - (word >> STRIDE);
    }
    return term;
}

void window_recode(Chain *chain, Window window, const Integer *k) {
    Term *end = chain->terms + chain->capacity;
    chain->terms = window.max_digit == window.modulus / 2 - 1 ? recode_below(end, window, k, false)
                                                              : recode_below(end, window, k, true);
    chain->capacity = chain->length = (int)(end - chain->terms);
}
