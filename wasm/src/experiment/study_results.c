#include "experiment/study_results.h"

#include <math.h>

static constexpr double PRINT_ROUNDING = 0.05;

typedef struct {
    const StudyTable *table;
    const PlanResults *results;
} TableScope;

const char *verdict_get_name(Verdict verdict) {
    static const char *const names[VERDICT_COUNT] = {
        [VERDICT_AGREES] = "agrees",   [VERDICT_DIFFERS] = "differs",
        [VERDICT_QUOTED] = "quoted",   [VERDICT_MEASURED] = "measured",
        [VERDICT_PENDING] = "pending", [VERDICT_FAILED] = "failed"};
    return names[verdict];
}

/* Returns nullptr if `role` is not measured. */
static const PartResult *get_part(TableScope scope, const StudyEntry *entry, MeasurementRole role) {
    int index = entry->part_indices[role];
    assert(index == NO_INDEX ||
           (index < scope.results->part_count && scope.results->parts[index].methods));
    return index == NO_INDEX ? nullptr : &scope.results->parts[index];
}

static double get_value(TableScope scope, const StudyEntry *entry, MeasurementRole role) {
    Measure measure = scope.table->measure;
    if (role == ROLE_MEASURED && measure == MEASURE_BYTES) return entry->table_bytes;
    const PartResult *part = get_part(scope, entry, role);
    if (!part) return NAN;
    const Summary *summary = &part->methods->summary;
    if (measure == MEASURE_TERMS) return summary->mean_terms;
    /* Where a paper prints the table's cost apart, equal prices still pay it. */
    bool pays_table = measure != MEASURE_CHAIN || role == ROLE_EQUAL || role == ROLE_EQUAL_OPTIMUM;
    return summary->mean_cost - (pays_table ? 0 : summary->mean_table_cost);
}

static Measurement get_measurement(TableScope scope, const StudyEntry *entry,
                                   MeasurementRole role) {
    const PartResult *part = get_part(scope, entry, role);
    double value = get_value(scope, entry, role);
    if (!part || isnan(value)) return (Measurement){value, NAN, NAN, NAN, NAN};
    const Summary *summary = &part->methods->summary;
    return (Measurement){value,
                         scope.table->measure == MEASURE_TERMS ? NAN : summary->standard_error,
                         summary->mean_terms,
                         summary->mean_table_cost,
                         (double)summary->sample_count,
                         (double)summary->sample_count < entry->paper_sample_count,
                         part->methods->class_describe};
}

/* A plan of format version 1 has no paired parts, so there the two must happen to be paired. */
static double compute_excess(TableScope scope, const StudyEntry *entry) {
    bool has_pair = entry->part_indices[ROLE_PAIRED_MEASURED] != NO_INDEX;
    MeasurementRole measured_role = has_pair ? ROLE_PAIRED_MEASURED : ROLE_MEASURED;
    MeasurementRole optimum_role = has_pair ? ROLE_PAIRED_OPTIMUM : ROLE_OPTIMUM;
    const PartResult *measured = get_part(scope, entry, measured_role);
    const PartResult *optimum = get_part(scope, entry, optimum_role);
    if (!measured || !optimum || measured->sample_count != optimum->sample_count ||
        measured->sample_count < measured->planned_sample_count)
        return NAN;
    return get_value(scope, entry, measured_role) - get_value(scope, entry, optimum_role);
}

/* report/caption.c states this rule in words. */
static Verdict judge_entry(TableScope scope, const StudyEntry *entry) {
    const PartResult *part = get_part(scope, entry, ROLE_MEASURED);
    const Summary *summary = part ? &part->methods->summary : nullptr;
    if (!entry->method_id) return VERDICT_QUOTED;
    if (summary && summary->error) return VERDICT_FAILED;
    if (summary && summary->sample_count < part->planned_sample_count) return VERDICT_PENDING;
    if (isnan(entry->printed)) return VERDICT_MEASURED;
    double own_error = 0, paper_error = 0;
    if (summary && !isnan(summary->deviation)) {
        own_error = summary->standard_error;
        if (entry->paper_sample_count > 0)
            paper_error = summary->deviation / sqrt(entry->paper_sample_count);
    }
    double difference = fabs(get_value(scope, entry, ROLE_MEASURED) - entry->printed);
    bool is_within_errors =
        difference <= 3 * sqrt(own_error * own_error + paper_error * paper_error) + PRINT_ROUNDING;
    bool is_within_tolerance =
        difference <= entry->printed * entry->tolerance_percent / 100 + 3 * own_error;
    return is_within_errors || is_within_tolerance ? VERDICT_AGREES : VERDICT_DIFFERS;
}

/* Returns the nearest baseline in the column of `entry` at or above it, or else the first one below
 * it, or nullptr. */
static const StudyEntry *find_baseline(const StudyTable *table, const StudyEntry *entry) {
    const StudyEntry *found = nullptr, *end = table->entries + table->entry_count;
    for (const StudyEntry *other = table->entries; other < end && (other <= entry || !found);
         other++)
        if (other->is_baseline && other->column_index == entry->column_index) found = other;
    return found;
}

static double compute_gain_percent(TableScope scope, const StudyEntry *entry,
                                   const StudyEntry *baseline, MeasurementRole role) {
    if (!baseline) return NAN;
    return 100 * (1 - get_value(scope, entry, role) / get_value(scope, baseline, role));
}

static EntryResult evaluate_entry(TableScope scope, const StudyEntry *entry) {
    const PartResult *part = get_part(scope, entry, ROLE_MEASURED);
    const StudyEntry *baseline = find_baseline(scope.table, entry);
    EntryResult result = {
        .entry = entry,
        .verdict = judge_entry(scope, entry),
        .error = part ? part->methods->summary.error : nullptr,
        .deviation_percent = 100 * (get_value(scope, entry, ROLE_MEASURED) / entry->printed - 1),
        .excess = compute_excess(scope, entry),
        .gain_percent = compute_gain_percent(scope, entry, baseline, ROLE_MEASURED),
        .equal_gain_percent = compute_gain_percent(scope, entry, baseline, ROLE_EQUAL)};
    if (baseline && baseline != entry && entry->method_id)
        result.baseline = baseline->label ? baseline->label : baseline->method_id;
    for (MeasurementRole role = 0; role < REPORTED_ROLE_COUNT; role++)
        result.measurements[role] = get_measurement(scope, entry, role);
    return result;
}

/* Evaluates the row that starts at `first`. */
static SweepResult evaluate_sweep(TableScope scope, const StudyEntry *first) {
    const StudyEntry *end = scope.table->entries + scope.table->entry_count;
    SweepResult result = {first->label, first->best_x, .measured_x = NAN};
    double chosen_value = NAN, least_value = INFINITY;
    for (const StudyEntry *entry = first; entry < end && (entry == first || entry->column_index);
         entry++) {
        double value = get_value(scope, entry, ROLE_MEASURED);
        if (entry->x == first->best_x) chosen_value = value;
        if (value < least_value) {
            least_value = value;
            result.measured_x = entry->x;
        }
    }
    result.excess_percent = 100 * (chosen_value / least_value - 1);
    result.verdict = isnan(result.excess_percent)                       ? VERDICT_PENDING
                     : result.excess_percent <= SWEEP_TOLERANCE_PERCENT ? VERDICT_AGREES
                                                                        : VERDICT_DIFFERS;
    return result;
}

StudyResult study_evaluate(Context *context, const Study *study, const PlanResults *results) {
    StudyResult result = {study, ALLOCATE(context, TableResult, study->table_count)};
    for (int i = 0; i < study->table_count; i++) {
        const StudyTable *table = &study->tables[i];
        TableScope scope = {table, results};
        TableResult *table_result = &result.tables[i];
        *table_result = (TableResult){table, ALLOCATE(context, EntryResult, table->entry_count),
                                      ALLOCATE(context, SweepResult, table->entry_count)};
        for (int j = 0; j < table->entry_count; j++) {
            const StudyEntry *entry = &table->entries[j];
            budget_charge(context, 1000.0 + 2 * table->entry_count);
            table_result->entries[j] = evaluate_entry(scope, entry);
            result.verdict_counts[table_result->entries[j].verdict]++;
            if (!isnan(entry->best_x) && !entry->column_index)
                table_result->sweeps[table_result->sweep_count++] = evaluate_sweep(scope, entry);
        }
    }
    return result;
}
