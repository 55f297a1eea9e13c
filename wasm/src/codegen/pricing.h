/* Prices by what exported code can call, so that a search minimizes the cost of the code. */
#ifndef CODEGEN_PRICING_H
#define CODEGEN_PRICING_H

#include "codegen/names.h"
#include "cost/config.h"

/* Leaves `config` only the operations that `names` has functions for, each at the price of a call
 * that caches nothing, and a table that the code builds itself. If `emulates`, a multiplication
 * with no function stays, at the price of the calls that replace it. */
void cost_config_restrict(Context *context, CostConfig *config, const Names *names, bool emulates);

/* Returns the operation of `model` that prices a call of `function`; OP_NONE if that is free. */
Operation function_get_operation(const Model *model, PointFunction function);

#endif
