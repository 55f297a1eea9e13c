/* Symbolic evaluation: the exact multiple of P and Q that each value of a program is. */
#ifndef IR_MULTIPLES_H
#define IR_MULTIPLES_H

#include "ir/program.h"

/* The coefficient of input s is of[s][0] + of[s][1] x, where x generates the ring. */
typedef struct {
    const Integer *of[MAX_SCALARS][2];
} Multiple;

/* Returns P for `input` 0, Q for 1, and the neutral element for NO_VALUE. */
Multiple multiple_of_input(int input);
/* Returns factor * left + sign * right, for a `sign` of 1, -1, or 0 to ignore `right`. Throws
 * ERROR_LIMIT_EXCEEDED, naming `chain`, well past EXPRESSION_BITS. */
Multiple multiple_combine(Context *context, QuadraticRing ring, Base factor, const Multiple *left,
                          int sign, const Multiple *right);
/* Returns 1 if `a` = `b`, -1 if `a` = -`b`, and otherwise 0. */
int multiple_compare_up_to_sign(const Multiple *a, const Multiple *b);
/* Returns the bit length of the longest coordinate. */
int multiple_get_bits(const Multiple *multiple);

/* Returns the multiple of each value of `program`, indexed from NO_VALUE. A step that gives no
 * point is neutral. `digits` resolves the `given` steps of a program over a ring; it is unused
 * if its `element` is nullptr. */
const Multiple *program_evaluate(Context *context, const Program *program, QuadraticRing ring,
                                 DigitSet digits);
/* Sets *out to the integer coefficient of `input` in `operand`. */
void multiple_get(Integer *out, const Multiple *multiples, Operand operand, int input);

#endif
