/* A chain as the straight-line program that evaluates it, table included. A price is the sum of
 * its steps; the runner executes them and the exporter prints them. */
#ifndef IR_PROGRAM_H
#define IR_PROGRAM_H

#include "ir/operation.h"

/* Values are numbered: P, Q, and then the result of each step. */
enum { NO_VALUE = -1, VALUE_P = 0, VALUE_Q = 1, FIRST_STEP_VALUE = 2 };

typedef struct {
    int value;
    bool negated;
} Operand;
#define NO_OPERAND ((Operand){NO_VALUE, false})

/* A step's result is factor * left + right, as operation_get_effect says; `right` is the stored
 * point of an addition. Steps that leave the multiple alone: prepare      gives `left` with its
 * cached products invert       has no operand; it inverts at once for every `normalize` that
 * follows product      has no operand; it stands for one multiplication of that shared inversion
 *   normalize    gives `left` in affine form
 *   conversion   gives `left` again
 *   table        has no operand; it carries a flat price
 *   given        has no operand; it gives the stored point for `digit`, unpriced and prepared,
 *                and affine unless the table is flat and projective
 * The co-Z steps keep a copy of `left` with the result's Z, which the next coz_add uses. */
typedef struct {
    Operation operation;
    Operand left, right;
    int term; /* the term that the step works toward, or -1 in the table */
    int16_t digit[MAX_SCALARS];
} Step;

typedef struct Program {
    Step *steps;
    int length, capacity;
    int table_length; /* the steps before it build the table */
    Operand result;   /* NO_VALUE for the point at infinity */
} Program;

/* Appends a step and returns its result. */
Operand program_add(Context *context, Program *program, Operation operation, Operand left,
                    Operand right, int term);

/* Returns whether a step or the result negates a value. */
bool program_has_negation(const Program *program);
/* Returns the integer factors of the steps, in increasing order. */
Bases program_get_bases(const Program *program);
/* Returns the most values besides the inputs that are live at once, the running one included. A
 * step may overwrite an operand at its last use, and a prepared input counts as the input. */
int program_count_temporaries(Context *context, const Program *program);

static inline Operand operand_negate_if(Operand operand, bool negative) {
    return (Operand){operand.value, operand.negated != negative};
}

#endif
