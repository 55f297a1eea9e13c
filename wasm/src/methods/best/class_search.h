/* A local search over classes: sets of bases, and sets of digits below 64. Each class is solved by
 * the exact search, with its table paid. */
#ifndef METHODS_BEST_CLASS_SEARCH_H
#define METHODS_BEST_CLASS_SEARCH_H

#include "methods/best/ranking.h"

/* The most memory that one class may take. */
constexpr double MAX_CLASS_BYTES = 160 << 20;

typedef struct ClassSearch ClassSearch;

/* Returns nullptr if the model has no signed chains in base 2. */
ClassSearch *class_search_create(Context *context, Ranking *ranking);
/* Continues for at most `work` units, plus what earlier calls left unused. */
void class_search_run(Context *context, ClassSearch *search, double work);
/* If the winner is a class whose table was only planned heuristically, tries to prove it optimal.
 * This never changes the winner's cost. */
void class_search_prove_winner(Context *context, ClassSearch *search);
int class_search_count_solved(const ClassSearch *search);

#endif
