/* A histogram of costs. Its bins depend only on the range, and each possible width divides the
 * next, so histograms merge exactly and in any order. */
#ifndef EXPERIMENT_HISTOGRAM_H
#define EXPERIMENT_HISTOGRAM_H

#include "cost/model.h"

constexpr int HISTOGRAM_BINS = 48;

typedef struct {
    int price_decimals; /* as in Model */
    Price min_cost, max_cost;
    Price bin_width;                /* 0 if the histogram is empty */
    int64_t counts[HISTOGRAM_BINS]; /* from the bin that holds `min_cost` */
} Histogram;

/* Returns the narrowest possible width, from `min_width`, whose bins cover the range of
 * `histogram`. The widths are ..., 0.0005, 0.001, 0.005, 0.025, 1/8, 1/4, 1/2, 1, 2, ... units. */
Price histogram_choose_bin_width(const Histogram *histogram, Price min_width);
int histogram_get_bin_count(const Histogram *histogram);

/* `count` must be positive. */
Histogram histogram_create(const Price *costs, int count, int price_decimals);
/* Both must have the same `price_decimals`, unless one is empty. */
void histogram_merge(Histogram *sum, const Histogram *addend);

#endif
