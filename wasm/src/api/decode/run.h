/* What the calls that run a chain on a curve share. */
#ifndef API_DECODE_RUN_H
#define API_DECODE_RUN_H

#include "api/json/value.h"
#include "runtime/runner.h"

/* Returns the curve of `config`, which was decoded from `request`. If it has none, returns a
 * standard curve that its model fits. */
const Curve *run_curve_decode(Context *context, const CostConfig *config, const Json *request);

/* Calls runner_create on the model and curve of `config`, with the curve's default formulas if the
 * model is a plain price list. */
Runner *runner_load(Context *context, const CostConfig *config);

#endif
