#include "report/notation.h"

#include <stdlib.h>

#include "support/text.h"

static bool is_latex(const Notation *notation) { return notation->format == NOTATION_LATEX; }
static bool is_pair(const Notation *notation) { return notation->class->scalar_count == 2; }

static const char *get_product_sign(const Notation *notation) {
    return is_latex(notation) ? "{\\cdot}" : "*";
}

static const char *format_base(const Notation *notation, Base base) {
    const char *name = base_get_name(base);
    if (!is_latex(notation) || base_is_integer(base)) return name;
    return base_equals(base, BASE_TAU_BAR) ? "\\bar\\tau"
                                           : format_string(notation->context, "\\%s", name);
}

/* Returns whether a bare `base` in a term could be read back as a digit, or as a part of one. A 3
 * is read as a tripling, unless it `leads` other factors. */
static bool resembles_digit(const Notation *notation, Base base, bool leads) {
    if (!base_is_integer(base)) return false;
    DigitSet digits = notation->class->digits;
    for (int i = 1; i < digits.count; i++)
        if (digits.value[i] % base.integer == 0) return true;
    return base.integer > 3 || (base.integer == 3 && leads);
}

/* Returns the powers of `term` over those of `divisor`, which may be nullptr; "" for 1. They show
 * an exponent of 1 where that resembles a digit, which the multiplier of a bracket never does. */
static const char *format_powers(const Notation *notation, const Term *term, const Term *divisor,
                                 bool multiplies_bracket) {
    const Bases *bases = &notation->class->bases;
    const char *separator =
        is_latex(notation) && !bases_are_integers(bases) ? "\\," : get_product_sign(notation);
    Text text = {.context = notation->context};
    int exponents[MAX_BASES], last = 0;
    for (int i = 0; i < bases->count; i++) {
        exponents[i] = term->exponent[i] - (divisor ? divisor->exponent[i] : 0);
        if (exponents[i]) last = i;
    }
    for (int i = 0; i < bases->count; i++) {
        int exponent = exponents[i];
        if (!exponent) continue;
        bool shows_one = !multiplies_bracket &&
                         resembles_digit(notation, bases->value[i], !text.length && i < last);
        text_add(&text, "%s%s", text.length ? separator : "",
                 format_base(notation, bases->value[i]));
        if (exponent > 1 || shows_one)
            text_add(&text, is_latex(notation) ? "^{%d}" : "^%d", exponent);
    }
    return text_of(&text);
}

/* Returns "" for 1. */
static const char *format_magnitude(const Notation *notation, int digit) {
    if (abs(digit) == 1) return "";
    bool is_element = is_latex(notation) && !bases_are_integers(&notation->class->bases);
    return format_string(notation->context, is_element ? "\\alpha_{%d}" : "%d", abs(digit));
}

/* Returns whether `term` is subtracted. In text, a pair's digits carry their own signs. */
static bool is_subtracted(const Notation *notation, const Term *term) {
    if (is_pair(notation) && !is_latex(notation)) return false;
    return (term->digit[0] ? term->digit[0] : term->digit[1]) < 0;
}

static const char *format_sign(const Notation *notation, int term_index) {
    bool is_minus = is_subtracted(notation, &notation->chain->terms[term_index]);
    if (!term_index) return is_minus ? "-" : "";
    if (is_latex(notation)) return is_minus ? "{}-" : "{}+";
    return is_minus ? " - " : " + ";
}

/* Returns what `term` adds, without format_sign: "3P" or "(P-Q)", and in text "3" or "(1,-1)". */
static const char *format_addend(const Notation *notation, const Term *term) {
    Context *context = notation->context;
    int first = term->digit[0], second = term->digit[1];
    if (!is_latex(notation))
        return is_pair(notation) ? format_string(context, "(%d,%d)", first, second)
                                 : format_string(context, "%d", abs(first));
    if (first && second)
        return format_string(context, "(%sP%c%sQ)", format_magnitude(notation, first),
                             (first < 0) == (second < 0) ? '+' : '-',
                             format_magnitude(notation, second));
    return format_string(context, "%s%c", format_magnitude(notation, first + second),
                         first ? 'P' : 'Q');
}

static const char *format_term(const Notation *notation, const Term *term) {
    const char *powers = format_powers(notation, term, nullptr, false);
    if (is_pair(notation) && is_latex(notation))
        return format_string(notation->context, "%s\\,%s", powers, format_addend(notation, term));
    const char *digit = is_pair(notation) ? format_addend(notation, term)
                                          : format_magnitude(notation, term->digit[0]);
    if (!*digit) return *powers ? powers : "1";
    return format_string(notation->context, "%s%s%s", digit,
                         *powers ? get_product_sign(notation) : "", powers);
}

static NotationExpression join_pieces(const Notation *notation, NotationPiece *pieces,
                                      int piece_count, bool is_point) {
    Text text = {.context = notation->context};
    for (int i = 0; i < piece_count; i++) text_add(&text, "%s", pieces[i].text);
    if (!piece_count) text_add(&text, is_point ? "\\mathcal{O}" : "0");
    return (NotationExpression){pieces, piece_count, text.bytes, is_point};
}

NotationExpression notation_write_sum(const Notation *notation) {
    const Chain *chain = notation->chain;
    NotationPiece *pieces = ALLOCATE(notation->context, NotationPiece, chain->length);
    for (int i = 0; i < chain->length; i++)
        pieces[i] =
            (NotationPiece){i, format_string(notation->context, "%s%s", format_sign(notation, i),
                                             format_term(notation, &chain->terms[i]))};
    return join_pieces(notation, pieces, chain->length, is_latex(notation) && is_pair(notation));
}

bool notation_has_horner_form(const Notation *notation) {
    Evaluation evaluation = notation->class->evaluation;
    const Term *terms = notation->chain->terms;
    for (int i = 1; i < notation->chain->length; i++)
        for (int base = 0; base < MAX_BASES; base++)
            if (terms[i].exponent[base] > terms[i - 1].exponent[base]) return false;
    return evaluation != EVALUATION_LADDER && evaluation != EVALUATION_NONE;
}

NotationExpression notation_write_horner(const Notation *notation) {
    assert(notation_has_horner_form(notation));
    Context *context = notation->context;
    int term_count = notation->chain->length;
    /* The multiplications grow leftward from the middle, and the addends rightward. */
    NotationPiece *addends = ALLOCATE(context, NotationPiece, 2 * term_count) + term_count;
    NotationPiece *first = addends;
    for (int i = 0; i < term_count; i++) {
        const Term *term = &notation->chain->terms[i];
        const char *factor =
            format_powers(notation, term, i + 1 < term_count ? term + 1 : nullptr, i > 0);
        const char *addend = format_addend(notation, term);
        bool is_numeral = is_latex(notation) && *addend >= '0' && *addend <= '9';
        bool is_bracketed = *factor && (i || is_subtracted(notation, term) || is_numeral);
        const char *product = !is_latex(notation) ? "*" : is_bracketed ? "" : "\\,";
        if (*factor)
            *--first = (NotationPiece){
                i, format_string(context, "%s%s%s", factor, product, is_bracketed ? "(" : "")};
        addends[i] = (NotationPiece){i, format_string(context, "%s%s%s", format_sign(notation, i),
                                                      addend, is_bracketed ? ")" : "")};
    }
    return join_pieces(notation, first, (int)(addends - first) + term_count, is_latex(notation));
}

const char *notation_write_left_side(const Notation *notation, const NotationExpression *expression,
                                     const char *const *scalars) {
    Context *context = notation->context;
    if (is_pair(notation))
        return format_string(context,
                             expression->is_point ? "[%s]P+[%s]Q={}" : "(%s,%s) = ", scalars[0],
                             scalars[1]);
    if (expression->is_point) return format_string(context, "[%s]P={}", scalars[0]);
    const char *relation = bases_are_integers(&notation->class->bases) ? "={}" : "\\equiv{}";
    return format_string(context, "%s%s", scalars[0], is_latex(notation) ? relation : " = ");
}

const char *notation_write_definition(const Notation *notation, int digit_index) {
    const DigitSet *digits = &notation->class->digits;
    assert(digits->element && digit_index < digits->count);
    const int *element = digits->element[digit_index];
    Text text = {.context = notation->context};
    text_add(&text, is_latex(notation) ? "\\alpha_{%d}=%d" : "digit %d = %d",
             digits->value[digit_index], element[0]);
    if (element[1]) {
        text_add(&text, is_latex(notation) ? "%c" : " %c ", element[1] < 0 ? '-' : '+');
        if (abs(element[1]) > 1)
            text_add(&text, is_latex(notation) ? "%d" : "%d*", abs(element[1]));
        text_add(&text, "%s", format_base(notation, BASE_TAU));
    }
    return text.bytes;
}
