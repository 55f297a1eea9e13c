#include "report/latex_text.h"

#include <string.h>

static constexpr int MAX_GLYPH_WIDTH = 90;
static constexpr int MAX_WORD_WIDTH = 1000;
static constexpr uint32_t TAU_BAR = 0x110000; /* not a code point: tau and a combining macron */

static const struct {
    uint32_t code_point;
    const char *latex;
} spellings[] = {
    // clang-format off
    {'\\', "\\textbackslash{}"}, {'~', "\\textasciitilde{}"}, {'^', "\\textasciicircum{}"},
    {'<', "\\textless{}"}, {'>', "\\textgreater{}"}, {'|', "\\textbar{}"}, {'"', "\\texttt{\"}"},
    {'#', "\\#"}, {'$', "\\$"}, {'%', "\\%"}, {'&', "\\&"}, {'_', "\\_"}, {'{', "\\{"}, {'}', "\\}"},
    /* Unbraced, these would continue the row break before them, or form a ligature. */
    {'[', "{[}"}, {'*', "{*}"}, {'`', "{`}"},
    {U'\u00a0', "~"}, {U'\u2009', "\\,"}, {U'\u202f', "\\,"}, {U'–', "{--}"}, {U'—', "{---}"},
    {U'‘', "{`}"}, {U'’', "{'}"}, {U'“', "{``}"}, {U'”', "{''}"}, {U'…', "$\\cdots$"},
    {U'±', "$\\pm$"}, {U'×', "$\\times$"}, {U'÷', "$\\div$"}, {U'−', "$-$"}, {U'·', "$\\cdot$"},
    {U'≤', "$\\le$"}, {U'≥', "$\\ge$"}, {U'≠', "$\\ne$"}, {U'≈', "$\\approx$"},
    {U'≡', "$\\equiv$"}, {U'√', "$\\surd$"}, {U'∞', "$\\infty$"}, {U'→', "$\\to$"},
    {U'²', "$^2$"}, {U'³', "$^3$"}, {U'°', "$^\\circ$"}, {U'µ', "$\\mu$"}, {U'Δ', "$\\Delta$"},
    {U'Σ', "$\\Sigma$"}, {U'Φ', "$\\Phi$"}, {U'Ω', "$\\Omega$"}, {TAU_BAR, "$\\bar\\tau$"},
    // clang-format on
};

/* From U+03B1. */
static const char *const greek_letters[] = {
    "\\alpha",  "\\beta", "\\gamma", "\\delta",    "\\varepsilon", "\\zeta", "\\eta",
    "\\theta",  "\\iota", "\\kappa", "\\lambda",   "\\mu",         "\\nu",   "\\xi",
    "o",        "\\pi",   "\\rho",   "\\varsigma", "\\sigma",      "\\tau",  "\\upsilon",
    "\\varphi", "\\chi",  "\\psi",   "\\omega"};

/* Returns the code point at *cursor, and advances *cursor past it. */
static uint32_t read_code_point(const char **cursor) {
    const unsigned char *byte = (const unsigned char *)*cursor;
    uint32_t code_point = *byte++;
    int length = 1 + (code_point >= 0xc0) + (code_point >= 0xe0) + (code_point >= 0xf0);
    if (length > 1) code_point &= 0xffu >> (length + 1);
    for (; length > 1 && *byte >> 6 == 2; length--) code_point = code_point << 6 | (*byte++ & 0x3f);
    if (length > 1 || code_point > 0x10ffff) code_point = 0xfffd;
    bool is_tau_bar = code_point == U'τ' && byte[0] == 0xcc && byte[1] == 0x84;
    *cursor = (const char *)byte + 2 * is_tau_bar;
    return is_tau_bar ? TAU_BAR : code_point;
}

/* Returns nullptr if `code_point` is not in `spellings`. */
static const char *find_spelling(uint32_t code_point) {
    for (int i = 0; i < COUNT_OF(spellings); i++)
        if (spellings[i].code_point == code_point) return spellings[i].latex;
    return nullptr;
}

static bool is_greek_letter(uint32_t code_point) {
    return code_point >= U'α' && code_point <= U'ω';
}

/* Returns whether LaTeX's default font encoding, OT1, can compose this letter. */
static bool is_accented_letter(uint32_t code_point) {
    for (const char *missing = "ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų"; *missing;)
        if (read_code_point(&missing) == code_point) return false;
    return code_point >= U'À' && code_point <= U'ž';
}

static int get_width(uint32_t code_point) {
    if (code_point >= 0x80) {
        bool has_glyph = find_spelling(code_point) || is_greek_letter(code_point) ||
                         is_accented_letter(code_point);
        return has_glyph ? MAX_GLYPH_WIDTH + 10 : 550;
    }
    if (code_point <= ' ' || strchr("fijl.,:;!'-[]", (int)code_point)) return 31;
    if (strchr("rstI()", (int)code_point)) return 34;
    if (strchr("mMW%#", (int)code_point)) return MAX_GLYPH_WIDTH;
    if (code_point >= '0' && code_point <= '9') return LATEX_DIGIT_WIDTH;
    return code_point >= 'a' && code_point <= 'z' && code_point != 'w' ? 48 : 68;
}

void latex_write_text(Text *latex, const char *start, const char *end) {
    while (start < end) {
        uint32_t code_point = read_code_point(&start);
        const char *spelling = find_spelling(code_point);
        if (spelling)
            text_add(latex, "%s", spelling);
        else if (code_point < ' ' || code_point == 0x7f)
            text_add(latex, " ");
        else if (code_point == '-' && *start == '-')
            text_add(latex, "{-}");
        else if (code_point < 0x80)
            text_add(latex, "%c", (int)code_point);
        else if (is_accented_letter(code_point))
            text_add(latex, "%c%c", (int)(0xc0 | code_point >> 6),
                     (int)(0x80 | (code_point & 0x3f)));
        else if (is_greek_letter(code_point))
            text_add(latex, "$%s$", greek_letters[code_point - U'α']);
        else
            text_add(latex, "{[}U+%04X]", (unsigned)code_point);
    }
}

void latex_write_paragraph(Text *latex, const char *start, const char *end) {
    /* TeX reads a line into a buffer of fixed size. */
    constexpr int MAX_SOURCE_LINE_BYTES = 4000;
    int source_line_start = latex->length;
    while (start < end) {
        const char *line_end = MIN(end, latex_find_line_end(start, MAX_WORD_WIDTH));
        latex_write_text(latex, start, line_end);
        if (line_end < end && line_end[-1] != ' ') text_add(latex, "\\allowbreak{}");
        if (latex->length - source_line_start > MAX_SOURCE_LINE_BYTES) {
            text_add(latex, "%%\n");
            source_line_start = latex->length;
        }
        start = line_end;
    }
}

int latex_measure_text(const char *text, int max_width) {
    int width = 0;
    while (*text && width < max_width) width += get_width(read_code_point(&text));
    return MIN(width, max_width);
}

const char *latex_find_line_end(const char *text, int max_width) {
    const char *end = text, *after_space = nullptr;
    for (int width = 0; *end;) {
        const char *next = end;
        width += get_width(read_code_point(&next));
        if (width > max_width && end > text) {
            if (*end == ' ') return next;
            return after_space ? after_space : end;
        }
        if (*end == ' ') after_space = next;
        end = next;
    }
    return end;
}
