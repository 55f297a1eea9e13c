/* An experiment is a grid of sizes, pricings and methods, all on the same scalars. */
#ifndef EXPERIMENT_EXPERIMENT_PLAN_H
#define EXPERIMENT_EXPERIMENT_PLAN_H

#include "experiment/part.h"

typedef struct {
    const OptionValue *values;
    int count;
} SweepAxis;

/* An entry of the request's `methods`: one cell for each combination of the swept values. */
typedef struct {
    PartMethod method;
    SweepAxis axes[MAX_OPTIONS]; /* in the order of method.swept_options */
} Series;

typedef struct {
    const Series *series;
    const int *sizes;        /* in bits; 0 is the sampler's default */
    const Pricing *pricings; /* model by model, each at every set of weights */
    int series_count, size_count, model_count, weights_count;
    Sampler sampler; /* not prepared */
    int64_t sample_count;
    bool is_uploaded;
    const RetuneConfig *retune; /* may be nullptr */
    /* The baseline is the first cell of this series, or else the first with the `baseline` config,
     * which need not be among the series. */
    int baseline_series_index;    /* may be NO_INDEX */
    const MethodConfig *baseline; /* may be nullptr */
} Experiment;

/* A method that needs a price which one model lacks. */
typedef struct {
    const MethodConfig *method;
    const Model *model;
    const char *reason;
} SkippedMethod;

typedef struct {
    Plan plan;
    SkippedMethod *skipped;
    int skipped_count;
} ExperimentPlan;

/* Throws if `experiment` has too many cells or recodings. Reads only its counts and `series`. */
void experiment_check_limits(Context *context, const Experiment *experiment);
/* Cuts `experiment`, which must be within the limits, into parts. */
ExperimentPlan experiment_create_plan(Context *context, const Experiment *experiment);

#endif
