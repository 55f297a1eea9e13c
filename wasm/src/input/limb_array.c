#include "input/limb_array.h"

#include <string.h>

#include "support/budget.h"

/* Takes an array's opening bracket and returns the closing one, or nullptr. */
static const char *take_opening(Scanner *in) {
    if (scanner_take_any(in, "[ &[ vec![")) return "]";
    /* Without a comma, or with LaTeX's {,} between digits, a brace opens a LaTeX group. */
    const char *comma = memchr(in->at, ',', (size_t)(in->end - in->at));
    return comma && comma > in->at && comma[-1] != '{' && comma[-1] != '\\' && scanner_take(in, "{")
               ? "}"
               : nullptr;
}

static void insert_limb(const Scanner *in, Integer *sum, Integer *limb, int index,
                        ScalarFormat format) {
    if (integer_bits(limb) > format.limb_bits)
        scanner_throw_invalid(in, "item %d of the array has %d bits, but `limbs` gives it %d",
                              index + 1, integer_bits(limb), format.limb_bits);
    if (index >= EXPRESSION_BITS / format.limb_bits)
        scanner_throw_limit_exceeded(in, "the array passes %d bits", EXPRESSION_BITS);
    budget_charge(in->context, 100 + 3.0 * sum->size);
    if (format.is_big_endian)
        integer_shift_left(sum, sum, format.limb_bits);
    else
        integer_shift_left(limb, limb, index * format.limb_bits);
    integer_add(sum, sum, limb);
}

bool limb_array_read(Scanner *in, Integer *out, ScalarFormat format) {
    const char *closing = take_opening(in);
    if (!closing) return false;
    if (!format.limb_bits)
        scanner_throw_invalid(in, "an array is ambiguous without its word size and order; set "
                                  "`limbs`, such as 8be for big-endian bytes or 64le for "
                                  "little-endian 64-bit words");
    bool has_spelling[SPELLING_COUNT] = {};
    integer_set(out, 0);
    for (int index = 0; !index || !scanner_take(in, closing); index++) {
        if (scanner_at_end(in)) scanner_throw_expected(in, "a closing bracket");
        Integer limb;
        has_spelling[numeral_read(in, &limb, true)] = true;
        insert_limb(in, out, &limb, index, format);
        scanner_take(in, ",");
    }
    if (!format.radix && has_spelling[SPELLING_BARE_HEX] && has_spelling[SPELLING_DIGITS])
        scanner_throw_invalid(in, "the array mixes bare hex with digits alone, which could be hex "
                                  "or decimal; set `radix`");
    scanner_take(in, ";");
    if (!scanner_at_end(in)) scanner_throw_expected(in, "removed: the array has ended");
    return true;
}
