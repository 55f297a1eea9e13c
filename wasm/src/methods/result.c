#include "methods/result.h"

#include "methods/koblitz/ladder.h"
#include "support/error.h"

Result result_create(Context *context, Recoder *recoder, const Scalars *scalars,
                     Observer *observer) {
    Result result = {.scalars = scalars, .recoder = recoder, .config = recoder->config};
    result.chain = recode(context, recoder, scalars->value, observer);
    result.label = recoder->label;
    result_price(context, &result, recoder->cost_table);
    return result;
}

void result_price(Context *context, Result *result, const CostTable *cost_table) {
    result->class = cost_table->class;
    result->has_separate_ladders = cost_table->strategy.evaluate == evaluate_separate_ladders;
    result->is_program = result->chain.program;
    if (result->is_program)
        result->class =
            (ChainClass){1, program_get_bases(result->chain.program), digits_get_unit()};
    result->has_price = cost_table->table_count;
    result->table_is_cheapest = cost_table->table_is_cheapest;
    if (!result->has_price) return;
    result->priced = chain_compile(context, cost_table, &result->chain);
    assert(result->priced.total == chain_compute_cost(context, cost_table, &result->chain));
}

void result_check_negation(Context *context, const Result *result) {
    if (result->has_price && result->config->model->forbids_negation &&
        program_has_negation(&result->priced.program))
        throw_invalid_argument(context, "chain",
                               "`chain` subtracts, and the model has no negation");
}

int result_count_stored_points(Context *context, const Result *result) {
    if (result->chain.program) return program_count_temporaries(context, result->chain.program) - 1;
    return result->priced.table ? class_count_stored_points(&result->class) : 0;
}
