/* The single operations by which a table's multiple can come from others. */
#ifndef COST_DERIVATION_H
#define COST_DERIVATION_H

#include "cost/model.h"

/* value = factor * left + right, with the operation's factor. Operands are signed multiples of P,
 * and `right` is 0 when the operation does not add. */
typedef struct {
    Operation operation;
    int value, left, right;
    Price price; /* PRICE_INFINITE when there is no way */
} Derivation;

/* One kind of step. It has another operation when its `left` (for a multiplication) or its `right`
 * (for an addition) is the affine P. */
typedef struct {
    int factor;
    bool adds;
    Operation general, affine;
    Price general_price, affine_price;
} Move;

typedef struct {
    bool forbids_negation;
    int count;
    Move of[2 * MAX_BASES + 1];
} Moves;

/* A set of positive multiples, none above `limit`. */
typedef struct {
    int *list, count, limit;
    bool *has;
} Multiples;

/* The moves that a model allows in a table. Padding is zero, so they can be a cache key. */
void table_moves(Moves *moves, const Model *model);
/* The addition that tables use, with an affine or a projective operand. */
Operation table_get_addition(const Model *model, bool affine);

/* Just P. */
Multiples multiples_create(Context *context, int limit, int capacity);

static inline void multiples_add(Multiples *set, int value) {
    set->list[set->count++] = value;
    set->has[value] = true;
}

static inline void multiples_keep(Multiples *set, int count) {
    while (set->count > count) set->has[set->list[--set->count]] = false;
}

/* The cheapest step that gives `value` from other members of `from`. */
Derivation derive(const Moves *moves, const Multiples *from, int value);

#endif
