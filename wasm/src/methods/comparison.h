/* Several methods on the same scalars, cheapest first. */
#ifndef METHODS_COMPARISON_H
#define METHODS_COMPARISON_H

#include "methods/result.h"

enum { MAX_COMPARED = 64 };

typedef struct {
    MethodConfig method;
    const char *reason;
} Skipped;

typedef struct {
    const CostConfig *config;
    const Scalars *scalars;
    Result results[MAX_COMPARED]; /* those with no price come last */
    Skipped skipped[MAX_COMPARED];
    int result_count, skipped_count;
} Comparison;

Comparison *comparison_create(Context *context, const CostConfig *config, const Scalars *scalars);
void comparison_insert(Comparison *comparison, Result result);

/* Runs `method`, or skips it if it does not fit the scalars, the model or the budget. Rethrows
 * ERROR_INVALID_OPTION if `method` has a location. */
void comparison_run(Context *context, Comparison *comparison, const MethodConfig *method);
/* Runs the quick variants of every method that applies. */
void comparison_run_quick(Context *context, Comparison *comparison);
/* Lists as skipped, with the reason, each method for these scalars and this curve that has not run.
 */
void comparison_skip_remaining(Comparison *comparison);

/* The least price in a result's class; PRICE_INFINITE where no exact search finds it quickly. */
Price comparison_find_optimum(Context *context, const Comparison *comparison, const Result *result);

#endif
