/* The ways to evaluate a chain. Each has the contract of CostStrategy.evaluate. */
#ifndef COST_EVALUATION_H
#define COST_EVALUATION_H

#include "cost/cost_table.h"

void evaluate_horner(Context *, const CostTable *, Program *, const Table *, const Chain *);
void evaluate_right_to_left(Context *, const CostTable *, Program *, const Table *, const Chain *);
/* Horner's rule after Longa and Gebotys' jump from the table. */
void evaluate_with_sums(Context *, const CostTable *, Program *, const Table *, const Chain *);

/* A point reached on the way: the terms up to `term` summed, and still to be multiplied by the
 * powers in `rest`. The digits of `rest` name the point if it is a stored one, and are else zero.
 */
typedef struct {
    int term;
    Term rest;
} Position;

/* What Horner's rule spends from a position to the end, with whichever of `count` tables makes
 * that least, the table's price included. */
Price horner_compute_cost(const CostTable *cost_table, const Table *tables, int count,
                          const Chain *chain, Position from);
/* The steps that it takes there, starting at `point`. */
void horner_append(Context *context, const CostTable *cost_table, Program *program,
                   const Table *table, const Chain *chain, Position from, Operand point);
/* Adds the operations of evaluate_horner to `counts`. `chain` must have two terms or more. */
void horner_count_operations(const CostTable *cost_table, const Table *table, const Chain *chain,
                             int64_t *counts);

#endif
