/* The tau-adic non-adjacent form, with windows; a pair is interleaved. */
#include "methods/koblitz/dividend.h"
#include "methods/koblitz/tau_window.h"
#include "methods/pair/merge.h"
#include "support/budget.h"
#include "support/text.h"

enum { WIDTH };

static void prepare(Context *context, Recoder *recoder) {
    const Ring *ring = ring_of(context, &recoder->config->koblitz);
    int width = (int)recoder->options[WIDTH].integer;
    recoder->state = (void *)ring;
    recoder_set_class(context, recoder, KOBLITZ_BASES, tau_window_digits(context, ring, width),
                      recoder->scalar_count == 1 ? EVALUATION_HORNER : EVALUATION_INTERLEAVED,
                      &tau_window_rules);
    if (width > 2) recoder->label = format_string(context, "tau-NAF, width %d", width);
}

static void expand(Context *context, const Recoder *recoder, Chain *chain, const Integer *scalar) {
    const Ring *ring = recoder->state;
    int width = (int)recoder->options[WIDTH].integer;
    const DigitSet digits = recoder->cost_table->class.digits;
    const int mu = ring->mu, steps_a_word = WORD_PLACES - width + 1;
    Dividend x;
    dividend_start(&x, ring, scalar);
    chain_reserve(context, chain, ring->degree / width + 4);
    for (int exponent = 0; !dividend_is_zero(&x);) {
        QuadraticElement low = dividend_look(&x, TAU, WORD_PLACES);
        for (int end = exponent + steps_a_word; exponent < end; exponent++) {
            if (element_is_odd(low, TAU)) {
                int digit = tau_window_digit(ring, low, width);
                QuadraticElement element = digit_element(digits, digit);
                low.r0 -= element.r0, low.r1 -= element.r1;
                chain_append(context, chain, (Term){{digit}, {exponent}});
            }
            low = element_divide(low, TAU, mu);
        }
        x.low = low, x.places[TAU] -= steps_a_word;
    }
    chain_reverse(chain);
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    return koblitz_effort(recoder, bits, 8);
}

static void recode_windows(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                           Observer *observer) {
    (void)observer;
    Chain own[MAX_SCALARS] = {0};
    for (int s = 0; s < recoder->scalar_count; s++)
        expand(context, recoder, recoder->scalar_count == 1 ? chain : &own[s], &scalars[s]);
    if (recoder->scalar_count == 2) chains_merge(context, chain, own);
}

const Method tau_naf_method = {
    .id = "tau-naf",
    .name = "tau-NAF",
    .summary = "The NAF in base tau: the nearly free Frobenius map replaces every doubling.",
    .citation = "Solinas 2000",
    .arity = TAKES_ONE | TAKES_PAIR,
    .koblitz = true,
    .options = {{"width", OPTION_INTEGER, 2, MAX_WIDTH, INTEGER_VALUE(2),
                 "At most one of this many neighbouring digits is not zero; each scalar stores "
                 "2^(width-2) - 1 points."}},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[WIDTH] = INTEGER_VALUE(4)}},
                         {VARIANT_QUICK, {[WIDTH] = INTEGER_VALUE(5)}}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_windows,
    .describe = describe_reduction,
};
