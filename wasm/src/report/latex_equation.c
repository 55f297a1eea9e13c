#include "report/latex_equation.h"

#include <stdlib.h>
#include <string.h>

#include "input/chain_rules.h"
#include "report/notation.h"
#include "support/error.h"
#include "support/text.h"

/* How much fits one line, in a scalar's digits and in bytes of the terms' source. */
typedef struct {
    size_t digit_count, source_bytes;
} LineLimits;

/* By scalar count: the wide left side of a pair leaves less room. */
static const LineLimits LINE_LIMITS[MAX_SCALARS] = {{60, 110}, {50, 80}};

static void write_scalar(Text *text, const char *name, const Integer *scalar, size_t line_digits) {
    const char *digits = integer_decimal(text->context, scalar);
    text_add(text, "%s ={}& ", name);
    for (; strlen(digits) > line_digits; digits += line_digits)
        text_add(text, "%.*s \\\\\n& ", (int)line_digits, digits);
    text_add(text, "%s \\\\\n", digits);
}

static void write_terms(Text *text, const NotationExpression *sum, size_t max_line_bytes) {
    if (!sum->piece_count) text_add(text, "%s", sum->text);
    size_t line_bytes = 0;
    for (int i = 0; i < sum->piece_count; i++) {
        const char *piece = sum->pieces[i].text;
        if (line_bytes + strlen(piece) > max_line_bytes) {
            text_add(text, " \\\\\n& ");
            line_bytes = 0;
        }
        text_add(text, "%s", piece);
        line_bytes += strlen(piece);
    }
}

/* Defines the tau-adic digits that occur in the chain. */
static void write_definitions(Text *text, const Notation *notation) {
    const DigitSet *digits = &notation->class->digits;
    bool *is_used = ALLOCATE_ZEROED(text->context, bool, digits_get_max(*digits) + 1);
    for (int i = 0; i < notation->chain->length; i++)
        for (int scalar = 0; scalar < MAX_SCALARS; scalar++)
            is_used[abs(notation->chain->terms[i].digit[scalar])] = true;
    for (int i = 1; digits->element && i < digits->count; i++)
        if (is_used[digits->value[i]])
            text_add(text, " \\\\\n& %s", notation_write_definition(notation, i));
}

const char *latex_write_equation(Context *context, const Result *result) {
    if (result->is_program)
        throw_invalid_argument(context, "language",
                               "a straight-line program has no sum of terms; export it as code");
    const KoblitzCurve *curve = &result->config->koblitz;
    Notation notation = {context, NOTATION_LATEX, &result->class, &result->chain};
    NotationExpression sum = notation_write_sum(&notation);
    const char *names[MAX_SCALARS] = {result->class.scalar_count == 2 ? "n" : "k", "m"};
    LineLimits limits = LINE_LIMITS[result->class.scalar_count == 2];
    Text text = {.context = context};
    text_add(&text, "{\\allowdisplaybreaks\n\\begin{align*}\n");
    for (int i = 0; i < MAX_SCALARS && i < result->class.scalar_count; i++)
        write_scalar(&text, names[i], &result->scalars->value[i], limits.digit_count);
    text_add(&text, "%s& ", notation_write_left_side(&notation, &sum, names));
    write_terms(&text, &sum, limits.source_bytes);
    if (!bases_are_integers(&result->class.bases))
        text_add(&text, " \\\\\n& \\pmod{%s\\tau^{%d} - 1%s}", curve->whole_group ? "" : "(",
                 curve->degree, curve->whole_group ? "" : ")/(\\tau - 1)");
    write_definitions(&text, &notation);
    ChainRules rules = result_get_rules(result);
    const char *clauses = chain_rules_format(context, &rules, false);
    text_add(&text, "\n\\end{align*}}%s%s\n", *clauses ? " %" : "", clauses);
    return text.bytes;
}
