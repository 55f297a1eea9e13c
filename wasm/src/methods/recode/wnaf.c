/* Non-adjacent forms in base 2: plain, windowed and fractional. Digits are odd, and the chain is at
 * most one bit longer than the scalar. */
#include "methods/recode/window.h"
#include "support/arena.h"
#include "support/text.h"

enum { WIDTH };

static void use_window(Context *context, Recoder *recoder, Window window) {
    Window *kept = ALLOCATE(context, Window, 1);
    *kept = window;
    recoder->state = kept;
    recoder_set_class(context, recoder, (Bases){1, {{2}}},
                      digits_create_odd(context, window.max_digit), EVALUATION_HORNER, nullptr);
}

static void prepare_naf(Context *context, Recoder *recoder) {
    use_window(context, recoder, (Window){4, 1});
}

static void prepare_wnaf(Context *context, Recoder *recoder) {
    use_window(context, recoder, window_read(context, recoder, WIDTH, 2, 4));
    recoder->label = format_string(context, "wNAF%s", window_label(context, recoder, WIDTH));
}

static void recode_window(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                          Observer *observer) {
    (void)observer;
    const Window *window = recoder->state;
    chain_reserve(context, chain, integer_bits(k) / 2 + 2);
    window_recode(chain, *window, k);
}

const Method naf_method = {
    .id = "naf",
    .name = "NAF",
    .summary = "Signed binary digits with no two neighbours non-zero: one addition in three bits.",
    .citation = "Reitwiesner, Binary arithmetic, 1960",
    .arity = TAKES_ONE,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare_naf,
    .recode = recode_window,
};

const Method wnaf_method = {
    .id = "wnaf",
    .name = "wNAF",
    .summary = "Odd signed digits from a table of stored points: one addition in width + 1 bits.",
    .citation = "Solinas 2000; fractional windows by Möller 2002, as in Longa and Gebotys 2008",
    .arity = TAKES_ONE,
    .options = {WIDTH_OPTION("4 unless `max_digit` is given."), MAX_DIGIT_OPTION},
    .variants = VARIANTS({VARIANT_QUICK, {[WIDTH] = INTEGER_VALUE(4)}},
                         {VARIANT_QUICK, {[WIDTH] = INTEGER_VALUE(5)}}),
    .prepare = prepare_wnaf,
    .recode = recode_window,
};
