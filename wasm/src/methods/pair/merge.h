/* Interleaving: two chains of their own become one that shares its multiplications. */
#ifndef METHODS_PAIR_MERGE_H
#define METHODS_PAIR_MERGE_H

#include "ir/chain.h"

/* Fills an empty chain from one single-scalar chain per scalar, each in decreasing order of the sum
 * of its first two exponents. That order is kept. */
void chains_merge(Context *context, Chain *out, const Chain own[MAX_SCALARS]);

#endif
