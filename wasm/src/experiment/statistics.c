#include "experiment/statistics.h"

#include <math.h>
#include <stdckdint.h>

#include "support/decimal.h"
#include "support/error.h"

static_assert(SUM_COST_SQUARED == SUM_COST + 1 && SUM_GAIN_SQUARED == SUM_GAIN + 1);

/* Adds `value` to sums[0], and its square to sums[1]. */
static void add_moments(Integer sums[2], Price value) {
    Integer square;
    integer_set(&square, value);
    integer_add(&sums[0], &sums[0], &square);
    integer_multiply(&square, &square, &square);
    integer_add(&sums[1], &sums[1], &square);
}

void statistics_set_costs(Statistics *statistics, const Price *costs, const Price *baseline_costs,
                          int count, int price_decimals) {
    assert(!statistics->counters[COUNTER_PRICED]);
    statistics->histogram = histogram_create(costs, count, price_decimals);
    statistics->counters[COUNTER_PRICED] = count;
    for (int i = 0; i < count; i++) add_moments(&statistics->sums[SUM_COST], costs[i]);
    if (!baseline_costs) return;
    statistics->counters[COUNTER_PAIRED] = count;
    for (int i = 0; i < count; i++) {
        Price gain = baseline_costs[i] - costs[i];
        add_moments(&statistics->sums[SUM_GAIN], gain);
        statistics->counters[COUNTER_WINS] += gain > 0;
        statistics->counters[COUNTER_LOSSES] += gain < 0;
    }
}

void statistics_merge(Context *context, Statistics *sum, const Statistics *addend) {
    if (sum->histogram.bin_width && addend->histogram.bin_width &&
        sum->histogram.price_decimals != addend->histogram.price_decimals)
        throw_invalid_argument(context, "tallies", "a tally has %d price decimals, expected %d",
                               addend->histogram.price_decimals, sum->histogram.price_decimals);
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (ckd_add(&sum->counters[i], sum->counters[i], addend->counters[i]))
            throw_invalid_argument(context, "tallies", "a count passes 63 bits");
    for (int i = 0; i < SUM_COUNT; i++) integer_add(&sum->sums[i], &sum->sums[i], &addend->sums[i]);
    histogram_merge(&sum->histogram, &addend->histogram);
    if (addend->error && (!sum->error || addend->failed_sample < sum->failed_sample)) {
        sum->error = addend->error;
        sum->failed_sample = addend->failed_sample;
    }
}

static double convert_to_double(const Integer *value) {
    double magnitude = 0;
    for (int i = value->size - 1; i >= 0; i--)
        magnitude = magnitude * 0x1p64 + (double)value->limb[i];
    return value->negative ? -magnitude : magnitude;
}

/* Returns the sample standard deviation of `count` values, from the sums of add_moments. */
static double compute_deviation(const Integer sums[2], int64_t count) {
    if (count < 2) return NAN;
    Integer spread, square;
    integer_set(&spread, count);
    integer_multiply(&spread, &spread, &sums[1]);
    integer_multiply(&square, &sums[0], &sums[0]);
    integer_subtract(&spread, &spread, &square);
    return sqrt(convert_to_double(&spread) / ((double)count * ((double)count - 1)));
}

Summary statistics_summarize(const Statistics *statistics) {
    const int64_t *counters = statistics->counters;
    const Integer *sums = statistics->sums;
    /* NAN propagates from these to every figure that has no samples. After a failure, of this
     * method or of the baseline, the remaining samples would be biased. */
    double sample_count = (double)counters[COUNTER_SAMPLES];
    if (statistics->error || !sample_count) sample_count = NAN;
    bool has_costs =
        !isnan(sample_count) && counters[COUNTER_PRICED] && statistics->histogram.bin_width;
    double unit = has_costs ? decimal_get_power(statistics->histogram.price_decimals) : NAN;
    double gain_unit = counters[COUNTER_PAIRED] == counters[COUNTER_SAMPLES] ? unit : NAN;
    double priced_count = (double)counters[COUNTER_PRICED];

    Summary summary = {
        .sample_count = counters[COUNTER_SAMPLES],
        .mean_cost = convert_to_double(&sums[SUM_COST]) / (priced_count * unit),
        .deviation = compute_deviation(&sums[SUM_COST], counters[COUNTER_PRICED]) / unit,
        .min_cost = (double)statistics->histogram.min_cost / unit,
        .max_cost = (double)statistics->histogram.max_cost / unit,
        .mean_table_cost = convert_to_double(&sums[SUM_TABLE]) / (priced_count * unit),
        .mean_terms = (double)counters[COUNTER_TERMS] / sample_count,
        .microseconds = (double)counters[COUNTER_NANOSECONDS] / sample_count / 1000,
        .gain = {.mean = convert_to_double(&sums[SUM_GAIN]) / (sample_count * gain_unit),
                 .standard_error = compute_deviation(&sums[SUM_GAIN], counters[COUNTER_PAIRED]) /
                                   gain_unit / sqrt(sample_count),
                 .win_count = counters[COUNTER_WINS],
                 .loss_count = counters[COUNTER_LOSSES]},
        .histogram = statistics->histogram,
        .error = statistics->error};
    summary.standard_error = summary.deviation / sqrt(priced_count);
    double baseline_cost = summary.mean_cost + summary.gain.mean;
    summary.gain.percent = 100 * summary.gain.mean / baseline_cost;
    summary.gain.percent_error = 100 * summary.gain.standard_error / baseline_cost;
    for (int i = 0; i < MAX_BASES; i++)
        summary.mean_exponents[i] = (double)counters[COUNTER_EXPONENT + i] / sample_count;
    for (int i = 0; i < OPERATION_COUNT; i++)
        summary.mean_operations[i] = (double)counters[COUNTER_OPERATION + i] / sample_count;
    return summary;
}
