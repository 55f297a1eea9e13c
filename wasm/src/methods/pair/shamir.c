/* Both scalars in binary, one column at a time. */
#include "methods/method.h"

static void prepare(Context *context, Recoder *recoder) {
    recoder_set_class(context, recoder, (Bases){1, {{2}}}, digits_get_unit(), EVALUATION_HORNER,
                      nullptr);
}

static void recode_columns(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                           Observer *observer) {
    (void)recoder, (void)observer;
    int bits = MAX(integer_bits(&scalars[0]), integer_bits(&scalars[1])), length = 0;
    chain_reserve(context, chain, bits + 1);
    for (int position = bits; position--;) {
        int first = integer_window(&scalars[0], position) & 1;
        int second = integer_window(&scalars[1], position) & 1;
        chain->terms[length] = (Term){{first, second}, {position}};
        length += first | second;
    }
    chain->length = length;
}

const Method shamir_method = {
    .id = "shamir",
    .name = "Shamir's trick",
    .summary = "Both scalars in binary share their doublings; three columns in four add.",
    .citation = "Straus 1964",
    .arity = TAKES_PAIR,
    .is_unsigned = true,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .recode = recode_columns,
};
