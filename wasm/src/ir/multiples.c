#include "ir/multiples.h"

#include <stdlib.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

static const Integer zero = {}, one = {.size = 1, .limb = {1}};

Multiple multiple_of_input(int input) {
    Multiple multiple = {{{&zero, &zero}, {&zero, &zero}}};
    static_assert(MAX_SCALARS == 2);
    if (input != NO_VALUE) multiple.of[input][0] = &one;
    return multiple;
}

static void add_product(Integer *sum, const Integer *value, int64_t factor) {
    if (!value->size || !factor) return;
    Integer product;
    integer_multiply_small(&product, value, factor);
    integer_add(sum, sum, &product);
}

static Multiple combine(Context *context, QuadraticRing ring, QuadraticElement factor,
                        const Multiple *left, int sign, const Multiple *right) {
    QuadraticElement shifted = quadratic_multiply(ring, factor, (QuadraticElement){0, 1});
    const int64_t matrix[2][2] = {{factor.r0, shifted.r0}, {factor.r1, shifted.r1}};
    Multiple result;
    for (int input = 0; input < MAX_SCALARS; input++)
        for (int i = 0; i < 2; i++) {
            Integer sum;
            integer_set(&sum, 0);
            for (int j = 0; j < 2; j++) add_product(&sum, left->of[input][j], matrix[i][j]);
            if (sign) add_product(&sum, right->of[input][i], sign);
            if (integer_bits(&sum) > EXPRESSION_BITS + 128)
                throw_limit_exceeded(context, "chain",
                                     "a value along this chain has more than %d bits",
                                     EXPRESSION_BITS);
            result.of[input][i] = sum.size ? integer_keep(context, &sum) : &zero;
            budget_charge(context, 30 + 10 * sum.size);
        }
    return result;
}

Multiple multiple_combine(Context *context, QuadraticRing ring, Base factor, const Multiple *left,
                          int sign, const Multiple *right) {
    assert(abs(sign) <= 1 && (right || !sign));
    return combine(context, ring, base_to_element(factor, ring), left, sign, right);
}

int multiple_compare_up_to_sign(const Multiple *a, const Multiple *b) {
    bool equal = true, opposite = true;
    for (int i = 0; i < 2 * MAX_SCALARS; i++) {
        const Integer *x = a->of[i / 2][i % 2], *y = b->of[i / 2][i % 2];
        if (integer_compare_magnitudes(x, y)) return 0;
        equal &= x->negative == y->negative;
        opposite &= x->negative != y->negative || !x->size;
    }
    return equal ? 1 : -opposite;
}

int multiple_get_bits(const Multiple *multiple) {
    int bits = 0;
    for (int i = 0; i < 2 * MAX_SCALARS; i++)
        bits = MAX(bits, integer_bits(multiple->of[i / 2][i % 2]));
    return bits;
}

static Multiple evaluate_given(Context *context, const Step *step, QuadraticRing ring,
                               DigitSet digits) {
    Multiple sum = multiple_of_input(NO_VALUE);
    for (int input = 0; input < MAX_SCALARS; input++) {
        int digit = step->digit[input];
        QuadraticElement factor = {digit, 0};
        if (digit && digits.element) {
            const int *element = digits.element[digits_find(digits, abs(digit))];
            int sign = digit < 0 ? -1 : 1;
            factor = (QuadraticElement){sign * element[0], sign * element[1]};
        }
        Multiple point = multiple_of_input(input);
        sum = combine(context, ring, factor, &point, 1, &sum);
    }
    return sum;
}

const Multiple *program_evaluate(Context *context, const Program *program, QuadraticRing ring,
                                 DigitSet digits) {
    static_assert(NO_VALUE == -1 && VALUE_P == 0 && VALUE_Q == 1);
    Multiple *multiples = ALLOCATE(context, Multiple, 1 + FIRST_STEP_VALUE + program->length) + 1;
    for (int value = NO_VALUE; value < FIRST_STEP_VALUE; value++)
        multiples[value] = multiple_of_input(value);
    for (int i = 0; i < program->length; i++) {
        const Step *step = &program->steps[i];
        Base factor = operation_get_effect(step->operation).factor;
        if (step->left.negated) factor.integer = -factor.integer;
        multiples[FIRST_STEP_VALUE + i] =
            step->operation == OP_GIVEN
                ? evaluate_given(context, step, ring, digits)
                : multiple_combine(context, ring, factor, &multiples[step->left.value],
                                   step->right.negated ? -1 : 1, &multiples[step->right.value]);
    }
    return multiples;
}

void multiple_get(Integer *out, const Multiple *multiples, Operand operand, int input) {
    integer_copy(out, multiples[operand.value].of[input][0]);
    if (operand.negated) integer_negate(out);
}
