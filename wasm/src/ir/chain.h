/* The one chain type: a sum of terms, each a digit per scalar times a power of each base. */
#ifndef IR_CHAIN_H
#define IR_CHAIN_H

#include "arithmetic/integer.h"
#include "ir/base.h"
#include "support/arena.h"

enum {
    MAX_SCALARS = 2,
    MAX_WIDTH = 16,
    MAX_DIGIT = (1 << (MAX_WIDTH - 1)) - 1,
    MAX_TERMS = 4 * SCALAR_BITS
};

/* The positive digits in increasing order, starting with 1. Their negatives come free. */
typedef struct {
    int count;
    const int *value;
    const int (*element)[2]; /* Koblitz: digit i stands for element[i][0] + element[i][1] tau */
} DigitSet;

typedef enum {
    EVALUATION_HORNER,        /* a pair's two digits are one addition from a joint table */
    EVALUATION_INTERLEAVED,   /* each term has one non-zero digit; each scalar has its own table */
    EVALUATION_RIGHT_TO_LEFT, /* the point is multiplied, and added to a running sum */
    EVALUATION_LADDER,        /* Horner's rule on tau-bar alone */
    EVALUATION_NONE           /* a plain sum, which has no price */
} Evaluation;

/* What a chain may use. An optimum is the cheapest chain of its class. */
typedef struct {
    int scalar_count;
    Bases bases;
    DigitSet digits;
    Evaluation evaluation;
    bool joint_table; /* a pair's table holds the sums and differences of its multiples */
    bool joint_table_has_sums_only;
} ChainClass;

/* Unused digits and exponents are zero. The spare exponent makes a term 16 bytes. */
typedef struct {
    int16_t digit[MAX_SCALARS];
    uint16_t exponent[MAX_BASES + 1];
} Term;
static_assert(sizeof(Term) == 16);

/* Terms run from the most significant. Unless the evaluation is a ladder or none, no exponent
 * grows from one term to the next. */
typedef struct {
    Term *terms;
    int length, capacity;
    bool needs_no_table;     /* every scalar is 0, 1 or -1 */
    struct Program *program; /* in place of the terms, from a method that returns a program */
} Chain;

/* Returns the number of terms, or for a program one more than its additions after the table. */
int chain_count_terms(const Chain *chain);

void chain_reserve(Context *context, Chain *chain, int capacity);

static inline void chain_append(Context *context, Chain *chain, Term term) {
    if (chain->length == chain->capacity)
        chain->terms = arena_grow(context, chain->terms, &chain->capacity, sizeof(Term));
    chain->terms[chain->length++] = term;
}

/* For recoders that start from the least significant term. */
void chain_reverse(Chain *chain);

/* The digit set {1}. */
DigitSet digits_get_unit(void);
/* The digit set {1, 3, ..., largest}. */
DigitSet digits_create_odd(Context *context, int largest);
/* The digit set of 1 and these values, which are not negative; zeros are left out. */
DigitSet digits_create(Context *context, const int *values, int count);
static inline int digits_get_max(DigitSet digits) { return digits.value[digits.count - 1]; }
/* Returns the index of the positive `digit` in `digits`, or -1. */
int digits_find(DigitSet digits, int digit);

/* Such as ", digits {1, 5, 7}"; empty for the digits {1}. */
const char *digits_format_label(Context *context, DigitSet digits);

/* Returns the number of table entries besides P and Q. */
int class_count_stored_points(const ChainClass *class);
/* Such as "bases 2, 3; no stored points". It names any evaluation but Horner's. */
const char *class_describe(Context *context, const ChainClass *class);
bool class_equals(const ChainClass *a, const ChainClass *b);

#endif
