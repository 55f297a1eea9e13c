/* Two windowed NAFs that share their doublings. */
#include "methods/pair/merge.h"
#include "methods/recode/window.h"
#include "support/text.h"

enum { WIDTH };

static Window window_of(const Recoder *recoder) {
    int modulus = 1 << recoder->options[WIDTH].integer;
    return (Window){modulus, modulus / 2 - 1};
}

static void prepare(Context *context, Recoder *recoder) {
    recoder_set_class(context, recoder, (Bases){1, {{2}}},
                      digits_create_odd(context, window_of(recoder).max_digit),
                      EVALUATION_INTERLEAVED, nullptr);
    recoder->label = format_string(context, "%s, width %d", recoder->method->name,
                                   (int)recoder->options[WIDTH].integer);
}

static void recode_interleaved(Context *context, Recoder *recoder, Chain *chain,
                               const Integer *scalars, Observer *observer) {
    (void)observer;
    Chain own[MAX_SCALARS] = {0};
    for (int s = 0; s < MAX_SCALARS; s++) {
        chain_reserve(context, &own[s], integer_bits(&scalars[s]) / 2 + 2);
        window_recode(&own[s], window_of(recoder), &scalars[s]);
    }
    chains_merge(context, chain, own);
}

const Method interleave_method = {
    .id = "interleave",
    .name = "Interleaved wNAF",
    .summary = "Each scalar has its own wNAF and table, and they share the doublings: what "
               "libraries use to verify signatures.",
    .citation = "Möller 2001",
    .arity = TAKES_PAIR,
    .options = {{"width", OPTION_INTEGER, 2, MAX_WIDTH, INTEGER_VALUE(4),
                 "Bits in a window; each scalar stores 2^(width-2) - 1 points."}},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[WIDTH] = INTEGER_VALUE(5)}}),
    .prepare = prepare,
    .recode = recode_interleaved,
};
