/* Chabrier and Tisserand's rules for choosing between the digits 1 and -1. */
#ifndef METHODS_RECODE_SELECTION_H
#define METHODS_RECODE_SELECTION_H

#include "methods/recode/base_divider.h"
#include "support/random.h"

#define SELECTION_NAMES "unsigned min approx max_nb_div min2 random"
typedef enum {
    SELECT_UNSIGNED,   /* always 1 */
    SELECT_MIN,        /* the smaller rest */
    SELECT_APPROX,     /* the same, by lengths and rough logarithms */
    SELECT_MAX_NB_DIV, /* the most divisions */
    SELECT_MIN2,       /* the smaller rest two terms on */
    SELECT_RANDOM
} Selection;

typedef struct Selector Selector;

/* For one scalar, which with `seed` fixes the random selection. The bases include 2. */
Selector *selector_create(Context *context, const BaseDivider *divider, Bases bases,
                          Selection selection, uint64_t seed, const Integer *k);

/* A DigitRule: the digit for a rest that no base divides. Ties go to 1. */
int select_digit(void *selector, const Residual *rest);

#endif
