/* Double-and-add: one term for each set bit. */
#include "methods/method.h"

static void prepare(Context *context, Recoder *recoder) {
    recoder_set_class(context, recoder, (Bases){1, {{2}}}, digits_get_unit(), EVALUATION_HORNER,
                      nullptr);
}

static void recode_bits(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                        Observer *observer) {
    (void)recoder, (void)observer;
    int ones = 0;
    for (int i = 0; i < k->size; i++) ones += __builtin_popcountll(k->limb[i]);
    chain_reserve(context, chain, ones);
    chain->length = ones;
    Term *term = chain->terms + ones, power = {{1}};
    for (int i = 0; i < k->size; i++)
        for (Limb bits = k->limb[i]; bits; bits &= bits - 1) {
            power.exponent[0] = (uint16_t)(64 * i + __builtin_ctzll(bits));
            *--term = power;
        }
}

const Method binary_method = {
    .id = "binary",
    .name = "Binary",
    .summary = "Double-and-add: a doubling for each bit, and an addition for each 1.",
    .citation = "Knuth, The Art of Computer Programming, vol. 2, section 4.6.3",
    .arity = TAKES_ONE,
    .is_unsigned = true,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .recode = recode_bits,
};
