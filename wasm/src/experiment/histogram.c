#include "experiment/histogram.h"

static int get_bin_index(const Histogram *histogram, Price cost) {
    return (int)(cost / histogram->bin_width - histogram->min_cost / histogram->bin_width);
}

Price histogram_choose_bin_width(const Histogram *histogram, Price min_width) {
    assert(histogram->min_cost >= 0 && histogram->min_cost <= histogram->max_cost);
    Price width = 1;
    /* Two steps for each decimal below 0.001, then three up to 1/8. */
    for (int step = 2 * (3 - histogram->price_decimals);
         width < min_width ||
         histogram->max_cost / width - histogram->min_cost / width >= HISTOGRAM_BINS;
         step++)
        width *= step >= 3 || (step < 0 && step % 2) ? 2 : 5;
    return width;
}

int histogram_get_bin_count(const Histogram *histogram) {
    return get_bin_index(histogram, histogram->max_cost) + 1;
}

Histogram histogram_create(const Price *costs, int count, int price_decimals) {
    assert(count > 0);
    Histogram histogram = {price_decimals, costs[0], costs[0]};
    for (int i = 1; i < count; i++) {
        histogram.min_cost = MIN(histogram.min_cost, costs[i]);
        histogram.max_cost = MAX(histogram.max_cost, costs[i]);
    }
    histogram.bin_width = histogram_choose_bin_width(&histogram, 1);
    for (int i = 0; i < count; i++) histogram.counts[get_bin_index(&histogram, costs[i])]++;
    return histogram;
}

static void add_counts(Histogram *sum, const Histogram *addend) {
    Price width = addend->bin_width, start = addend->min_cost / width * width;
    for (int bin = 0; bin < histogram_get_bin_count(addend); bin++)
        sum->counts[get_bin_index(sum, start + bin * width)] += addend->counts[bin];
}

void histogram_merge(Histogram *sum, const Histogram *addend) {
    if (!sum->bin_width || !addend->bin_width) {
        if (addend->bin_width) *sum = *addend;
        return;
    }
    assert(sum->price_decimals == addend->price_decimals);
    Histogram merged = {sum->price_decimals, MIN(sum->min_cost, addend->min_cost),
                        MAX(sum->max_cost, addend->max_cost)};
    merged.bin_width = histogram_choose_bin_width(&merged, MAX(sum->bin_width, addend->bin_width));
    add_counts(&merged, sum);
    add_counts(&merged, addend);
    *sum = merged;
}
