/* What is left of a scalar while a recoder works up from its low end: subtract a digit, divide the
 * bases out, and repeat. */
#ifndef METHODS_RECODE_BASE_DIVIDER_H
#define METHODS_RECODE_BASE_DIVIDER_H

#include "methods/method.h"
#include "support/budget.h"

/* The bases, with what makes dividing by them quick. */
typedef struct {
    int two; /* the position of the base 2, or -1 */
    int odd_count;
    struct {
        int position;
        Limb value, inverse, largest_quotient;
        int power; /* its exponent in the modulus */
    } odd[MAX_BASES - 1];
    Limb modulus; /* a product of powers of the odd bases, under 2^24 */
    uint32_t weight[2 * (SCALAR_BITS / 64 + 1)]; /* 2^(32 i) modulo it */
} BaseDivider;

/* A positive magnitude, and the exponents divided out so far. */
typedef struct {
    int size;
    Limb *limb; /* with room for one limb more than the scalar has */
    Term term;
} Residual;

const BaseDivider *divider_create(Context *context, Bases bases);
Residual residual_create(Context *context, const Integer *k);

/* out = (rest - digit) with every base divided out, for a digit less than the rest. `out` may be
 * `rest`. */
void divider_reduce(const BaseDivider *divider, Residual *out, const Residual *rest, int digit);

static inline bool residual_equals(const Residual *rest, int64_t value) {
    return value >= 0 && rest->size == 1 && rest->limb[0] == (Limb)value;
}

static inline int residual_compare(const Residual *a, const Residual *b) {
    return limbs_compare(a->limb, a->size, b->limb, b->size);
}

/* Picks the next digit for a rest that no base divides; the rest itself ends the chain. */
typedef int DigitRule(void *data, const Residual *rest);

/* The whole loop: fills an empty chain. */
void divider_build_chain(Context *context, Chain *chain, const BaseDivider *divider,
                         const Integer *k, DigitRule *rule, void *data);

/* For a method that peels a few times a term. */
ResourceEstimate divider_estimate_resources(const Recoder *recoder, int bits);

#endif
