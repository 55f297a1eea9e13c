#include "methods/batch.h"

#include "support/arena.h"

double batch_estimate_work(const Recoder *recoder, const ScalarList *list) {
    double work = 0;
    for (int bytes = 1; bytes < COUNT_OF(list->length_histogram); bytes++) {
        int row_count = list->length_histogram[bytes];
        if (row_count) work += row_count * recoder_estimate_resources(recoder, 8 * bytes).work;
    }
    return work;
}

static void record_row(Context *context, void *data, const Recoder *recoder, int row,
                       const Chain *chain) {
    const BatchColumn *column = data;
    const CostTable *cost_table = recoder->cost_table;
    column->term_counts[row] = chain_count_terms(chain);
    column->costs[row] =
        cost_table->table_count ? chain_compute_cost(context, cost_table, chain) : PRICE_INFINITE;
}

BatchColumn batch_run(Context *context, Recoder *recoder, const ScalarList *list) {
    assert(list->values && list->arity == recoder->scalar_count);
    BatchColumn column = {ALLOCATE(context, Price, list->row_count),
                          ALLOCATE(context, int, list->row_count)};
    recode_rows(context, recoder, list->values, list->row_count, record_row, &column);
    return column;
}
