/* Recodes from the low end while the point is being multiplied, so it is priced right to left. */
#include "methods/recode/selection.h"
#include "support/budget.h"
#include "support/text.h"

enum { BASES, SELECTION, SEED };

static void prepare(Context *context, Recoder *recoder) {
    Bases bases = recoder_get_bases(context, recoder, BASES);
    const BaseDivider *divider = divider_create(context, bases);
    if (divider->two < 0)
        throw_invalid_option(context, recoder, BASES,
                             "`bases` must include 2, or the recoding may never end");
    recoder->state = (void *)divider;
    recoder_set_class(context, recoder, bases, digits_get_unit(), EVALUATION_RIGHT_TO_LEFT,
                      nullptr);
    recoder->label = format_string(context, "On the fly {%s}, %s", bases_format(context, &bases),
                                   recoder_get_choice(context, recoder, SELECTION));
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    ResourceEstimate once = divider_estimate_resources(recoder, bits);
    return (ResourceEstimate){
        once.work * (recoder->options[SELECTION].integer == SELECT_MIN2 ? 6 : 3), once.bytes};
}

static void recode_on_the_fly(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                              Observer *observer) {
    (void)observer;
    Selector *selector = selector_create(context, recoder->state, recoder->cost_table->class.bases,
                                         (Selection)recoder->options[SELECTION].integer,
                                         (uint64_t)recoder->options[SEED].integer, k);
    divider_build_chain(context, chain, recoder->state, k, select_digit, selector);
}

const Method on_the_fly_method = {
    .id = "on-the-fly",
    .name = "On the fly",
    .summary =
        "Recodes from the low end, simply enough for hardware to do it during the multiplication.",
    .citation = "Chabrier and Tisserand 2013",
    .arity = TAKES_ONE,
    .options = {{"bases", OPTION_INTEGERS, 2, 11, LIST_VALUE(2, 3), "The bases, 2 among them."},
                {"selection", OPTION_CHOICE, 0, 0, INTEGER_VALUE(SELECT_MIN),
                 "How the next digit is chosen between 1 and -1.", SELECTION_NAMES},
                {"seed", OPTION_INTEGER, 0, 9007199254740991.0, INTEGER_VALUE(0),
                 "With the scalar, fixes the `random` selection."}},
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_on_the_fly,
};
