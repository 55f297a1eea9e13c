#include "input/custom_chain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/chain_expression.h"
#include "input/chain_reading.h"
#include "input/chain_value.h"
#include "input/custom_program.h"
#include "input/scalar.h"
#include "input/step_list.h"
#include "methods/koblitz/tau_window.h"
#include "support/budget.h"

/* Sets rules->digits to the window, stated or narrowest, in which `draft` gives the scalars. */
static void resolve_tau_adic(Context *context, const Result *result, ChainDraft *draft,
                             ChainRules *rules) {
    const KoblitzCurve *curve = &result->config->koblitz;
    if (!curve->degree)
        throw_invalid_at(context, draft->location, "a chain in tau needs a Koblitz `curve`");
    draft->bases = KOBLITZ_BASES;
    chain_draft_fix_digits(context, draft, nullptr);
    int largest = rules->digits.count ? digits_get_max(rules->digits) : 1;
    for (int i = 0; i < MAX_SCALARS * draft->length; i++) {
        int digit = abs(draft->terms[i / MAX_SCALARS].term.digit[i % MAX_SCALARS]);
        if (digit && digit % 2 == 0)
            throw_invalid_at(context, draft->location, "a tau-adic digit is odd, not %d", digit);
        largest = MAX(largest, digit);
    }
    int width = MAX(rules->width, tau_window_get_width(largest));
    int max_width = rules->width || largest == 1 ? width : MAX_WIDTH;
    const Kleinian *values;
    do {
        budget_charge(context, 20 << width);
        rules->digits = tau_window_digits(context, ring_of(context, curve), width);
        values = chain_draft_evaluate(context, draft, rules->digits, curve->mu);
    } while (width++ < max_width && !values_match_scalars(context, values, result->scalars, curve));
    check_chain_values(context, values, result->scalars, curve, draft->location);
}

static bool has_powers(const ChainDraft *draft) {
    for (int i = 0; i < draft->length; i++)
        for (int b = 0; b < MAX_BASES; b++)
            if (draft->terms[i].term.exponent[b]) return true;
    return false;
}

void custom_chain_read_terms(Context *context, Result *result, ChainDraft draft, ChainRules rules) {
    bool is_tau_adic = !bases_are_integers(&draft.bases);
    if (!is_tau_adic) {
        const Kleinian *values = chain_draft_evaluate(context, &draft, digits_get_unit(), 0);
        bool needs_tau = rules.width || rules.evaluation == EVALUATION_LADDER;
        if (needs_tau && has_powers(&draft))
            throw_invalid_at(context, draft.location,
                             "only a chain in tau has a width or a ladder");
        /* With no base in sight, the terms may be those of a scalar that was reduced. */
        is_tau_adic =
            needs_tau ||
            (result->config->koblitz.degree && !has_powers(&draft) && draft.length <= MAX_SCALARS &&
             !values_match_scalars(context, values, result->scalars, nullptr));
        if (!is_tau_adic)
            check_chain_values(context, values, result->scalars, nullptr, draft.location);
    }
    if (is_tau_adic)
        resolve_tau_adic(context, result, &draft, &rules);
    else if (rules.digits.count)
        chain_draft_fix_digits(context, &draft, &rules.digits);
    chain_draft_price(context, result, &draft, &rules);
}

static void reverse_exponents(ChainDraft *draft, int digit_count) {
    for (int i = 0; i < draft->length; i++) {
        uint16_t *exponent = &draft->terms[i].term.exponent[0];
        *exponent = (uint16_t)(digit_count - 1 - *exponent);
    }
}

void custom_chain_read_digits(Context *context, Result *result, ChainDraft draft, int digit_count) {
    if (digit_count > EXPRESSION_BITS)
        throw_limit_exceeded_at(context, draft.location, "an array may have %d digits at most",
                                EXPRESSION_BITS);
    const Kleinian *ascending = chain_draft_evaluate(context, &draft, digits_get_unit(), 0);
    if (!values_match_scalars(context, ascending, result->scalars, nullptr)) {
        reverse_exponents(&draft, digit_count);
        const Kleinian *descending = chain_draft_evaluate(context, &draft, digits_get_unit(), 0);
        if (!values_match_scalars(context, descending, result->scalars, nullptr))
            throw_invalid_at(context, draft.location,
                             "the digits give %.100s from the left and %.100s from the right, and "
                             "neither order matches the scalar",
                             integer_decimal(context, &descending->r0),
                             integer_decimal(context, &ascending->r0));
    }
    chain_draft_price(context, result, &draft, &(ChainRules){});
}

static void read_digit_array(Scanner *in, Result *result) {
    ChainDraft draft = chain_draft_create(in->source.location);
    int count = 0;
    for (; !scanner_take(in, "]") && count <= EXPRESSION_BITS; count++) {
        if (scanner_at_end(in)) scanner_throw_expected(in, "a closing bracket");
        int sign = scanner_take_minus(in) ? -1 : 1;
        if (sign > 0) scanner_take(in, "+");
        int64_t digit = numeral_read_small(in);
        if (digit > MAX_DIGIT) scanner_throw_invalid(in, "a digit passes %d", MAX_DIGIT);
        chain_draft_append(in->context, &draft, (DraftTerm){{{sign * digit}, {count}}});
        scanner_take(in, ",");
    }
    scanner_take(in, ";");
    if (count <= EXPRESSION_BITS && !scanner_at_end(in))
        scanner_throw_expected(in, "removed: the array has ended");
    custom_chain_read_digits(in->context, result, draft, count);
}

/* Returns the side of an equation that starts at the cursor, and moves the cursor past its relation
 * sign, or to nullptr after the last side. */
static Scanner take_side(Scanner *in) {
    Scanner side = *in;
    for (const char *at = in->at; at < in->end; at++) {
        if (*at != '=' && *at != '\\' && *at != "\u2261"[0]) continue;
        Scanner sign = *in;
        sign.at = at;
        sign.skips_latex = false;
        if (!scanner_take_any(&sign, "= \\equiv \u2261")) continue;
        side.end = at;
        in->at = sign.at;
        return side;
    }
    in->at = nullptr;
    return side;
}

/* Returns whether `side` only names the result: 31, k, 13P or [n]P + [m]Q, also at the start of a
 * LaTeX environment. */
static bool is_label(Scanner side) {
    if (scanner_take_any(&side, "[ {\\allowdisplaybreaks \\begin")) return true;
    scanner_take_minus(&side);
    while (isalnum((unsigned char)scanner_peek(&side)) && *side.at != 'x') side.at++;
    scanner_take(&side, ".");
    return scanner_at_end(&side);
}

/* Throws if `side` is arithmetic whose value is not the scalar. */
static void check_side(const Scanner *side, const Scalars *scalars) {
    SourceText text = {side->at, (int)(side->end - side->at), side->source.location};
    Integer value;
    Spelling spelling;
    Error error;
    budget_charge(side->context, 2000);
    if (scalars->count == 1 &&
        scalar_try_parse(side->context, &value, &spelling, text, (ScalarFormat){10}, &error) &&
        integer_compare(&value, &scalars->value[0]))
        scanner_throw_invalid(side, "one side of the equation is %.100s, but the scalar is %.100s",
                              integer_decimal(side->context, &value),
                              integer_decimal(side->context, &scalars->value[0]));
}

/* Returns the side that holds the chain: the last one that is no label, or else the last one. */
static Scanner find_chain_side(const Scanner *in, const Scalars *scalars) {
    Scanner rest = *in, chosen = take_side(&rest);
    while (rest.at) {
        Scanner side = take_side(&rest);
        bool keeps_chosen = scalars->count == 1 && is_label(side) && !is_label(chosen);
        check_side(keeps_chosen ? &side : &chosen, scalars);
        if (!keeps_chosen) chosen = side;
    }
    return chosen;
}

/* Ends the text before the modulus and the definitions that follow an exported equation. */
static void cut_latex_trailer(Scanner *in) {
    Scanner rest = *in;
    rest.skips_latex = false;
    for (const char *at = in->at; at < in->end; at++) {
        rest.at = at;
        if (*at == '\\' && scanner_take_any(&rest, "\\pmod \\end{")) in->end = at;
    }
}

void custom_chain_read_text(Context *context, Result *result, SourceText text) {
    Scanner in = scanner_open(context, text, 10);
    if (scanner_at_end(&in)) scanner_throw_invalid(&in, "the chain is empty");
    if (is_step_list(in)) {
        step_list_read(&in, result);
    } else if (is_custom_program(in)) {
        custom_program_read(&in, result);
    } else if (!memchr(text.bytes, '=', (size_t)text.length) && scanner_take(&in, "[")) {
        read_digit_array(&in, result);
    } else {
        in.skips_latex = true;
        cut_latex_trailer(&in);
        in = find_chain_side(&in, result->scalars);
        ChainDraft draft = chain_expression_read(&in, result->scalars->count);
        /* An exported equation has its clauses in a comment at its end. */
        const char *end = text.bytes + text.length;
        const char *comment = memchr(in.end, '%', (size_t)(end - in.end));
        if (comment && scanner_at_end(&in)) {
            in.at = comment + 1;
            in.end = end;
        }
        custom_chain_read_terms(context, result, draft, chain_rules_read(&in));
    }
}
