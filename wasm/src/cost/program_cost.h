#ifndef COST_PROGRAM_COST_H
#define COST_PROGRAM_COST_H

#include "cost/model.h"
#include "ir/program.h"

/* Returns the price of the steps from `start` up to `end`. Throws ERROR_MISSING_PRICE for an
 * operation that `model` lacks. */
Price program_compute_cost(Context *context, const Program *program, const Model *model, int start,
                           int end);

[[noreturn]] void throw_missing_price(Context *context, const Model *model, Operation operation);

#endif
