/* Divide out 2 and 3, then take whichever of 1 and -1 leaves a multiple of 6. */
#include "methods/recode/base_divider.h"

static void prepare(Context *context, Recoder *recoder) {
    Bases bases = {2, {{2}, {3}}};
    recoder->state = (void *)divider_create(context, bases);
    recoder_set_class(context, recoder, bases, digits_get_unit(), EVALUATION_HORNER, nullptr);
}

static int residue_modulo_six(void *data, const Residual *rest) {
    (void)data;
    Limb sum = 0; /* 2^32 is 1 modulo 3, and the rest is odd */
    for (int i = 0; i < rest->size; i++) sum += (rest->limb[i] >> 32) + (uint32_t)rest->limb[i];
    return sum % 3 == 1 ? 1 : -1;
}

static void recode_by_six(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                          Observer *observer) {
    (void)observer;
    divider_build_chain(context, chain, recoder->state, k, residue_modulo_six, nullptr);
}

const Method binary_ternary_method = {
    .id = "binary-ternary",
    .name = "Binary/ternary",
    .summary = "Divides by 2 and 3 while it can, then steps to the nearest multiple of 6.",
    .citation = "Ciet, Joye, Lauter and Montgomery 2006, as in Doche and Imbert 2006",
    .arity = TAKES_ONE,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .estimate_resources = divider_estimate_resources,
    .recode = recode_by_six,
};
