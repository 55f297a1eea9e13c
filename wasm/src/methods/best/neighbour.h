/* The annealer's moves: random changes to the table of a solution. */
#ifndef METHODS_BEST_NEIGHBOUR_H
#define METHODS_BEST_NEIGHBOUR_H

#include "methods/best/main_chain.h"
#include "support/random.h"

typedef struct {
    const Integer *scalar;
    const StepPrices *table_prices;
    EntryStore *store;
    const MainChainSearch *search; /* whose reference is the current solution */
    Random random;
    int leading_run; /* the number of ones that the scalar starts with */
    int max_entry_bits;
    int long_move_percent; /* how often a move builds long entries */
    int64_t work;          /* of the moves so far, in the budget's units */
} Neighbourhood;

/* Returns a uniform integer from 0 to count - 1. */
static inline int draw_index(Random *random, int count) {
    return (int)((random_next(random) >> 32) * (uint64_t)count >> 32);
}

/* Returns the number of consecutive ones in `scalar` from bit `position` down. */
int measure_run(const Integer *scalar, int position);

/* Sets `next` to a variation of the sequence of `current`, whose slots keep their values. */
void propose_neighbour(Neighbourhood *neighbourhood, const Solution *current, Sequence *next);

#endif
