/* Prices a program that is not a chain. */
#ifndef COST_LOWERING_H
#define COST_LOWERING_H

#include "cost/config.h"
#include "cost/program_cost.h"

/* Rewrites plain multiplications and additions as the model's cheapest operations, by the rules
 * that chains are priced by: P and Q are affine, and a product that only the next addition uses
 * may fuse with it. */
Program program_lower(Context *context, const CostConfig *config, const Program *plain);

#endif
