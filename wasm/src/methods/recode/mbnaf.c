/* The multi-base NAF: divide every base out, then take the digit that leaves a multiple of the
 * main base to the power `width`. */
#include "methods/recode/base_divider.h"
#include "methods/recode/window.h"
#include "support/arena.h"
#include "support/text.h"

enum { BASES, WIDTH };

typedef struct {
    const BaseDivider *divider;
    Window window;
} State;

static void prepare(Context *context, Recoder *recoder) {
    Bases bases = recoder_get_bases(context, recoder, BASES);
    State *state = recoder->state = ALLOCATE(context, State, 1);
    *state = (State){divider_create(context, bases),
                     window_read(context, recoder, WIDTH, bases.value[0].integer, 2)};
    recoder_set_class(context, recoder, bases,
                      window_digits(context, state->window, bases.value[0].integer),
                      EVALUATION_HORNER, nullptr);
    recoder->label =
        format_string(context, "mbNAF {%s}%s", bases_format(context, &bases),
                      state->window.modulus > 4 ? window_label(context, recoder, WIDTH) : "");
}

static int centred_residue(void *data, const Residual *rest) {
    const Window *window = data;
    Limb modulus = (Limb)window->modulus, residue = rest->limb[0] & (modulus - 1);
    if (modulus % 2) {
        Limb word = -modulus % modulus; /* 2^64 */
        residue = 0;
        for (int i = rest->size; i--;)
            residue = (residue * word + rest->limb[i] % modulus) % modulus;
    }
    return window_digit(*window, (int)residue);
}

static void recode_multibase(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                             Observer *observer) {
    (void)observer;
    State *state = recoder->state;
    divider_build_chain(context, chain, state->divider, k, centred_residue, &state->window);
}

const Method mbnaf_method = {
    .id = "mbnaf",
    .name = "mbNAF",
    .summary = "A non-adjacent form that also divides out further bases whenever it can.",
    .citation = "Longa and Gebotys 2008",
    .arity = TAKES_ONE,
    .options = {{"bases", OPTION_INTEGERS, 2, 11, LIST_VALUE(2, 3),
                 "The bases; the first is the main one, so [3] gives the radix-3 NAF."},
                WIDTH_OPTION("2 unless `max_digit` is given."),
                MAX_DIGIT_OPTION},
    .variants = VARIANTS({VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3)}},
                         {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3, 5)}},
                         {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3), [WIDTH] = INTEGER_VALUE(4)}}),
    .prepare = prepare,
    .estimate_resources = divider_estimate_resources,
    .recode = recode_multibase,
};
