/* The greedy double-base expansions in tau and tau-bar: each scalar's own, and a pair's joint one.
 */
#include "methods/koblitz/closest.h"
#include "methods/koblitz/ladder.h"
#include "methods/pair/merge.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/text.h"

enum { MAX_EXPONENT, LADDER, DISTANCE = LADDER };
enum { LADDER_SEPARATE, LADDER_SHARED };
enum { DISTANCE_SQUARES, DISTANCE_NORMS };

#define MAX_EXPONENT_OPTION                                                                        \
    {"max_exponent",                                                                               \
     OPTION_INTEGER,                                                                               \
     0,                                                                                            \
     MAX_KOBLITZ_DEGREE,                                                                           \
     {},                                                                                           \
     "The largest power of tau-bar. A larger one saves additions and costs Verschiebungs. By "     \
     "default it follows the degree."}

/* Near the cheapest on random scalars where the Frobenius map is free; the cost is flat between 12
 * and 38, and climbs steeply below. */
static int usual_bound(int degree) { return degree < 450 ? MIN(degree / 5 + 1, 12) : 38; }

static void prepare_search(Context *context, Recoder *recoder, bool squares, const char *remark) {
    const Ring *ring = ring_of(context, &recoder->config->koblitz);
    OptionValue *bound = &recoder->options[MAX_EXPONENT];
    if (!bound->set) *bound = (OptionValue){.set = true, .integer = usual_bound(ring->degree)};
    Approximator *approximator = recoder->state = ALLOCATE_ZEROED(context, Approximator, 1);
    *approximator = approximator_make(context, ring, (int)bound->integer, squares);
    recoder->label = format_string(context, "%s, tau-bar to %d%s", recoder->method->name,
                                   approximator->max_exponent, remark);
}

/* A ladder lists about `degree` Frobenius steps for each power of tau-bar that it visits. */
static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    int degree = recoder->config->koblitz.degree, length = MIN(degree, 2 * bits) + 4;
    int levels = MIN((int)recoder->options[MAX_EXPONENT].integer, length) + 1;
    double steps = (double)recoder->scalar_count * MIN(levels, length / 4 + 2) * degree;
    ResourceEstimate search = koblitz_effort(recoder, bits, 70 + 2.0 * levels);
    return (ResourceEstimate){search.work + 5 * steps, search.bytes + 4 * sizeof(Step) * steps};
}

static void prepare_own(Context *context, Recoder *recoder) {
    bool pair = recoder->scalar_count == 2,
         shared = recoder->options[LADDER].integer == LADDER_SHARED;
    prepare_search(context, recoder, false, pair && shared ? ", shared ladder" : "");
    CostStrategy strategy = {.evaluate = shared ? evaluate_one_ladder : evaluate_separate_ladders,
                             .separate_tables = true};
    recoder_set_class(context, recoder, KOBLITZ_BASES, digits_get_unit(), EVALUATION_LADDER,
                      &strategy);
}

static void recode_own(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                       Observer *observer) {
    (void)observer;
    Chain own[MAX_SCALARS] = {0};
    for (int s = 0; s < recoder->scalar_count; s++)
        expand_greedily(context, recoder->state, &own[s], &scalars[s], 1);
    chains_merge(context, chain, own);
}

const Method tau_dbns_method = {
    .id = "tau-dbns",
    .name = "tau-DBNS",
    .summary = "Each scalar as a short sum of terms tau^a tau-bar^b, found greedily. It pays only "
               "where the Frobenius map is free.",
    .citation = "Doche and Sutantyo 2014",
    .arity = TAKES_ONE | TAKES_PAIR,
    .koblitz = true,
    .options = {MAX_EXPONENT_OPTION,
                {"ladder", OPTION_CHOICE, 0, 0, INTEGER_VALUE(0),
                 "Whether each scalar of a pair climbs its own powers of tau-bar, as in the paper, "
                 "or both climb together, which is cheaper.",
                 "separate shared"}},
    .variants =
        VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[LADDER] = INTEGER_VALUE(1)}, TAKES_PAIR}),
    .prepare = prepare_own,
    .estimate_resources = estimate_resources,
    .recode = recode_own,
    .describe = describe_reduction,
};

static void prepare_joint(Context *context, Recoder *recoder) {
    bool squares = recoder->options[DISTANCE].integer == DISTANCE_SQUARES;
    prepare_search(context, recoder, squares, squares ? "" : ", plain norms");
    recoder_set_class(context, recoder, KOBLITZ_BASES, digits_get_unit(), EVALUATION_LADDER,
                      &(CostStrategy){.evaluate = evaluate_one_ladder});
}

static void recode_joint(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                         Observer *observer) {
    (void)observer;
    expand_greedily(context, recoder->state, chain, scalars, MAX_SCALARS);
}

const Method tau_jdbns_method = {
    .id = "tau-jdbns",
    .name = "tau-JDBNS",
    .summary = "A pair as one short sum of terms tau^a tau-bar^b, found greedily. It pays only "
               "where the Frobenius map is free.",
    .citation = "Doche and Sutantyo 2014",
    .arity = TAKES_PAIR,
    .koblitz = true,
    .options = {MAX_EXPONENT_OPTION,
                {"distance", OPTION_CHOICE, 0, 0, INTEGER_VALUE(0),
                 "What each term minimises: the sum of the squared norms, as in the paper, or of "
                 "the plain norms, which gives fewer terms.",
                 "squares norms"}},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[DISTANCE] = INTEGER_VALUE(1)}}),
    .prepare = prepare_joint,
    .estimate_resources = estimate_resources,
    .recode = recode_joint,
    .describe = describe_reduction,
};
