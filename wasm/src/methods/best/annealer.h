/* Simulated annealing over addition sequences, each priced with the main chain that a beam search
 * finds over it. The order of its steps depends on the seed alone, so a longer run extends a
 * shorter one. */
#ifndef METHODS_BEST_ANNEALER_H
#define METHODS_BEST_ANNEALER_H

#include "methods/best/main_chain.h"

typedef struct Annealer Annealer;

typedef struct {
    SearchPrices prices;
    int max_entry_bits;
    uint64_t seed;
    bool explores_caps; /* a share of the work goes to few temporaries, and to short entries */
} AnnealerConfig;

/* For a `scalar` greater than 1, which must outlive the annealer. */
Annealer *annealer_create(Context *context, const Integer *scalar, const AnnealerConfig *config);
/* Continues for about `work` units. */
void annealer_run(Context *context, Annealer *annealer, double work);

/* The annealer keeps the cheapest solution for each number of temporaries, and the cheapest whose
 * entries are short. Returns one that changed since it was last returned, or nullptr. */
const Solution *annealer_take_improvement(Annealer *annealer);
/* Returns the cheapest solution, and sets *cost to its estimate. */
const Solution *annealer_get_best(const Annealer *annealer, Price *cost);

#endif
