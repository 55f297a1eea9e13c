/* The other methods as candidates, so that `best` never loses to one. */
#ifndef METHODS_BEST_PORTFOLIO_H
#define METHODS_BEST_PORTFOLIO_H

#include "methods/best/ranking.h"

/* Offers every applicable method but `excluded`, at its defaults and as each listed variant. */
void portfolio_run(Context *context, Ranking *ranking, const Method *excluded);

#endif
