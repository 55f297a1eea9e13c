/* Doche and Imbert's search for the nearest d 2^a 3^b 5^c. The odd parts d 3^b 5^c are sorted by
 * their leading bits; a power of two only shifts them, so the nearest terms are the target's
 * neighbours in that order. */
#ifndef METHODS_SEARCH_APPROXIMATION_H
#define METHODS_SEARCH_APPROXIMATION_H

#include "ir/chain.h"

enum { GREEDY_BASES = 3 };

/* Every field is an int, so that the whole serves as a cache key. */
typedef struct {
    int base[GREEDY_BASES], bound[GREEDY_BASES]; /* an unused base has the bound 0 */
    int key_bits; /* 8 or 16 to store only that much of each entry and recompute the rest; or 64 */
} TableShape;

typedef struct {
    uint64_t key;
    const Integer *value; /* in a full table */
    int digit, bits;
    uint16_t exponent[GREEDY_BASES]; /* the first is 0 */
} OddPart;

typedef struct {
    TableShape shape;
    const OddPart *entries;
    int count, largest_digit;
    int64_t bytes; /* of the stored expansions */
} OddParts;

/* The session remembers it. */
const OddParts *odd_parts(Context *context, TableShape shape, DigitSet digits);

/* No exponent passes its bound, except that either of the first two may, by up to its window. */
typedef struct {
    int bound[GREEDY_BASES], window[2];
} Bounds;

typedef struct {
    Term term;
    Integer error; /* the target less the term */
    int probes;
} Approximation;

/* The nearest term to a positive target; of two equally near, the larger. */
void approximate(Approximation *out, const OddParts *table, const Bounds *bounds,
                 const Integer *target);

#endif
