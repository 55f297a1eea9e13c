/* The method `best`: the other methods, and then three searches that take turns. The turns depend
 * on the scalar, the prices and the seed alone, so a greater effort extends a lesser one. */
#include "methods/best/best.h"

#include "methods/best/annealer.h"
#include "methods/best/blueprint.h"
#include "methods/best/class_search.h"
#include "methods/best/factor_search.h"
#include "methods/best/portfolio.h"
#include "methods/koblitz/ring.h"
#include "support/text.h"

enum { MAX_POINTS, EFFORT, MAX_TEMPORARIES, SEED, FORM };
enum { FORM_ANY, FORM_HORNER };

constexpr int DEFAULT_EFFORT = 2;
constexpr int TURNS_PER_EFFORT = 4;
constexpr int HEAD_START_EFFORT = 2;
/* Where the table is not priced, nothing else bounds its digits. */
constexpr int UNPRICED_DIGIT_BITS = 6;

/* Each is nullptr where it does not apply. */
typedef struct {
    ClassSearch *classes;
    Annealer *tables;
    FactorSearch *factors;
} Searches;

static int get_cap(const Recoder *recoder, int option) {
    return recoder->options[option].set ? (int)recoder->options[option].integer : INT32_MAX;
}

static const char *format_label(Context *context, const Recoder *recoder) {
    int points = get_cap(recoder, MAX_POINTS), temporaries = get_cap(recoder, MAX_TEMPORARIES);
    const OptionValue *options = recoder->options;
    Text text = {.context = context};
    text_add(&text, points ? "Best" : "Best with no stored points");
    if (points && points < INT32_MAX)
        text_add(&text, " with up to %d stored point%s", points, points > 1 ? "s" : "");
    if (temporaries < INT32_MAX)
        text_add(&text, ", up to %d temporar%s", temporaries, temporaries > 1 ? "ies" : "y");
    if (options[FORM].integer == FORM_HORNER) text_add(&text, ", Horner form");
    if (options[EFFORT].integer != DEFAULT_EFFORT)
        text_add(&text, ", effort %d", (int)options[EFFORT].integer);
    if (options[SEED].integer) text_add(&text, ", seed %lld", (long long)options[SEED].integer);
    return text_of(&text);
}

static void prepare(Context *context, Recoder *recoder) {
    recoder->state = ALLOCATE_ZEROED(context, MethodDetails, 1);
    bool has_only_frobenius =
        cost_config_has_frobenius(recoder->config) && !recoder->config->model->has[OP_DBL];
    recoder_set_class(context, recoder, (Bases){1, {has_only_frobenius ? BASE_TAU : (Base){2}}},
                      digits_get_unit(), EVALUATION_HORNER, nullptr);
    recoder->label = format_label(context, recoder);
}

/* Returns the work for one unit of `effort`. Up to 1,024 bits, 100 units fit the default budget. */
static double get_work_per_effort(const CostConfig *config, int bits) {
    double work = 1e6 + 1000.0 * bits * bits;
    if (!config->model->forbids_negation) work = MIN(work, 1.9e5 * bits);
    return MIN(work, 8e7 + 6e4 * MAX(bits - 1024, 0));
}

/* Only the class search uses bases above 3, co-Z steps and fused steps in a table. Returns the
 * extra work that it gets for them in each of the first HEAD_START_EFFORT units of effort. */
static double get_head_start_work(const CostConfig *config, int bits) {
    const bool *has = config->model->has;
    bool needs_classes =
        has[OP_QPL] || has[OP_SPL] || has[OP_UPL] || has[OP_COZ_ADD] || has[OP_DBL_ADD];
    return needs_classes ? MIN(5e5 + 650.0 * bits * bits, 2.4e8) : 0;
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    /* The winner is built once more. The other methods charge for themselves. */
    return (ResourceEstimate){((double)recoder->options[EFFORT].integer + 1) *
                                      get_work_per_effort(recoder->config, bits) +
                                  HEAD_START_EFFORT * get_head_start_work(recoder->config, bits),
                              MIN(MAX_CLASS_BYTES, 1e7 + 40.0 * bits * bits * bits)};
}

static Searches create_searches(Context *context, Ranking *ranking) {
    const Instance *instance = &ranking->instance;
    const CostConfig *config = instance->config;
    Searches searches = {class_search_create(context, ranking)};
    bool is_priced = config->table < TABLE_FREE;
    AnnealerConfig annealer_config = {.max_entry_bits = allows_programs(config) ? INT32_MAX
                                                        : is_priced ? MAX_WIDTH - 1
                                                                    : UNPRICED_DIGIT_BITS,
                                      .seed = instance->seed,
                                      .explores_caps = true};
    if (integer_bits(instance->scalar) < 2 || !get_search_prices(config, &annealer_config.prices))
        return searches;
    searches.tables = annealer_create(context, instance->scalar, &annealer_config);
    if (allows_programs(config))
        searches.factors = factor_search_create(context, ranking, &annealer_config);
    return searches;
}

static void take_turn(Context *context, Ranking *ranking, const Searches *searches, int turn) {
    const CostConfig *config = ranking->instance.config;
    int bits = integer_bits(ranking->instance.scalar);
    double work = get_work_per_effort(config, bits) / TURNS_PER_EFFORT;
    double class_work = !searches->classes ? 0 : searches->tables ? 0.4 * work : work;
    double factor_work = 0.15 * work;
    if (searches->tables) {
        if (!searches->factors || !factor_search_run(context, searches->factors, factor_work))
            factor_work = 0;
        annealer_run(context, searches->tables, work - class_work - factor_work);
        for (const Solution *solution; (solution = annealer_take_improvement(searches->tables));)
            blueprint_offer(context, ranking, nullptr, solution);
    }
    if (!searches->classes || (turn + 1) % TURNS_PER_EFFORT) return;
    class_work *= TURNS_PER_EFFORT;
    if (turn < HEAD_START_EFFORT * TURNS_PER_EFFORT)
        class_work += get_head_start_work(config, bits);
    class_search_run(context, searches->classes, class_work);
}

static void record_progress(Context *context, const Ranking *ranking, MethodDetails *details,
                            Improvement *history, double progress) {
    Price cost = ranking->winner.cost;
    if (cost == PRICE_INFINITE) return;
    int *count = &details->best.history_count;
    if (!*count || cost < history[*count - 1].cost)
        history[(*count)++] = (Improvement){progress, cost};
    budget_report_progress(context, progress,
                           model_price_to_number(details->best.model, (double)cost));
}

static const char *describe_proof(Context *context, const Candidate *winner) {
    const ChainClass *class = &winner->cost_table->class;
    if (!winner->is_exact) return "Nothing: a heuristic found this chain.";
    return format_string(context, "No chain over bases {%s} and digits {%s} costs less.",
                         bases_format(context, &class->bases),
                         format_integers(context, class->digits.value, class->digits.count));
}

void best_recode(Context *context, Recoder *recoder, Chain *chain, const Integer *scalar,
                 Observer *observer) {
    Instance instance = {recoder->config, scalar, (uint64_t)recoder->options[SEED].integer};
    Caps caps = {get_cap(recoder, MAX_POINTS), get_cap(recoder, MAX_TEMPORARIES),
                 recoder->options[FORM].integer == FORM_HORNER};
    Ranking *ranking = ranking_create(context, instance, caps, blueprint_get_max_bytes(scalar));
    int turn_count = TURNS_PER_EFFORT * (int)recoder->options[EFFORT].integer;
    Improvement *history = ALLOCATE(context, Improvement, turn_count + 1);
    MethodDetails *details = recoder->state;
    *details = (MethodDetails){DETAILS_BEST,
                               .best = {.model = recoder->config->model, .history = history}};

    portfolio_run(context, ranking, recoder->method);
    record_progress(context, ranking, details, history, 0);
    Searches searches = create_searches(context, ranking);
    for (int turn = 0; turn < turn_count; turn++) {
        take_turn(context, ranking, &searches, turn);
        record_progress(context, ranking, details, history, (turn + 1.0) / turn_count);
    }
    if (!ranking->winner.build)
        throw_invalid_option(context, recoder, MAX_TEMPORARIES,
                             "no chain under these pricing rules has `max_temporaries` = %d",
                             caps.max_temporaries);
    if (searches.classes) {
        class_search_prove_winner(context, searches.classes);
        details->best.class_count = class_search_count_solved(searches.classes);
    }

    Candidate winner = ranking_build_winner(context, ranking, observer);
    *chain = winner.chain;
    recoder->cost_table = winner.cost_table;
    recoder->exact = winner.is_exact;
    details->best.proved = describe_proof(context, &winner);
    details->best.searched = "It is the cheapest chain that the searches and the other methods "
                             "found; another might cost less.";
    details->best.source = winner.source;
    details->best.temporary_count = ranking->winner.temporary_count;
    details->best.tradeoff_count = ranking_get_tradeoff(context, ranking, &details->best.tradeoff);
}

static MethodDetails describe(Context *context, const Recoder *recoder, const Integer *scalar) {
    bool is_tau_adic = !bases_are_integers(&recoder->cost_table->class.bases);
    if (!scalar->size)
        return is_tau_adic ? describe_reduction(context, recoder, scalar) : (MethodDetails){};
    MethodDetails details = *(const MethodDetails *)recoder->state;
    if (!is_tau_adic) return details;
    MethodDetails *reduction = ALLOCATE(context, MethodDetails, 1);
    *reduction = describe_reduction(context, recoder, scalar);
    details.best.reduction = reduction;
    return details;
}

const Method best_method = {
    .id = "best",
    .name = "Best",
    .summary = "The cheapest of every other method and of searches over bases, digits, free-form "
               "tables and factorizations.",
    .citation = "Chainlab",
    .arity = TAKES_ONE,
    .is_unsigned = true,
    .options = {{"max_points", OPTION_INTEGER, 0, MAX_DIGIT,
                 .meaning = "The most points to store besides P; by default, no cap."},
                {"effort", OPTION_INTEGER, 1, 100, INTEGER_VALUE(DEFAULT_EFFORT),
                 "How long to search; the time is in proportion."},
                {"max_temporaries", OPTION_INTEGER, 1, MAX_DIGIT,
                 .meaning =
                     "The most values besides P that are live at once, the running one included."},
                {"seed", OPTION_INTEGER, 0, 0x1p53 - 1, INTEGER_VALUE(0),
                 "Fixes the random choices of the searches."},
                {"form", OPTION_CHOICE, 0, 0, INTEGER_VALUE(FORM_ANY),
                 "`horner` always gives terms; `any` may give a program.", "any horner"}},
    .variants = VARIANTS({VARIANT_SLOW}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = best_recode,
    .describe = describe,
};
