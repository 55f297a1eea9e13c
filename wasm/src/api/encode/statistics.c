#include "api/encode/statistics.h"

#include <math.h>

#include "support/text.h"

const char *counter_get_key(Counter counter) {
    static_assert(MAX_BASES == 5);
    static const char *const keys[COUNTER_OPERATION] = {[COUNTER_SAMPLES] = "samples",
                                                        [COUNTER_PRICED] = "priced",
                                                        [COUNTER_PAIRED] = "paired",
                                                        [COUNTER_WINS] = "wins",
                                                        [COUNTER_LOSSES] = "losses",
                                                        [COUNTER_TERMS] = "terms",
                                                        [COUNTER_NANOSECONDS] = "nanoseconds",
                                                        [COUNTER_EXPONENT] = "e0",
                                                        "e1",
                                                        "e2",
                                                        "e3",
                                                        "e4"};
    return counter < COUNTER_OPERATION ? keys[counter]
                                       : operation_get_id(counter - COUNTER_OPERATION);
}

const char *sum_get_key(Sum sum) {
    static const char *const keys[SUM_COUNT] = {[SUM_COST] = "cost",
                                                [SUM_COST_SQUARED] = "cost2",
                                                [SUM_GAIN] = "gain",
                                                [SUM_GAIN_SQUARED] = "gain2",
                                                [SUM_TABLE] = "table_cost"};
    return keys[sum];
}

static void encode_count(JsonWriter *out, const char *key, int64_t count) {
    json_write_string(out, key, format_string(out->context, "%lld", (long long)count));
}

static void encode_bins(JsonWriter *out, const Histogram *histogram) {
    json_begin_array(out, "counts");
    for (int bin = 0; bin < histogram_get_bin_count(histogram); bin++)
        json_write_integer(out, nullptr, histogram->counts[bin]);
    json_end_array(out);
}

static void encode_statistics(JsonWriter *out, const Statistics *statistics) {
    const Histogram *histogram = &statistics->histogram;
    json_begin_object(out, nullptr);
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (statistics->counters[counter])
            encode_count(out, counter_get_key(counter), statistics->counters[counter]);
    for (Sum sum = 0; sum < SUM_COUNT; sum++)
        if (statistics->sums[sum].size)
            json_write_string(out, sum_get_key(sum),
                              integer_decimal(out->context, &statistics->sums[sum]));
    if (histogram->bin_width) {
        json_write_integer(out, "decimals", histogram->price_decimals);
        encode_count(out, "low", histogram->min_cost);
        encode_count(out, "high", histogram->max_cost);
        encode_count(out, "width", histogram->bin_width);
        encode_bins(out, histogram);
    }
    if (statistics->error) {
        json_write_string(out, "failure", statistics->error);
        json_write_integer(out, "failed_sample", statistics->failed_sample);
    }
    json_end_object(out);
}

void tally_encode(JsonWriter *out, int64_t sample_count, const Statistics *cells, int cell_count) {
    json_write_integer(out, "samples", sample_count);
    json_begin_array(out, "cells");
    for (int i = 0; i < cell_count; i++) encode_statistics(out, &cells[i]);
    json_end_array(out);
}

static void encode_histogram(JsonWriter *out, const Histogram *histogram) {
    Price width = histogram->bin_width;
    json_begin_object(out, "histogram");
    json_write_decimal(out, "start", histogram->min_cost / width * width,
                       histogram->price_decimals);
    json_write_decimal(out, "width", width, histogram->price_decimals);
    encode_bins(out, histogram);
    json_end_object(out);
}

static void encode_gain(JsonWriter *out, const Gain *gain) {
    json_begin_object(out, "gain");
    json_write_number(out, "mean", gain->mean);
    json_write_number(out, "stderr", gain->standard_error);
    json_write_number(out, "percent", gain->percent);
    json_write_number(out, "percent_stderr", gain->percent_error);
    json_write_integer(out, "wins", gain->win_count);
    json_write_integer(out, "losses", gain->loss_count);
    json_end_object(out);
}

void summary_encode(JsonWriter *out, const Summary *summary, int base_count) {
    assert(base_count <= MAX_BASES);
    json_write_integer(out, "samples", summary->sample_count);
    json_write_number(out, "mean_cost", summary->mean_cost);
    json_write_number(out, "stderr", summary->standard_error);
    json_write_number(out, "deviation", summary->deviation);
    json_write_number(out, "mean_table_cost", summary->mean_table_cost);
    json_write_number(out, "mean_terms", summary->mean_terms);
    json_begin_array(out, "mean_exponents");
    for (int i = 0; i < base_count; i++)
        json_write_number(out, nullptr, summary->mean_exponents[i]);
    json_end_array(out);
    json_begin_object(out, "mean_operations");
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        if (summary->mean_operations[operation] > 0)
            json_write_number(out, operation_get_id(operation),
                              summary->mean_operations[operation]);
    json_end_object(out);
    json_write_number(out, "microseconds", summary->microseconds);
    json_write_number(out, "min_cost", summary->min_cost);
    json_write_number(out, "max_cost", summary->max_cost);
    if (isnan(summary->mean_cost))
        json_write_null(out, "histogram");
    else
        encode_histogram(out, &summary->histogram);
    if (isnan(summary->gain.mean))
        json_write_null(out, "gain");
    else
        encode_gain(out, &summary->gain);
    json_write_string(out, "error", summary->error);
}
