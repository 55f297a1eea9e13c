#include "input/scalar.h"

#include <ctype.h>

#include "input/limb_array.h"
#include "input/scalar_expression.h"

/* Returns whether `text` has the shape of 2024-01-31, which is also a valid subtraction. */
static bool is_date(SourceText text) {
    static const char pattern[] = "0000-00-00";
    if (text.length != sizeof pattern - 1) return false;
    for (int i = 0; i < text.length; i++)
        if (pattern[i] == '-' ? text.bytes[i] != '-' : !isdigit((unsigned char)text.bytes[i]))
            return false;
    return true;
}

static Spelling read_scalar(Scanner *in, Integer *out, ScalarFormat format) {
    if (scanner_at_end(in)) scanner_throw_invalid(in, "the scalar is empty");
    const char *start = in->at;
    bool is_negative = *start == '-' && in->end - start > 1;
    if (isxdigit((unsigned char)start[is_negative])) { /* the fast path: a lone numeral */
        in->at += is_negative;
        Spelling spelling = numeral_read(in, out, false);
        if (is_negative) integer_negate(out);
        if (scanner_at_end(in)) return spelling;
        in->at = start;
    }
    if (is_date(in->source)) scanner_throw_invalid(in, "`%.10s` is a date, not a scalar", start);
    if (limb_array_read(in, out, format)) return SPELLING_EXPLICIT;
    return scalar_expression_read(in, out);
}

Spelling scalar_parse(Context *context, Integer *out, SourceText text, ScalarFormat format) {
    Scanner in = scanner_open(context, text, format.radix);
    in.skips_latex = true;
    int dollar_count = 0;
    for (const char *at = in.at; at < in.end && *in.at == '$'; at++) dollar_count += *at == '$';
    if (dollar_count % 2) scanner_throw_invalid(&in, "the closing `$` is missing");
    Spelling spelling = read_scalar(&in, out, format);
    if (integer_bits(out) > SCALAR_BITS)
        scanner_throw_limit_exceeded(&in, "the scalar has %d bits; the limit is %d",
                                     integer_bits(out), SCALAR_BITS);
    return spelling;
}

typedef struct {
    Integer *out;
    Spelling *spelling;
    SourceText text;
    ScalarFormat format;
} ParseTask;

static void run_parse_task(Context *context, void *data) {
    const ParseTask *task = data;
    *task->spelling = scalar_parse(context, task->out, task->text, task->format);
}

bool scalar_try_parse(Context *context, Integer *out, Spelling *spelling, SourceText text,
                      ScalarFormat format, Error *error) {
    return try_call(context, error, run_parse_task, &(ParseTask){out, spelling, text, format});
}

bool scalar_is_plain(SourceText text, ScalarFormat format) {
    constexpr int max_length = 1000;
    static_assert(4 * max_length <= SCALAR_BITS);
    if (!text.length || text.length > max_length || format.radix == 2) return false;
    bool is_hex = text.length > 2 && text.bytes[0] == '0' && text.bytes[1] == 'x';
    unsigned char is_invalid = 0; /* without branches, so that the loop is vectorized */
    for (int i = is_hex ? 2 : 0; i < text.length; i++) {
        unsigned char digit = text.bytes[i] - '0', letter = (text.bytes[i] | 32) - 'a';
        is_invalid |= (digit > 9) & (!is_hex | (letter > 5));
    }
    return !is_invalid;
}
