/* The factor method: a chain for one factor of the scalar, and then a chain for the cofactor. */
#ifndef METHODS_BEST_FACTOR_SEARCH_H
#define METHODS_BEST_FACTOR_SEARCH_H

#include "methods/best/annealer.h"
#include "methods/best/ranking.h"

typedef struct FactorSearch FactorSearch;

/* Finds divisors by trial division and one square root. Returns nullptr if there are none. */
FactorSearch *factor_search_create(Context *context, Ranking *ranking,
                                   const AnnealerConfig *config);
/* Continues for at most `work` units, plus what earlier calls left unused. Returns false, having
 * done nothing, if no factorization is still competitive. */
bool factor_search_run(Context *context, FactorSearch *search, double work);

#endif
