#include "api/decode/statistics.h"

#include "api/decode/scalar.h"
#include "api/encode/statistics.h"
#include "api/json/optional.h"
#include "experiment/part.h"
#include "support/decimal.h"

/* Format version 1 records neither: prices were thousandths, in bins of 1/8 or more. */
static constexpr int VERSION_1_DECIMALS = 3;
static constexpr Price VERSION_1_MIN_BIN_WIDTH = 125;

static void decode_sum(Context *context, Integer *out, const Json *value, int max_bits) {
    integer_set(out, 0);
    if (value) scalar_decode(context, out, value, (ScalarFormat){.radix = 10});
    if (integer_bits(out) > max_bits)
        json_throw_invalid(context, value, "a sum has %d bits, expected at most %d",
                           integer_bits(out), max_bits);
}

static int64_t decode_count(Context *context, const Json *value) {
    Integer count;
    decode_sum(context, &count, value, 59);
    if (count.negative) json_throw_invalid(context, value, "a count must be non-negative");
    return integer_to_small(&count);
}

static Histogram decode_histogram(Context *context, const Json *cell) {
    const Json *counts = json_get_array(context, cell, "counts"), *width = json_get(cell, "width");
    if (!counts) return (Histogram){};
    Histogram histogram = {
        (int)json_get_integer(context, cell, "decimals", 3, MAX_DECIMALS, VERSION_1_DECIMALS),
        decode_count(context, json_require(context, cell, "low")),
        decode_count(context, json_require(context, cell, "high"))};
    if (histogram.min_cost > histogram.max_cost)
        json_throw_invalid(context, cell, "`low` must not exceed `high`");
    histogram.bin_width = histogram_choose_bin_width(
        &histogram, width ? decode_count(context, width) : VERSION_1_MIN_BIN_WIDTH);
    if (counts->length != histogram_get_bin_count(&histogram))
        json_throw_invalid(context, counts, "`counts` has %d entries, expected %d", counts->length,
                           histogram_get_bin_count(&histogram));
    JSON_EACH(count, counts) {
        histogram.counts[count->location.index] = json_integer(context, count, 0, INT32_MAX);
    }
    return histogram;
}

void statistics_decode(Context *context, Statistics *out, const Json *cell) {
    if (cell) json_object(context, cell);
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        out->counters[counter] = decode_count(context, json_get(cell, counter_get_key(counter)));
    for (Sum sum = 0; sum < SUM_COUNT; sum++)
        decode_sum(context, &out->sums[sum], json_get(cell, sum_get_key(sum)), 256);
    out->histogram = decode_histogram(context, cell);
    out->error = json_get_string(context, cell, "failure", nullptr);
    out->failed_sample = json_get_integer(context, cell, "failed_sample", 0, INT32_MAX, 0);
}

const Json *tally_get_cells(Context *context, const Json *tally, int cell_count) {
    if (tally->type == JSON_NULL) return nullptr;
    const Json *cells = json_array(context, json_require(context, tally, "cells"));
    if (cells->length != cell_count)
        json_throw_invalid(context, cells, "`cells` has %d entries, expected %d", cells->length,
                           cell_count);
    return cells->first;
}

int64_t tally_get_sample_count(Context *context, const Json *tally) {
    return json_get_integer(context, tally, "samples", 0, MAX_EXPERIMENT_RECODINGS, 0);
}
