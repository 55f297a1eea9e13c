/* The joint binary-ternary descent: subtract digits, divide by the gain, until two digits remain.
 */
#ifndef METHODS_PAIR_DESCENT_H
#define METHODS_PAIR_DESCENT_H

#include "methods/pair/gain.h"
#include "support/random.h"

typedef struct Descent Descent;

const Descent *descent_make(Context *context, DigitSet digits);

/* Fills an empty chain over the bases 2 and 3. With `epsilon` 1 this is Doche and Sutantyo's
 * Algorithm 1; below 1, each step is free to triple only with that probability. */
void descend(Context *context, const Descent *descent, Chain *chain,
             const Integer scalars[MAX_SCALARS], double epsilon, Random random);

/* Work units for one descent. */
double descent_work(DigitSet digits, int bits);

#endif
