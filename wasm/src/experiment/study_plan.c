#include <math.h>

#include "experiment/study.h"

static constexpr int MAX_PARTS = 6144;
static constexpr int MIN_SAMPLES = 3;
/* The work that one part may take, in a full and in a quick reproduction. */
static constexpr double METHOD_WORK[2] = {INFINITY, 2e7};
static constexpr double OPTIMUM_WORK[2] = {1e9, 8e6};

typedef struct {
    Plan plan;
    bool is_quick;
} Planner;

typedef struct {
    const MeasurementConfig *config;
    Part part;
} PartDraft;

static bool is_same_measurement(const Part *part, const MeasurementConfig *config) {
    const Sampler *a = &part->sampler, *b = &config->sampler;
    return part->pricing->source == config->pricing->source &&
           part->pricing->config.right_to_left == config->pricing->config.right_to_left &&
           a->bits == b->bits && a->scalar_count == b->scalar_count && a->sampling == b->sampling &&
           a->seed == b->seed && method_config_equals(&part->methods->config, &config->method);
}

static void prepare_draft(Context *context, void *data) {
    PartDraft *draft = data;
    PartMethod *method = ALLOCATE(context, PartMethod, 1);
    *method = (PartMethod){draft->config->method, .series_index = NO_INDEX};
    draft->part =
        (Part){draft->config->pricing, draft->config->sampler,     .methods = method,
               .method_count = 1,      .baseline_index = NO_INDEX, .max_points = INT32_MAX};
    part_prepare_method(context, &draft->part, method);
    part_estimate_work(&draft->part);
}

/* Returns the index of `part` with `sample_count` samples, adding it if the plan lacks it. Parts of
 * one measurement share their `methods`. */
static int find_or_add_part(Context *context, Plan *plan, Part part, int64_t sample_count) {
    for (int i = 0; i < plan->part_count; i++)
        if (plan->parts[i].methods == part.methods && plan->parts[i].sample_count == sample_count)
            return i;
    if (plan->part_count == MAX_PARTS)
        throw_limit_exceeded(context, "papers", "a reproduction may have %d measurements",
                             MAX_PARTS);
    part.sample_count = sample_count;
    plan->recoding_count += sample_count;
    return plan_add_part(context, plan, part);
}

/* Returns the index of a part for `config` that takes at most `max_work`. If the method cannot run,
 * throws if `is_required` and otherwise returns NO_INDEX. */
static int plan_measurement(Context *context, Plan *plan, const MeasurementConfig *config,
                            double max_work, bool is_required) {
    PartDraft draft = {config};
    for (int i = 0; i < plan->part_count && !draft.part.methods; i++)
        if (is_same_measurement(&plan->parts[i], config)) draft.part = plan->parts[i];
    Error error;
    if (!draft.part.methods && !try_call(context, &error, prepare_draft, &draft)) {
        if (is_required) throw_error(context, &error);
        return NO_INDEX;
    }
    double affordable = MAX(MIN_SAMPLES, max_work / draft.part.sample_work);
    return find_or_add_part(context, plan, draft.part,
                            (int64_t)MIN(config->sample_count, affordable));
}

/* Changes `config` to the exact search over the class of `recoder`; false if there is none. */
static bool select_optimum(Context *context, MeasurementConfig *config, const Recoder *recoder) {
    const ChainClass *class = &recoder->cost_table->class;
    if (class->evaluation != EVALUATION_HORNER && class->evaluation != EVALUATION_RIGHT_TO_LEFT)
        return false;
    if (recoder->method->koblitz) {
        config->method = (MethodConfig){method_find("tau-optimal")};
        return class->bases.count == 2;
    }
    int *bases = ALLOCATE(context, int, class->bases.count);
    for (int i = 0; i < class->bases.count; i++) bases[i] = class->bases.value[i].integer;
    config->method = (MethodConfig){method_find("optimal")};
    method_config_set(&config->method, "bases",
                      (OptionValue){true, true, class->bases.count, .list = bases});
    method_config_set(&config->method, "digits",
                      (OptionValue){true, true, class->digits.count, .list = class->digits.value});
    if (class->evaluation == EVALUATION_RIGHT_TO_LEFT) {
        Pricing *pricing = ALLOCATE(context, Pricing, 1);
        *pricing = *config->pricing;
        pricing->config.right_to_left = true;
        config->pricing = pricing;
    }
    return true;
}

/* Sets part_indices[0] for `config`, and part_indices[1] for the optimum of its class. */
static void plan_with_optimum(Context *context, Planner *planner, MeasurementConfig config,
                              bool is_required, int part_indices[2]) {
    static_assert(ROLE_OPTIMUM == ROLE_MEASURED + 1 && ROLE_EQUAL_OPTIMUM == ROLE_EQUAL + 1);
    Plan *plan = &planner->plan;
    part_indices[0] =
        plan_measurement(context, plan, &config, METHOD_WORK[planner->is_quick], is_required);
    if (part_indices[0] == NO_INDEX || !config.has_optimum) return;
    const Recoder *recoder = plan->parts[part_indices[0]].methods->recoder;
    if (!select_optimum(context, &config, recoder)) return;
    part_indices[1] =
        recoder->exact && recoder->method == config.method.method
            ? part_indices[0]
            : plan_measurement(context, plan, &config, OPTIMUM_WORK[planner->is_quick], false);
}

static double measure_table_bytes(Context *context, const MeasurementConfig *config) {
    ArenaCheckpoint checkpoint = arena_save(context);
    Recoder *recoder = recoder_create(context, &config->pricing->config, &config->method, 1);
    Integer scalar;
    integer_set(&scalar, 2);
    recode(context, recoder, &scalar, nullptr);
    MethodDetails details = {DETAILS_EMPTY};
    if (recoder->method->describe) details = recoder->method->describe(context, recoder, &scalar);
    if (details.kind != DETAILS_GREEDY)
        throw_invalid_argument(context, "papers", "`%s` has no table whose bytes can be measured",
                               recoder->method->id);
    arena_restore(context, checkpoint);
    return (double)details.greedy.table_bytes;
}

static void plan_entry(Context *context, Planner *planner, StudyEntry *entry) {
    int *indices = entry->part_indices;
    for (MeasurementRole role = 0; role < ROLE_COUNT; role++) indices[role] = NO_INDEX;
    entry->table_bytes = NAN;
    if (!entry->config) return;
    if (entry->measures_bytes) {
        entry->table_bytes = measure_table_bytes(context, entry->config);
        return;
    }
    plan_with_optimum(context, planner, *entry->config, true, &indices[ROLE_MEASURED]);
    if (entry->equal_config)
        plan_with_optimum(context, planner, *entry->equal_config, false, &indices[ROLE_EQUAL]);
    if (indices[ROLE_OPTIMUM] == NO_INDEX) return;

    /* Means of different samples would differ by chance, even for equal chains. */
    Plan *plan = &planner->plan;
    Part measured = plan->parts[indices[ROLE_MEASURED]],
         optimum = plan->parts[indices[ROLE_OPTIMUM]];
    int64_t common_count = MIN(measured.sample_count, optimum.sample_count);
    indices[ROLE_PAIRED_MEASURED] = find_or_add_part(context, plan, measured, common_count);
    indices[ROLE_PAIRED_OPTIMUM] = find_or_add_part(context, plan, optimum, common_count);
}

Plan study_create_plan(Context *context, Reproduction *reproduction) {
    Planner planner = {.is_quick = reproduction->is_quick};
    for (int i = 0; i < reproduction->study_count; i++) {
        const Study *study = &reproduction->studies[i];
        for (int j = 0; j < study->table_count; j++)
            for (int k = 0; k < study->tables[j].entry_count; k++)
                plan_entry(context, &planner, &study->tables[j].entries[k]);
    }
    if (planner.plan.recoding_count > MAX_EXPERIMENT_RECODINGS)
        throw_limit_exceeded(context, "papers", "a reproduction may have %d recodings",
                             MAX_EXPERIMENT_RECODINGS);
    return planner.plan;
}
