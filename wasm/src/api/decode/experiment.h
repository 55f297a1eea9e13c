#ifndef API_DECODE_EXPERIMENT_H
#define API_DECODE_EXPERIMENT_H

#include "api/json/value.h"
#include "experiment/experiment_plan.h"

/* Decodes an experiment's request, and checks its limits and any uploaded scalars. */
Experiment experiment_decode(Context *context, const Json *request);

#endif
