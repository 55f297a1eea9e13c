/* The steps that make a class's stored points ready. */
#ifndef COST_TABLE_H
#define COST_TABLE_H

#include "cost/cost_table.h"

/* Fills `cost_table->tables`: the one that its config asks for, or those that `auto` may
 * choose. */
void cost_table_build_tables(Context *context, CostTable *cost_table);

/* Returns a table of `given` steps, for a `mode` of TABLE_FREE or TABLE_FLAT. */
Table table_create_given(Context *context, const CostTable *cost_table, TableMode mode);

/* Appends a `given` step. */
Operand program_add_given(Context *context, Program *program, int first_digit, int second_digit);

#endif
