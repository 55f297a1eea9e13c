#include "input/scalar_expression.h"

#include <ctype.h>

#include "input/chain_rules.h"
#include "support/budget.h"

constexpr int MAX_NESTING = 64;        /* each level keeps a few integers on the stack */
constexpr int MAX_VARIABLE_LENGTH = 7; /* bare hex that is longer is no name, such as `c` or `2a` */

typedef struct {
    Scanner *in;
    int numeral_count;
    Spelling spelling;           /* of the last numeral */
    SourceText variable;         /* the first operand that may be a name */
    SourceText non_decimal;      /* the first numeral that only `radix` keeps from being decimal */
    bool has_power;              /* or a shift */
    const char *superscript_end; /* of the last superscript */
} Parser;

static void read_sum(Parser *parser, Integer *out);

static void check_size(const Scanner *in, double bits) {
    if (bits > EXPRESSION_BITS)
        scanner_throw_limit_exceeded(in, "a value inside this expression passes %d bits",
                                     EXPRESSION_BITS);
}

/* Throws if the operands read so far have two plausible meanings. */
static void check_operands(const Parser *parser) {
    SourceText variable = parser->variable, numeral = parser->non_decimal;
    if (variable.length && (parser->numeral_count > 1 || parser->has_power))
        scanner_throw_invalid(parser->in,
                              "`%.*s` looks like a variable; write its value, or 0x%.*s for hex",
                              variable.length, variable.bytes, variable.length, variable.bytes);
    if (numeral.length && parser->has_power)
        scanner_throw_invalid(parser->in,
                              "`%.*s` is ambiguous: `radix` is %d, but powers are usually written "
                              "in decimal; unset `radix`, or give the number a prefix such as 0x",
                              MIN(numeral.length, 24), numeral.bytes, parser->in->radix);
}

static void multiply(const Scanner *in, Integer *out, const Integer *factor) {
    check_size(in, integer_bits(out) + integer_bits(factor) - 1);
    budget_charge(in->context, 20 + 2.0 * out->size * factor->size);
    integer_multiply(out, out, factor);
    check_size(in, integer_bits(out));
}

/* Sets `out` to floor(out / divisor). Throws on a remainder if `is_exact`. */
static void divide(const Scanner *in, Integer *out, Integer *divisor, bool is_exact) {
    if (!divisor->size) scanner_throw_invalid(in, "the expression divides by zero");
    if (divisor->negative) {
        integer_negate(out);
        integer_negate(divisor);
    }
    budget_charge(in->context, 100 + 40.0 * out->size * out->size);
    Integer remainder;
    integer_divide(out, &remainder, out, divisor);
    if (is_exact && remainder.size)
        scanner_throw_invalid(in, "a division is inexact, and a scalar is a whole number; write "
                                  "// to round down");
}

static void raise_to_power(Parser *parser, Integer *base, const Integer *exponent) {
    const Scanner *in = parser->in;
    parser->has_power = true;
    check_operands(parser);
    if (exponent->negative) scanner_throw_invalid(in, "a negative power is not a whole number");
    if (base->size == 1 && base->limb[0] == 2 && !base->negative && integer_bits(exponent) < 31) {
        int bits = (int)integer_to_small(exponent);
        check_size(in, bits + 1);
        budget_charge(in->context, 20 + bits / 64.0);
        integer_set(base, 1);
        integer_shift_left(base, base, bits);
        return;
    }
    Integer factor;
    integer_copy(&factor, base);
    integer_set(base, 1);
    for (int bit = integer_bits(exponent); bit--;) {
        multiply(in, base, base);
        if (integer_window(exponent, bit) & 1) multiply(in, base, &factor);
    }
}

static void read_numeral(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    const char *start = scanner_find_token(in, in->at);
    parser->spelling = numeral_read(in, out, false);
    parser->numeral_count++;
    SourceText text = {start, (int)(in->at - start)};
    if (!in->radix && parser->spelling == SPELLING_BARE_HEX && !parser->variable.length &&
        text.length <= MAX_VARIABLE_LENGTH)
        parser->variable = text;
    if (in->radix && in->radix != 10 && parser->spelling == SPELLING_DIGITS &&
        !parser->non_decimal.length && (out->size > 1 || integer_window(out, 0) >= (Limb)in->radix))
        parser->non_decimal = text;
}

/* Reads a sum in round brackets or in braces, if one starts at the cursor. */
static bool read_group(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    const char *closing = scanner_take(in, "(") ? ")" : scanner_take(in, "{") ? "}" : nullptr;
    if (!closing) return false;
    read_sum(parser, out);
    if (!scanner_take(in, closing)) scanner_throw_expected(in, "a closing bracket");
    return true;
}

static void read_operand(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    if (scanner_peek(in) == '\\' && scanner_take_any(in, "\\frac \\dfrac \\tfrac")) {
        Integer divisor;
        if (!read_group(parser, out) || !read_group(parser, &divisor))
            scanner_throw_expected(in, "an opening brace");
        divide(in, out, &divisor, true);
    } else if (!read_group(parser, out)) {
        read_numeral(parser, out);
    }
}

/* As in Python, a power binds tighter than the sign on its left, and groups to the right. */
static void read_factor(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    if (++in->depth > MAX_NESTING)
        scanner_throw_limit_exceeded(in, "brackets, signs and powers may nest %d deep at most",
                                     MAX_NESTING);
    if (scanner_take_minus(in)) {
        read_factor(parser, out);
        integer_negate(out);
    } else if (scanner_take(in, "+")) {
        read_factor(parser, out);
    } else {
        read_operand(parser, out);
        Integer exponent;
        int superscript = scanner_take_superscript(in);
        if (superscript >= 0) {
            parser->superscript_end = in->at;
            integer_set(&exponent, superscript);
            raise_to_power(parser, out, &exponent);
        } else if (scanner_take(in, "^") || scanner_take(in, "**")) {
            read_factor(parser, &exponent);
            raise_to_power(parser, out, &exponent);
        }
    }
    in->depth--;
}

/* Returns whether a factor follows with no sign: 3(...), or a number after a typeset power. */
static bool is_at_implicit_factor(const Parser *parser) {
    Scanner *in = parser->in;
    if (scanner_peek(in) == '(') return true;
    if (!isdigit((unsigned char)scanner_peek(in))) return false;
    const char *previous = in->at;
    while (previous > in->source.bytes && previous[-1] == ' ') previous--;
    if (previous - in->source.bytes > 2 && previous[-2] == '\\') previous -= 2; /* such as \, */
    return previous == parser->superscript_end || previous[-1] == '}';
}

static void read_product(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    read_factor(parser, out);
    for (bool has_divided = false; !scanner_at_end(in);) {
        Integer operand;
        bool is_floor = scanner_take(in, "//");
        if (is_floor || scanner_take_any(in, "/ \u00f7 \\div")) {
            read_factor(parser, &operand);
            check_operands(parser);
            divide(in, out, &operand, !is_floor);
            has_divided = true;
        } else if (scanner_take_times(in) || (!has_divided && is_at_implicit_factor(parser))) {
            read_factor(parser, &operand);
            multiply(in, out, &operand);
        } else {
            return;
        }
    }
}

/* Applies the shift at the cursor, if there is one, to `out`. */
static bool read_shift(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    bool is_left = scanner_take_any(in, "<< \\ll \u226a");
    if (!is_left && !scanner_take_any(in, ">> \\gg \u226b")) return false;
    Integer count, power;
    read_factor(parser, &count);
    integer_set(&power, 2);
    raise_to_power(parser, &power, &count);
    if (is_left)
        multiply(in, out, &power);
    else
        divide(in, out, &power, false);
    return true;
}

static void read_sum(Parser *parser, Integer *out) {
    Scanner *in = parser->in;
    read_product(parser, out);
    bool has_addition = false;
    for (;;) {
        bool minus = scanner_take_minus(in);
        if (!minus && !scanner_take(in, "+")) break;
        Integer term;
        read_product(parser, &term);
        budget_charge(in->context, 60 + 3.0 * out->size);
        (minus ? integer_subtract : integer_add)(out, out, &term);
        check_size(in, integer_bits(out));
        has_addition = true;
    }
    /* A shift binds tighter than + in Go, and looser in C and Python. */
    while (read_shift(parser, out))
        if (has_addition || scanner_take_minus(in) || scanner_take_any(in, "+ * /"))
            scanner_throw_invalid(in, "a shift beside another operation is ambiguous, since "
                                      "languages order them differently; add brackets, as in "
                                      "(1 << 255) - 19");
}

Spelling scalar_expression_read(Scanner *in, Integer *out) {
    Parser parser = {in};
    read_sum(&parser, out);
    check_operands(&parser);
    if (!scanner_at_end(in)) {
        Scanner ahead = *in;
        if (!scanner_take_word(&ahead, "with"))
            scanner_throw_expected(in, "a sign such as +, - or *");
        chain_rules_read(in); /* a printed chain is a scalar too */
        return SPELLING_EXPLICIT;
    }
    return parser.numeral_count == 1 && !parser.has_power ? parser.spelling : SPELLING_EXPLICIT;
}
