#include "cost/operation_counts.h"

#include "cost/evaluation.h"

static void count_steps(const Program *program, int64_t *counts) {
    for (int i = 0; i < program->length; i++)
        if (program->steps[i].operation != OP_GIVEN) counts[program->steps[i].operation]++;
}

ChainCost priced_chain_count_operations(const PricedChain *priced, int64_t *counts) {
    count_steps(&priced->program, counts);
    return (ChainCost){priced->total, priced->table_price};
}

ChainCost chain_count_operations(Context *context, const CostTable *cost_table, const Chain *chain,
                                 int64_t *counts) {
    assert(cost_table->table_count);
    if (chain->program || cost_table->strategy.evaluate || chain->needs_no_table ||
        chain->length < 2 || cost_table->class.evaluation == EVALUATION_RIGHT_TO_LEFT) {
        PricedChain priced = chain_compile(context, cost_table, chain);
        return priced_chain_count_operations(&priced, counts);
    }
    const Table *cheapest = cost_table->tables;
    Price total = PRICE_INFINITE;
    for (int i = 0; i < cost_table->table_count; i++) {
        const Table *table = &cost_table->tables[i];
        Price cost =
            horner_compute_cost(cost_table, table, 1, chain, (Position){0, chain->terms[0]});
        if (cost < total) cheapest = table;
        total = MIN(total, cost);
    }
    count_steps(&cheapest->steps, counts);
    if (cheapest->mode < TABLE_FREE && cost_table->config->model->has[OP_PREPARE])
        counts[OP_PREPARE] += cost_table->class.scalar_count;
    horner_count_operations(cost_table, cheapest, chain, counts);
    return (ChainCost){total + cost_table->prepare_inputs,
                       cheapest->price + cost_table->prepare_inputs};
}
