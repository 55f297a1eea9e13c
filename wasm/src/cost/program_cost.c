#include "cost/program_cost.h"

#include "support/error.h"

void throw_missing_price(Context *context, const Model *model, Operation operation) {
    throw_formatted(context, ERROR_MISSING_PRICE, "model",
                    "this needs a price for `%s` (%s), and %s has none",
                    operation_get_id(operation), operation_get_meaning(operation),
                    model->id ? model->id : "the model");
}

Price program_compute_cost(Context *context, const Program *program, const Model *model, int start,
                           int end) {
    assert(0 <= start && start <= end && end <= program->length);
    Price total = 0;
    for (int i = start; i < end; i++) {
        Operation operation = program->steps[i].operation;
        if (!model->has[operation]) throw_missing_price(context, model, operation);
        total += model->price[operation];
    }
    return total;
}
