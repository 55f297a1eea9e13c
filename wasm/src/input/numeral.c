#include "input/numeral.h"

#include <stdckdint.h>

constexpr int NOT_A_DIGIT = 16;

/* By table, because a branch on digit or letter is mispredicted all through a hex number. */
static int get_digit_value(char c) {
    static const unsigned char above[256] = {['0'] = 1,  2,  3,          4,  5,  6,  7,  8,
                                             9,          10, ['A'] = 11, 12, 13, 14, 15, 16,
                                             ['a'] = 11, 12, 13,         14, 15, 16};
    return (above[(unsigned char)c] + NOT_A_DIGIT) % (NOT_A_DIGIT + 1);
}

static bool is_digit_at(const Scanner *in, const char *at, int radix) {
    return at < in->end && get_digit_value(*at) < radix;
}

/* A numeral's extent: groups of hex digits with one separator between them. */
typedef struct {
    const char *start, *end;
    bool has_letters, has_colons, has_commas, has_spaces;
    bool in_threes; /* the first group has at most three digits, and every other one three */
    bool in_bytes;  /* every group has two digits */
} Numeral;

/* Returns the start of the group that follows the separator at `at`, or `at` if there is none. */
static const char *skip_separator(const Scanner *in, Numeral *numeral, const char *at,
                                  bool is_list_item) {
    if (at == in->end) return at;
    if (*at == '_' || *at == '\'') return is_digit_at(in, at + 1, 16) ? at + 1 : at;
    if (is_list_item) return at;
    bool is_latex_comma = in->end - at > 3 && at[0] == '{' && at[1] == ',' && at[2] == '}';
    bool is_comma = *at == ',' || is_latex_comma;
    const char *next =
        is_comma ? at + (is_latex_comma ? 3 : 1) : scanner_find_token(in, at + (*at == ':'));
    if (!is_digit_at(in, next, 16)) return at;
    /* The letters of a LaTeX command, unlike these separators, would be read as digits. */
    for (const char *skipped = at; skipped < next; skipped++)
        if (get_digit_value(*skipped) != NOT_A_DIGIT) return at;
    numeral->has_colons |= *at == ':';
    numeral->has_commas |= is_comma;
    numeral->has_spaces |= *at != ':' && !is_comma;
    return next;
}

static Numeral scan_groups(const Scanner *in, bool is_list_item) {
    Numeral numeral = {.start = in->at, .end = in->at, .in_threes = true, .in_bytes = true};
    for (const char *at = in->at; is_digit_at(in, at, 16);
         at = skip_separator(in, &numeral, at, is_list_item)) {
        const char *group = at;
        int seen_bits = 0;
        for (; is_digit_at(in, at, 16); at++) seen_bits |= *at;
        numeral.has_letters |= seen_bits & 0x40;
        numeral.in_threes &= group == numeral.start ? at - group <= 3 : at - group == 3;
        numeral.in_bytes &= at - group == 2;
        numeral.end = at;
    }
    return numeral;
}

static void convert_digits(const Scanner *in, Integer *out, const Numeral *numeral, int radix) {
    out->size = 0;
    out->negative = false;
    for (const char *at = numeral->start; at < numeral->end;) {
        Limb scale = 1, chunk = 0;
        for (; at < numeral->end && scale < (Limb)1 << 59; at++) {
            int value = get_digit_value(*at);
            if (value == NOT_A_DIGIT) continue;
            if (value >= radix)
                scanner_throw_invalid(in, "`%c` is not a digit in radix %d", *at, radix);
            chunk = chunk * (Limb)radix + (Limb)value;
            scale *= (Limb)radix;
        }
        out->limb[out->size] = limbs_scale(out->limb, out->limb, out->size, scale, chunk);
        out->size += out->limb[out->size] != 0;
        if (integer_bits(out) > EXPRESSION_BITS)
            scanner_throw_limit_exceeded(in, "the number passes %d bits; a scalar may have %d",
                                         EXPRESSION_BITS, SCALAR_BITS);
    }
}

/* Returns whether the cursor is at a number such as 4.96566E+18, 4,9E+18 or 1e76. */
static bool is_scientific(const Scanner *in) {
    const char *at = in->at;
    while (is_digit_at(in, at, 10)) at++;
    if (at == in->at) return false;
    if (at < in->end && (*at == '.' || *at == ','))
        for (at++; is_digit_at(in, at, 10);) at++;
    if (at == in->end || (*at | 32) != 'e') return false;
    at++;
    if (at < in->end && (*at == '+' || *at == '-')) at++;
    const char *exponent = at;
    while (is_digit_at(in, at, 10)) at++;
    return at > exponent && at - exponent <= 4 && !is_digit_at(in, at, 16) &&
           (at == in->end || (*at != ':' && *at != '_'));
}

/* Takes 0x, 0o or 0b and returns its radix, or 0. Bare hex can start with 0b, so that is a prefix
 * only if the radix is not 16 and no hex letter or colon follows. */
static int take_prefix(Scanner *in, bool is_list_item) {
    if (in->end - in->at < 3 || in->at[0] != '0') return 0;
    char letter = (char)(in->at[1] | 32);
    int radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
    if (!radix || (radix != 16 && in->radix == 16)) return 0;
    Scanner rest = *in;
    rest.at += 2 + (in->at[2] == '_');
    if (radix == 2) {
        Numeral digits = scan_groups(&rest, is_list_item);
        if (in->at[2] == ':' || digits.has_colons || (digits.has_letters && !in->radix)) return 0;
    }
    in->at = rest.at;
    return radix;
}

/* Takes the type suffix of a literal in C, Java, JavaScript or Rust. */
static bool take_suffix(Scanner *in) {
    static const char *const suffixes[] = {
        "n",   "u",    "l",     "ul", "lu",  "ll",  "ull", "llu",  "wb",    "uwb", "u8",  "u16",
        "u32", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "u64", "ui64"};
    const char *end = scanner_find_word_end(in);
    if (end == in->at) return false;
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        const char *at = in->at + (*in->at == '_'), *suffix = suffixes[i];
        while (at < end && *suffix && (*at | 32) == *suffix) at++, suffix++;
        if (at < end || *suffix) continue;
        in->at = end;
        return true;
    }
    return false;
}

static void check_grouping(const Scanner *in, const Numeral *numeral, int radix) {
    if (numeral->has_colons && !numeral->in_bytes)
        scanner_throw_invalid(in, "colons must separate bytes of two hex digits");
    if ((numeral->has_commas || (radix == 10 && numeral->has_spaces)) &&
        !(radix == 10 && numeral->in_threes))
        scanner_throw_invalid(in,
                              "commas and spaces may only separate groups of three decimal digits");
}

Spelling numeral_read(Scanner *in, Integer *out, bool is_list_item) {
    scanner_at_end(in);
    const char *start = in->at;
    int prefix_radix = take_prefix(in, is_list_item), radix = prefix_radix;
    if (!radix && in->radix != 16 && is_scientific(in))
        scanner_throw_invalid(
            in, "this is in scientific notation, so a spreadsheet has probably dropped "
                "digits; give every digit, or set radix 16 if it is hex");
    if (!is_digit_at(in, in->at, 16)) scanner_throw_expected(in, "a number");
    Numeral numeral = scan_groups(in, is_list_item);
    if (!radix && !numeral.has_colons) radix = in->radix;
    if (!radix) radix = numeral.has_colons || numeral.has_letters ? 16 : 10;
    in->at = numeral.end;
    if (in->at < in->end) {
        if (*in->at == '.') scanner_throw_invalid(in, "a scalar is a whole number");
        bool is_name = get_digit_value(*start) > 9 && scanner_find_word_end(in) != in->at;
        if (is_name) { /* such as `bits` or `cofactor` */
            in->at = start;
            scanner_throw_expected(in, "a number");
        }
        if (take_suffix(in) && radix == 10 && *start == '0' && numeral.end - start > 1)
            scanner_throw_invalid(in, "a literal with a leading zero is octal in C; start it with "
                                      "0o, or remove the zero");
        if (numeral.has_colons && in->at < in->end && *in->at == ':') in->at++;
    }
    check_grouping(in, &numeral, radix);
    convert_digits(in, out, &numeral, radix);
    if (numeral.has_colons || numeral.has_commas) return SPELLING_EXPLICIT;
    if (prefix_radix) return prefix_radix == 2 && !in->radix ? SPELLING_DIGITS : SPELLING_EXPLICIT;
    return numeral.has_letters ? SPELLING_BARE_HEX : SPELLING_DIGITS;
}

int64_t numeral_read_small(Scanner *in) {
    if (scanner_at_end(in) || !is_digit_at(in, in->at, 10)) scanner_throw_expected(in, "a number");
    bool is_hex = in->end - in->at > 2 && in->at[0] == '0' && in->at[1] == 'x' &&
                  is_digit_at(in, in->at + 2, 16);
    int radix = is_hex ? 16 : 10;
    int64_t value = 0;
    for (in->at += is_hex ? 2 : 0; is_digit_at(in, in->at, radix); in->at++)
        if (ckd_mul(&value, value, radix) || ckd_add(&value, value, get_digit_value(*in->at)))
            scanner_throw_invalid(in, "write a number of over 63 bits as powers of the bases");
    return value;
}
