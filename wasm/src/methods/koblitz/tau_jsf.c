/* The joint sparse form in base tau. */
#include "methods/koblitz/dividend.h"
#include "methods/pair/sparse_digit.h"
#include "support/budget.h"

static void prepare(Context *context, Recoder *recoder) {
    recoder->state = (void *)ring_of(context, &recoder->config->koblitz);
    recoder_set_class(context, recoder, KOBLITZ_BASES, digits_get_unit(), EVALUATION_HORNER,
                      &(CostStrategy){.first_base_only = true});
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    return koblitz_effort(recoder, bits, 8);
}

static void recode_sparse(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                          Observer *observer) {
    (void)observer;
    const Ring *ring = recoder->state;
    Dividend x[MAX_SCALARS];
    for (int s = 0; s < MAX_SCALARS; s++) dividend_start(&x[s], ring, &scalars[s]);
    chain_reserve(context, chain, ring->degree);
    for (int exponent = 0; !dividend_is_zero(&x[0]) || !dividend_is_zero(&x[1]); exponent++) {
        unsigned residue[MAX_SCALARS];
        for (int s = 0; s < MAX_SCALARS; s++)
            residue[s] = (unsigned)ring_residue(ring, dividend_look(&x[s], TAU, 3), TAU);
        Term term = {.exponent = {exponent}};
        for (int s = 0; s < MAX_SCALARS; s++) {
            term.digit[s] = (int16_t)sparse_digit(residue[s], residue[!s]);
            x[s].low.r0 -= term.digit[s];
            dividend_divide(&x[s], TAU);
        }
        if (term.digit[0] || term.digit[1]) chain_append(context, chain, term);
    }
    chain_reverse(chain);
}

const Method tau_jsf_method = {
    .id = "tau-jsf",
    .name = "tau-JSF",
    .summary = "The joint sparse form in base tau: one column in two adds.",
    .citation = "Ciet, Lange, Sica and Quisquater 2003",
    .arity = TAKES_PAIR,
    .koblitz = true,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_sparse,
    .describe = describe_reduction,
};
