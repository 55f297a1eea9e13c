/* Appends arithmetic to a formula, and decides what each step counts as. Every function takes and
 * returns values. Products by 0 and 1 and sums with 0 cost nothing. */
#ifndef GROUP_FORMULA_BUILDER_H
#define GROUP_FORMULA_BUILDER_H

#include "group/formula/formula.h"

typedef struct {
    Context *context;
    Formula *formula;
    Stage stage; /* of new steps that are not constant */
} Builder;

int build_literal(Builder *builder, int integer);
int build_constant(Builder *builder, Constant constant);
int build_negation(Builder *builder, int value);
int build_sum(Builder *builder, int left, int right, bool subtract);
int build_product(Builder *builder, int left, int right);
int build_inverse(Builder *builder, int value);
/* The formula cannot be bound to a curve on which the constant `value` is not a square. */
int build_square_root(Builder *builder, int value);
int build_power(Builder *builder, int value, int positive_exponent);

/* Whether a value is a plain integer, and which. */
bool is_literal(const Formula *formula, int value, int *integer);

#endif
