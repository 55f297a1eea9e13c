#include "input/chain_rules.h"

#include <ctype.h>

#include "input/numeral.h"
#include "methods/koblitz/tau_window.h"
#include "support/text.h"

static const struct {
    char text[20];
    Evaluation evaluation;
    Pairing pairing;
} phrases[] = {{"right-to-left order", EVALUATION_RIGHT_TO_LEFT},
               {"a ladder", EVALUATION_LADDER},
               {"no evaluation", EVALUATION_NONE},
               {"a joint table", .pairing = PAIRING_JOINT},
               {"interleaving", .pairing = PAIRING_INTERLEAVED},
               {"one for each point", .pairing = PAIRING_SEPARATE}};

ChainRules result_get_rules(const Result *result) {
    const ChainClass *class = &result->class;
    ChainRules rules = {class->digits};
    if (class->digits.element) rules.width = tau_window_get_width(digits_get_max(class->digits));
    if (class->evaluation != EVALUATION_INTERLEAVED) rules.evaluation = class->evaluation;
    if (class->scalar_count == 2 && (!rules.evaluation || rules.evaluation == EVALUATION_LADDER))
        rules.pairing = result->has_separate_ladders ? PAIRING_SEPARATE
                        : class->joint_table         ? PAIRING_JOINT
                                                     : PAIRING_INTERLEAVED;
    return rules;
}

static void skip_punctuation(Scanner *in) {
    while (scanner_take_any(in, ", { } \\{ \\} \\textrm \\text")) continue;
}

static int read_bounded(Scanner *in, const char *name, int minimum, int maximum) {
    skip_punctuation(in);
    int64_t value = numeral_read_small(in);
    if (value < minimum || value > maximum)
        scanner_throw_invalid(in, "a %s must be from %d to %d", name, minimum, maximum);
    skip_punctuation(in);
    return (int)value;
}

/* Reads a list in which `...` stands for the odd numbers between its neighbours. */
static DigitSet read_digits(Scanner *in) {
    int *values = ALLOCATE(in->context, int, MAX_DIGIT), count = 0;
    for (bool is_range = false, has_next = true; has_next;) {
        int last = read_bounded(in, "digit", count ? values[count - 1] + 1 : 1, MAX_DIGIT);
        for (int odd = is_range ? (values[count - 1] + 1) | 1 : last; odd < last; odd += 2)
            values[count++] = odd;
        values[count++] = last;
        is_range = scanner_take_any(in, "... \u2026 \\ldots \\dots");
        has_next = is_range || isdigit((unsigned char)scanner_peek(in));
    }
    return digits_create(in->context, values, count);
}

static bool take_phrase(Scanner *in, ChainRules *rules) {
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        if (!scanner_take(in, phrases[i].text)) continue;
        if (phrases[i].pairing)
            rules->pairing = phrases[i].pairing;
        else
            rules->evaluation = phrases[i].evaluation;
        return true;
    }
    return false;
}

ChainRules chain_rules_read(Scanner *in) {
    ChainRules rules = {};
    bool has_clauses = scanner_take_any(in, "with \\textrm{with");
    while (has_clauses) {
        skip_punctuation(in);
        if (!rules.digits.count && scanner_take(in, "digits"))
            rules.digits = read_digits(in);
        else if (scanner_take(in, "width"))
            rules.width = read_bounded(in, "width", 2, MAX_WIDTH);
        else if (!take_phrase(in, &rules))
            break;
    }
    Scanner rest = *in;
    scanner_take(&rest, "."); /* the end of a sentence */
    if (!scanner_at_end(&rest))
        scanner_throw_expected(in, has_clauses
                                       ? "a clause such as `digits {1, 3}` or `a joint table`"
                                       : "a sign such as +, - or *");
    return rules;
}

static const char *format_digits(Context *context, DigitSet digits, bool is_latex) {
    bool is_range = digits.count > 5;
    for (int i = 0; i < digits.count; i++) is_range &= digits.value[i] == 2 * i + 1;
    if (!is_range) return format_integers(context, digits.value, digits.count);
    return format_string(context, "1, 3, %s, %d", is_latex ? "\\ldots" : "...",
                         digits_get_max(digits));
}

static void add_clause(Text *text, const char *clause, bool is_latex) {
    if (text->length)
        text_add(text, is_latex ? ",\\ \\textrm{%s}" : ", %s", clause);
    else
        text_add(text, is_latex ? "\\ \\textrm{with %s}" : " with %s", clause);
}

const char *chain_rules_format(Context *context, const ChainRules *rules, bool is_latex) {
    Text text = {.context = context};
    if (rules->width > 2) {
        add_clause(&text, format_string(context, "width %d", rules->width), is_latex);
    } else if (rules->digits.count > 1) {
        add_clause(&text, "digits", is_latex);
        text_add(&text, is_latex ? "\\ \\{%s\\}" : " {%s}",
                 format_digits(context, rules->digits, is_latex));
    }
    for (int i = 0; i < COUNT_OF(phrases); i++)
        if (phrases[i].pairing ? phrases[i].pairing == rules->pairing
                               : phrases[i].evaluation == rules->evaluation)
            add_clause(&text, phrases[i].text, is_latex);
    return text_of(&text);
}
