#include "support/scanner.h"

#include <string.h>

#include "support/text.h"

/* Returns the length of the first of the space-separated `tokens` that starts at `at`, or 0. */
static int match_any(const char *at, const char *end, const char *tokens) {
    for (const char *token = tokens;;) {
        int length = 0;
        while (token[length] > ' ' || (signed char)token[length] < 0) length++;
        if (length <= end - at && *at == *token && !memcmp(at, token, length)) return length;
        if (!token[length]) return 0;
        token += length + 1;
    }
}

static bool is_word_character(char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_';
}

int space_length(const char *at, const char *end) {
    if (at == end) return 0;
    if ((unsigned char)*at < 0x80) return *at == ' ' || (*at >= '\t' && *at <= '\r');
    return match_any(at, end,
                     "\u00a0 \u2002 \u2003 \u2007 \u2009 \u200a \u200b \u202f \u2060 \ufeff");
}

static int measure_latex_space(const char *at, const char *end) {
    if (end - at > 1 && *at == '&') return at[1] != '['; /* alignment, but not a Rust slice */
    if (at == end || (*at != '\\' && *at != '{' && *at != '$' && *at != '~')) return 0;
    if (*at == '\\' && space_length(at + 1, end)) return 1;
    return match_any(at, end,
                     "$ ~ {} \\, \\; \\: \\! \\\\ \\( \\) \\[ \\] \\quad \\qquad \\left \\right "
                     "\\bigl \\bigr \\Bigl \\Bigr \\big \\Big \\allowbreak \\displaystyle "
                     "\\mathrm \\mathtt \\texttt");
}

const char *scanner_find_token(const Scanner *in, const char *at) {
    for (;;) {
        int length = space_length(at, in->end);
        if (!length && in->skips_latex) length = measure_latex_space(at, in->end);
        if (!length) return at;
        at += length;
    }
}

bool scanner_at_end(Scanner *in) {
    in->at = scanner_find_token(in, in->at);
    return in->at == in->end;
}

char scanner_peek(Scanner *in) { return scanner_at_end(in) ? '\0' : *in->at; }

bool scanner_take(Scanner *in, const char *token) {
    if (scanner_peek(in) != *token) return false;
    size_t length = strlen(token);
    if (length > (size_t)(in->end - in->at) || memcmp(in->at, token, length) != 0) return false;
    in->at += length;
    return true;
}

bool scanner_take_any(Scanner *in, const char *tokens) {
    int length = scanner_at_end(in) ? 0 : match_any(in->at, in->end, tokens);
    in->at += length;
    return length;
}

bool scanner_take_word(Scanner *in, const char *word) {
    const char *start = scanner_find_token(in, in->at);
    if (scanner_take(in, word) && scanner_find_word_end(in) == in->at) return true;
    in->at = start;
    return false;
}

bool scanner_take_minus(Scanner *in) {
    if ((signed char)scanner_peek(in) >= 0) return scanner_take(in, "-");
    return scanner_take_any(in, "\u2212 \u2010 \u2011 \u2012 \u2013 \u2014 \ufe63 \uff0d");
}

bool scanner_take_times(Scanner *in) {
    char next = scanner_peek(in);
    if ((signed char)next < 0) return scanner_take_any(in, "\u00b7 \u00d7 \u22c5 \u2219 \u2217");
    if (next != '\\' && next != '{') return scanner_take(in, "*");
    return scanner_take_any(in, "\\cdot \\times {\\cdot} {\\times}");
}

int scanner_take_superscript(Scanner *in) {
    static const char digits[][4] = {"\u2070", "\u00b9", "\u00b2", "\u00b3", "\u2074",
                                     "\u2075", "\u2076", "\u2077", "\u2078", "\u2079"};
    int value = -1;
    if ((signed char)scanner_peek(in) >= 0) return value;
    for (int digit = 0; digit < COUNT_OF(digits) && in->at < in->end; digit++) {
        int length = match_any(in->at, in->end, digits[digit]);
        if (!length) continue;
        in->at += length;
        value = MIN(10 * MAX(value, 0) + digit, 1000000);
        digit = -1;
    }
    return value;
}

const char *scanner_find_word_end(const Scanner *in) {
    const char *at = in->at;
    while (at < in->end && is_word_character(*at)) at++;
    return at;
}

static bool is_continuation_byte(char byte) { return (byte & 0xc0) == 0x80; }

void scanner_throw_expected(const Scanner *in, const char *expected) {
    const char *source_end = in->source.bytes + in->source.length;
    int line = 1, column = 1;
    for (const char *at = in->source.bytes; at < in->at; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + !is_continuation_byte(*at);
    }
    bool is_multiline = memchr(in->source.bytes, '\n', (size_t)in->source.length);
    const char *prefix = is_multiline ? format_string(in->context, "line %d, ", line) : "";
    if (in->at == source_end) scanner_throw_invalid(in, "%s is missing at the end", expected);
    if (in->at == in->end)
        scanner_throw_invalid(in, "%s is missing at %scharacter %d", expected, prefix, column);
    Scanner rest = *in;
    rest.at += *in->at == '\\';
    const char *stop = MAX(scanner_find_word_end(&rest), in->at + 1);
    if (stop - in->at > 24) stop = in->at + 24;
    while (stop < in->end && stop - in->at < 4 && is_continuation_byte(*stop)) stop++;
    scanner_throw_invalid(in, "`%.*s` at %scharacter %d should be %s", (int)(stop - in->at), in->at,
                          prefix, column, expected);
}
