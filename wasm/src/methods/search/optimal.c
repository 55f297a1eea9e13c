/* The exact search as a method. */
#include "methods/search/optimum.h"
#include "support/budget.h"
#include "support/error.h"
#include "support/text.h"

enum { BASES, DIGITS };

static void prepare(Context *context, Recoder *recoder) {
    Bases bases = recoder_get_bases(context, recoder, BASES);
    DigitSet digits = recoder_get_digits(context, recoder, DIGITS);
    if (bases.count > MAX_AXES)
        throw_invalid_option(context, recoder, BASES, "`optimal` takes %d bases at most", MAX_AXES);
    if (recoder->scalar_count == 2 && digits_get_max(digits) > 63)
        throw_invalid_option(context, recoder, DIGITS, "for a pair, `digits` may go up to 63");
    recoder->options[DIGITS].list = digits.value;
    recoder->options[DIGITS].count = digits.count;
    recoder_set_class(context, recoder, bases, digits, EVALUATION_HORNER, nullptr);
    recoder->state = (void *)optimizer_create(context, recoder->cost_table);
    recoder->label = format_string(context, "Optimal {%s}%s", bases_format(context, &bases),
                                   digits_format_label(context, digits));
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    return optimizer_estimate_resources(recoder->state, bits);
}

static void search(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                   Observer *observer) {
    if (!optimize(context, recoder->state, chain, scalars, observer))
        throw_invalid_argument(
            context, "scalars",
            "no chain over these bases and digits reaches this; with the base 2, one always does");
}

static bool search_group(Context *context, Recoder *recoder, Chain *chains,
                         const Integer *const *scalars, int count) {
    return optimize_group(context, recoder->state, chains, scalars, count);
}

const Method optimal_method = {
    .id = "optimal",
    .name = "Optimal",
    .summary =
        "The cheapest chain over the given bases and digits, proved by a search of them all.",
    .citation = "After the shortest-path view of Bernstein, Chuengsatiansup and Lange 2017",
    .arity = TAKES_ONE | TAKES_PAIR,
    .exact = true,
    .options = {{"bases", OPTION_INTEGERS, 2, 11, LIST_VALUE(2, 3), "Up to four bases."},
                {"digits", OPTION_INTEGERS, 1, MAX_DIGIT, LIST_VALUE(1),
                 "The positive digits, 1 among them; each other one is a stored point."}},
    .variants = VARIANTS(
        {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3)}},
        {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3, 5)}, TAKES_ONE},
        {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3), [DIGITS] = LIST_VALUE(1, 5, 7)}, TAKES_ONE}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = search,
    .recode_group = search_group,
};
