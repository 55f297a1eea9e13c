#include "methods/comparison.h"

#include "support/arena.h"
#include "support/text.h"

/* The most estimated work for a variant in the default comparison, and for finding a gap. */
static constexpr double MAX_QUICK_WORK = 1e8;
static constexpr double MAX_GAP_WORK = 2e6;

Comparison *comparison_create(Context *context, const CostConfig *config, const Scalars *scalars) {
    Comparison *comparison = ALLOCATE(context, Comparison, 1);
    comparison->config = config;
    comparison->scalars = scalars;
    comparison->result_count = comparison->skipped_count = 0;
    return comparison;
}

static Price get_total(const Result *result) {
    return result->has_price ? result->priced.total : PRICE_INFINITE;
}

static bool is_exact(const Result *result) { return result->recoder && result->recoder->exact; }

/* Among equal totals, an optimum ranks first. */
static Price get_rank(const Result *result) { return 2 * get_total(result) + !is_exact(result); }

void comparison_insert(Comparison *comparison, Result result) {
    assert(comparison->result_count < MAX_COMPARED);
    Result *slot = &comparison->results[comparison->result_count++];
    for (; slot > comparison->results && get_rank(slot - 1) > get_rank(&result); slot--)
        slot[0] = slot[-1];
    *slot = result;
}

typedef struct {
    const CostConfig *config;
    const Scalars *scalars;
    const MethodConfig *method;
    double max_work; /* 0 for no limit but the budget */
    Result result;
} Trial;

static void run_trial(Context *context, void *data) {
    Trial *trial = data;
    const Scalars *scalars = trial->scalars;
    Recoder *recoder = recoder_create(context, trial->config, trial->method, scalars->count);
    int bits = 0;
    for (int s = 0; s < scalars->count; s++) bits = MAX(bits, integer_bits(&scalars->value[s]));
    if (trial->max_work && recoder_estimate_resources(recoder, bits).work > trial->max_work)
        throw_limit_exceeded(context, "", "it is not quick at %d bits; ask for it by name", bits);
    trial->result = result_create(context, recoder, scalars, nullptr);
}

static void run_or_skip(Context *context, Comparison *comparison, const MethodConfig *method,
                        double max_work) {
    Trial trial = {comparison->config, comparison->scalars, method, max_work};
    Error error;
    if (try_call(context, &error, run_trial, &trial)) {
        comparison_insert(comparison, trial.result);
        return;
    }
    budget_charge(context, 0); /* an exhausted budget ends the whole comparison */
    if (method->location && error.code == ERROR_INVALID_OPTION) throw_error(context, &error);
    assert(comparison->skipped_count < MAX_COMPARED);
    comparison->skipped[comparison->skipped_count++] =
        (Skipped){*method, format_string(context, "%s", error.message)};
}

void comparison_run(Context *context, Comparison *comparison, const MethodConfig *method) {
    run_or_skip(context, comparison, method, 0);
}

void comparison_run_quick(Context *context, Comparison *comparison) {
    const CostConfig *config = comparison->config;
    int scalar_count = comparison->scalars->count;
    for (const Method *const *method = methods; *method; method++) {
        if ((*method)->koblitz != cost_config_has_frobenius(config) ||
            method_check_applicable(*method, config, scalar_count))
            continue;
        for (const Variant *variant = (*method)->variants; variant->speed; variant++) {
            if (variant->speed != VARIANT_QUICK || !variant_takes(variant, scalar_count)) continue;
            MethodConfig method_config = method_config_from_variant(*method, variant);
            run_or_skip(context, comparison, &method_config, MAX_QUICK_WORK);
        }
    }
}

static bool is_listed(const Comparison *comparison, const Method *method) {
    for (int i = 0; i < comparison->result_count; i++) {
        const Recoder *recoder = comparison->results[i].recoder;
        if (recoder && recoder->method == method) return true;
    }
    for (int i = 0; i < comparison->skipped_count; i++)
        if (comparison->skipped[i].method.method == method) return true;
    return false;
}

void comparison_skip_remaining(Comparison *comparison) {
    const CostConfig *config = comparison->config;
    unsigned arity = comparison->scalars->count == 1 ? TAKES_ONE : TAKES_PAIR;
    for (const Method *const *entry = methods; *entry; entry++) {
        const Method *method = *entry;
        if (!(method->arity & arity) || (method->koblitz && !config->koblitz.degree) ||
            is_listed(comparison, method))
            continue;
        const char *reason = "it is not quick; ask for it by name";
        if (method_check_applicable(method, config, comparison->scalars->count))
            reason = "it subtracts, and the model has no negation";
        else if (method->koblitz && !cost_config_has_frobenius(config))
            reason = "it needs a price for `frobenius`";
        else if (method->variants->speed == VARIANT_QUICK && !method->koblitz &&
                 cost_config_has_frobenius(config))
            reason = "it does not use the Frobenius map; ask for it by name";
        assert(comparison->skipped_count < MAX_COMPARED);
        comparison->skipped[comparison->skipped_count++] = (Skipped){{method}, reason};
    }
}

static Price find_optimum(const Result *results, int count, const ChainClass *class) {
    for (const Result *result = results; result < results + count; result++)
        if (is_exact(result) && class_equals(&result->class, class)) return get_total(result);
    return PRICE_INFINITE;
}

Price comparison_find_optimum(Context *context, const Comparison *comparison,
                              const Result *result) {
    const ChainClass *class = &result->class;
    if (!result->has_price || result->is_program) return PRICE_INFINITE;
    Price optimum = find_optimum(comparison->results, comparison->result_count, class);
    if (optimum < PRICE_INFINITE || !bases_are_integers(&class->bases) || class->digits.count > 64)
        return optimum;

    CostConfig config = *comparison->config;
    config.right_to_left = class->evaluation == EVALUATION_RIGHT_TO_LEFT;
    int bases[MAX_BASES];
    for (int b = 0; b < class->bases.count; b++) bases[b] = class->bases.value[b].integer;
    MethodConfig method = {method_find("optimal")};
    method_config_set(&method, "bases",
                      (OptionValue){true, true, class->bases.count, .list = bases});
    method_config_set(&method, "digits",
                      (OptionValue){true, true, class->digits.count, .list = class->digits.value});
    ArenaCheckpoint checkpoint = arena_save(context);
    Trial trial = {&config, comparison->scalars, &method, MAX_GAP_WORK};
    if (try_call(context, &(Error){}, run_trial, &trial))
        optimum = find_optimum(&trial.result, 1, class);
    budget_charge(context, 0);
    arena_restore(context, checkpoint);
    return optimum;
}
