/* Costs and chain lengths for a list of scalars or pairs. */
#ifndef METHODS_BATCH_H
#define METHODS_BATCH_H

#include "methods/recoder.h"

typedef struct {
    const Integer **values; /* `arity` for each row, from integer_keep; nullptr if not retained */
    int row_count, arity;
    int length_histogram[SCALAR_BITS / 8 + 1]; /* rows by the byte length of their longest scalar */
} ScalarList;

/* One entry for each row. */
typedef struct {
    Price *costs; /* PRICE_INFINITE where the chain has no price */
    int *term_counts;
} BatchColumn;

/* Returns the estimated work of batch_run. */
double batch_estimate_work(const Recoder *recoder, const ScalarList *list);
/* Recodes and prices every row. `list` must have its values. */
BatchColumn batch_run(Context *context, Recoder *recoder, const ScalarList *list);

#endif
