/* What an operation asks of a formula, and what it promises in return. */
#ifndef GROUP_FORMULA_ROLE_H
#define GROUP_FORMULA_ROLE_H

#include "group/formula/formula.h"

typedef struct {
    OperationEffect effect;
    unsigned promises; /* as a formula's `assumes` */
    bool negates;      /* the result is -P; no operation does this, as negation is free */
    bool normalizes, gives_co_z_operand;
    bool stores;      /* the result goes into the table, so it keeps T */
    bool is_prepared; /* point 2 comes with its cached products */
} Role;

/* False for the operations that no formula can price, and for `prepare`, which follows from the
 * `prepare` lines of the others. */
bool operation_takes_formula(Operation operation);
Role operation_get_role(Operation operation);

/* Why a correct formula cannot play a role in a model of this family; nullptr if it can. */
const char *role_check_formula(Context *context, const Formula *formula, Role role,
                               const Family *family);

/* The formula as the role runs it. Where the operands come without T it first recovers that, and
 * where nobody needs T3 it leaves that out. A `normalize` gets 1/Z1 as X2, from the table's shared
 * inversion. Products that cannot be cached are made on each use. */
const Formula *formula_specialize(Context *context, const Formula *formula, Role role);

typedef struct {
    const char *equations[INPUT_COUNT + 1 + CONSTANT_COUNT]; /* such as "Z2 = 1" or "a = -3" */
    int count;
} AssumptionList;
AssumptionList formula_list_assumptions(Context *context, const Formula *formula);

#endif
