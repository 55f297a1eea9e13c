/* Times recoding and multiplication for each method, as in Al Musa and Xu's Table 6. */
#ifndef ANALYSIS_TIMING_TIMING_H
#define ANALYSIS_TIMING_TIMING_H

#include "methods/comparison.h"
#include "runtime/runner.h"

/* A method that ran outside the core. */
typedef struct {
    const char *label;
    const Result *results; /* one for each sample, each with a price */
    double recode_seconds; /* for all the samples */
} ExternalMethod;

typedef struct {
    const CostConfig *config;
    Runner *runner;
    Point points[MAX_SCALARS];
    const Scalars *samples;
    int sample_count;
    const MethodConfig *methods; /* nullptr selects the quick variants, the most costly first */
    int method_count;            /* at most MAX_COMPARED */
    const ExternalMethod *external_methods; /* at most MAX_COMPARED; they come last */
    int external_count;
} TimingPlan;

/* Costs and times are means over the samples. */
typedef struct {
    const Recoder *recoder; /* nullptr for an external method */
    const char *label;
    Price cost;
    double recode_seconds, multiply_seconds;
    double break_even_count; /* uses of one chain after which it beats the baseline; NAN if never */
} MethodTiming;

typedef struct {
    MethodTiming timings[2 * MAX_COMPARED]; /* the first is the baseline */
    int timing_count;
    const Skipped *skipped;
    int skipped_count;
} TimingReport;

TimingReport time_methods(Context *context, const TimingPlan *plan);

#endif
