/* The search for the options that minimize a method's mean cost. */
#ifndef EXPERIMENT_OPTION_SEARCH_H
#define EXPERIMENT_OPTION_SEARCH_H

#include "experiment/part.h"

typedef struct {
    const CostConfig *cost_config;
    RetuneConfig limits;
    Sampler sampler;
    bool shares_budget; /* with the rest of the call; otherwise each recoding has its own */
} OptionSearch;

/* Varies the options of `method` one after another. Returns the cheapest candidate that stores at
 * most limits.max_points, or `method` if there is none. */
MethodConfig search_options(Context *context, const OptionSearch *search, MethodConfig method);

#endif
