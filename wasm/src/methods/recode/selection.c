#include "methods/recode/selection.h"

#include "support/arena.h"

struct Selector {
    const BaseDivider *divider;
    Bases bases;
    Selection selection;
    Random random;
    Residual sides[2], spare;
};

Selector *selector_create(Context *context, const BaseDivider *divider, Bases bases,
                          Selection selection, uint64_t seed, const Integer *k) {
    Selector *selector = ALLOCATE(context, Selector, 1);
    *selector = (Selector){divider,
                           bases,
                           selection,
                           {seed},
                           {residual_create(context, k), residual_create(context, k)},
                           residual_create(context, k)};
    for (int i = 0; i < k->size; i++)
        selector->random = random_stream(selector->random.state, k->limb[i]);
    return selector;
}

/* Minus the weight of the bases that a side divided out. The rough logarithms are in quarters. */
static int divisions_score(const Selector *selector, const Residual *side) {
    static const int quarters[] = {[2] = 4, [3] = 6, [5] = 9, [7] = 11, [11] = 13};
    int score = 0;
    for (int b = 0; b < selector->bases.count; b++)
        score -=
            side->term.exponent[b] *
            (selector->selection == SELECT_APPROX ? quarters[selector->bases.value[b].integer] : 1);
    return score;
}

/* Whether adding 1 to an odd rest makes it longer. */
static bool is_all_ones(const Residual *rest) {
    for (int i = 0; i + 1 < rest->size; i++)
        if (~rest->limb[i]) return false;
    return !(rest->limb[rest->size - 1] & (rest->limb[rest->size - 1] + 1));
}

/* Replaces a side by the smaller of its own two sides; by zero if it ends the chain. */
static void look_ahead(Selector *selector, Residual *side) {
    if (residual_equals(side, 1)) {
        side->size = 0;
        return;
    }
    divider_reduce(selector->divider, &selector->spare, side, -1);
    divider_reduce(selector->divider, side, side, 1);
    if (residual_compare(&selector->spare, side) >= 0) return;
    Residual smaller = selector->spare;
    selector->spare = *side;
    *side = smaller;
}

int select_digit(void *data, const Residual *rest) {
    Selector *selector = data;
    if (selector->selection == SELECT_UNSIGNED || residual_equals(rest, 1)) return 1;
    if (selector->selection == SELECT_RANDOM) return random_next(&selector->random) >> 63 ? -1 : 1;
    Residual *below = &selector->sides[0], *above = &selector->sides[1];
    divider_reduce(selector->divider, below, rest, 1);
    divider_reduce(selector->divider, above, rest, -1);
    if (selector->selection == SELECT_MIN2) {
        look_ahead(selector, below);
        look_ahead(selector, above);
    }
    if (selector->selection == SELECT_MIN || selector->selection == SELECT_MIN2)
        return residual_compare(below, above) <= 0 ? 1 : -1;
    int longer = selector->selection == SELECT_APPROX && is_all_ones(rest) ? 4 : 0;
    return divisions_score(selector, below) <= divisions_score(selector, above) + longer ? 1 : -1;
}
