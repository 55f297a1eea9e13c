/* Compares each printed figure of a study with what was measured. */
#ifndef EXPERIMENT_STUDY_RESULTS_H
#define EXPERIMENT_STUDY_RESULTS_H

#include "experiment/study.h"

/* A sweep's minimum is flat, so a paper's choice agrees if it costs this little more. */
constexpr double SWEEP_TOLERANCE_PERCENT = 0.5;

typedef enum {
    VERDICT_AGREES,
    VERDICT_DIFFERS,
    VERDICT_QUOTED,
    VERDICT_MEASURED, /* the paper prints no figure */
    VERDICT_PENDING,
    VERDICT_FAILED,
    VERDICT_COUNT
} Verdict;

/* In all of these, a figure that is not known is NAN. */
typedef struct {
    double value; /* in the table's measure */
    double standard_error, mean_terms, mean_table_cost, sample_count;
    bool has_fewer_samples; /* than the paper's */
    const char *class_describe;
} Measurement;

typedef struct {
    const StudyEntry *entry;
    Verdict verdict;
    const char *error;
    Measurement measurements[REPORTED_ROLE_COUNT];
    double deviation_percent; /* of the measured value from the printed one */
    double excess;            /* of the measured value over the optimum, on the same scalars */
    const char *baseline; /* the label of the entry that gains are over; nullptr for that entry */
    double gain_percent, equal_gain_percent;
} EntryResult;

/* The paper's choice on one curve of a sweep, against the least measured value. */
typedef struct {
    const char *label;
    double printed_x, measured_x, excess_percent;
    Verdict verdict; /* agrees, differs or pending */
} SweepResult;

typedef struct {
    const StudyTable *table;
    EntryResult *entries; /* one for each of the table's */
    SweepResult *sweeps;
    int sweep_count;
} TableResult;

typedef struct {
    const Study *study;
    TableResult *tables; /* one for each of the study's */
    int verdict_counts[VERDICT_COUNT];
} StudyResult;

/* The `part_indices` of the entries of `study` must be valid in `results`. */
StudyResult study_evaluate(Context *context, const Study *study, const PlanResults *results);
const char *verdict_get_name(Verdict verdict);

#endif
