/* What the parts of a plan have measured so far. These types hold the descriptions that the plan
 * recorded, not models or methods, so a result keeps its figures when those change. */
#ifndef EXPERIMENT_RESULTS_H
#define EXPERIMENT_RESULTS_H

#include "experiment/statistics.h"

/* A value that a report repeats and does not interpret. */
typedef struct {
    const void *source; /* api/'s handle on it; nullptr if it is absent */
    const char *text;   /* for a table, such as "width = 4, bases = (2, 3)" */
} RecordedValue;

typedef struct {
    const char *method_id, *label;
    const char *class_describe; /* nullptr for a function */
    RecordedValue options, sweep, bases;
    int base_count;
    double stored_points; /* NAN for a function */
    int series_index;
    bool is_hidden;
    Summary summary;
} MethodResult;

typedef struct {
    int bits;
    const char *model_name, *unit;
    RecordedValue model, weights;
    const MethodResult *methods;
    int method_count;
    const MethodResult *baseline; /* may be nullptr */
    int64_t planned_sample_count, sample_count;
    double estimated_seconds;
} PartResult;

typedef struct {
    const PartResult *parts;
    int part_count;
} PlanResults;

/* Returns the finished fraction of the estimated work. */
double results_get_progress(const PlanResults *results);
/* Returns the label of the first part's baseline, or nullptr if no part has one. */
const char *results_get_baseline(const PlanResults *results);

#endif
