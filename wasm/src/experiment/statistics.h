/* The statistics of one method's samples, as exact sums that merge alike in any order. */
#ifndef EXPERIMENT_STATISTICS_H
#define EXPERIMENT_STATISTICS_H

#include "experiment/histogram.h"
#include "ir/chain.h"

typedef enum {
    COUNTER_SAMPLES,
    COUNTER_PRICED, /* samples that have a cost */
    COUNTER_PAIRED, /* samples that have the baseline's cost too */
    COUNTER_WINS,
    COUNTER_LOSSES,
    COUNTER_TERMS,
    COUNTER_NANOSECONDS,
    COUNTER_EXPONENT, /* each chain's largest, by base */
    COUNTER_OPERATION = COUNTER_EXPONENT + MAX_BASES,
    COUNTER_COUNT = COUNTER_OPERATION + OPERATION_COUNT
} Counter;

/* Sums of prices, which can pass 64 bits. */
typedef enum { SUM_COST, SUM_COST_SQUARED, SUM_GAIN, SUM_GAIN_SQUARED, SUM_TABLE, SUM_COUNT } Sum;

/* All zero if there are no samples. */
typedef struct {
    int64_t counters[COUNTER_COUNT];
    Integer sums[SUM_COUNT];
    Histogram histogram; /* its `price_decimals` are those of `sums` too */
    const char *error;   /* of the first sample that could not be recoded */
    int64_t failed_sample;
} Statistics;

/* Counts `count` costs into `statistics`, which has none yet. `baseline_costs` may be nullptr. */
void statistics_set_costs(Statistics *statistics, const Price *costs, const Price *baseline_costs,
                          int count, int price_decimals);
/* Throws if the two cannot be of one part. */
void statistics_merge(Context *context, Statistics *sum, const Statistics *addend);

/* The baseline's cost minus the method's, sample by sample. */
typedef struct {
    double mean, standard_error, percent, percent_error;
    int64_t win_count, loss_count;
} Gain;

/* Costs are in the model's unit. A figure that is not known is NAN. */
typedef struct {
    int64_t sample_count;
    double mean_cost, standard_error, deviation, min_cost, max_cost, mean_table_cost;
    double mean_terms, mean_exponents[MAX_BASES], mean_operations[OPERATION_COUNT];
    double microseconds;
    Gain gain;
    Histogram histogram;
    const char *error;
} Summary;

Summary statistics_summarize(const Statistics *statistics);

#endif
