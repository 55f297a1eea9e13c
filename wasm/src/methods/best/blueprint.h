/* Turns the annealer's solutions into candidates, which the cost table prices like any chain. */
#ifndef METHODS_BEST_BLUEPRINT_H
#define METHODS_BEST_BLUEPRINT_H

#include "methods/best/main_chain.h"
#include "methods/best/ranking.h"

/* Returns the most argument bytes that blueprint_offer passes to the ranking. */
size_t blueprint_get_max_bytes(const Integer *scalar);

/* Offers the chain `last`, applied to the result of `first`, or to the input if that is nullptr.
 * The candidate has terms if its digits are small, and is a program otherwise. Returns its cost. */
Price blueprint_offer(Context *context, Ranking *ranking, const Solution *first,
                      const Solution *last);

/* Sets the prices that guide the annealer. Returns false if the model cannot build a table. */
bool get_search_prices(const CostConfig *config, SearchPrices *prices);
/* Returns whether the pricing rules allow a program, as opposed to terms only. */
bool allows_programs(const CostConfig *config);

#endif
