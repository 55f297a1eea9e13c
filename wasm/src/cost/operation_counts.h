/* Counts of a chain's operations, for statistics over many chains. */
#ifndef COST_OPERATION_COUNTS_H
#define COST_OPERATION_COUNTS_H

#include "cost/cost_table.h"

typedef struct {
    Price total, table_price;
} ChainCost;

/* Adds the steps of `priced`, except OP_GIVEN, to `counts`, which is indexed by Operation. */
ChainCost priced_chain_count_operations(const PricedChain *priced, int64_t *counts);
/* The same for the result of chain_compile, without compiling where Horner's rule applies. */
ChainCost chain_count_operations(Context *context, const CostTable *cost_table, const Chain *chain,
                                 int64_t *counts);

#endif
