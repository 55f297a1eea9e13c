#include "runtime/result_program.h"

#include <stdlib.h>

#include "support/arena.h"
#include "support/budget.h"

static Operand append_power(Context *context, Program *program, Operand point, Base base,
                            int exponent) {
    while (exponent-- && point.value != NO_VALUE)
        point = program_add(context, program, get_multiplication(base, FORM_PLAIN), point,
                            NO_OPERAND, -1);
    return point;
}

static Operand append_addition(Context *context, Program *program, Operand sum, Operand point) {
    return sum.value == NO_VALUE ? point
                                 : program_add(context, program, OP_PLAIN_ADD, sum, point, -1);
}

static Operand append_digit_multiple(Context *context, Program *program, Operand point, int digit) {
    Operand multiple = NO_OPERAND;
    for (int bit = MAX_WIDTH; bit--;) {
        multiple = append_power(context, program, multiple, (Base){2}, 1);
        if (abs(digit) >> bit & 1) multiple = append_addition(context, program, multiple, point);
    }
    return operand_negate_if(multiple, digit < 0);
}

/* Horner's rule on the first base, with the powers of the second made once. */
static Program compile_plain_sum(Context *context, const ChainClass *class, const Chain *chain) {
    Program program = {.result = NO_OPERAND};
    if (!chain->length) return program;
    const Term *end = chain->terms + chain->length;
    const Base *bases = class->bases.value;
    int max_exponents[2] = {0};
    for (const Term *term = chain->terms; term < end; term++)
        for (int i = 0; i < 2; i++) max_exponents[i] = MAX(max_exponents[i], term->exponent[i]);
    budget_charge(context, (double)max_exponents[0] * chain->length);
    Operand(*powers)[MAX_SCALARS] =
        arena_allocate(context, (size_t)max_exponents[1] + 1, sizeof *powers);
    for (int s = 0; s < class->scalar_count; s++)
        for (int b = 0; b <= max_exponents[1]; b++)
            powers[b][s] =
                b ? append_power(context, &program, powers[b - 1][s], bases[1], 1) : (Operand){s};

    for (int a = max_exponents[0]; a >= 0; a--) {
        program.result = append_power(context, &program, program.result, bases[0], 1);
        for (const Term *term = chain->terms; term < end; term++)
            for (int s = 0; s < class->scalar_count && term->exponent[0] == a; s++) {
                if (!term->digit[s]) continue;
                Operand point = append_digit_multiple(context, &program,
                                                      powers[term->exponent[1]][s], term->digit[s]);
                for (int i = 2; i < class->bases.count; i++)
                    point = append_power(context, &program, point, bases[i], term->exponent[i]);
                program.result = append_addition(context, &program, program.result, point);
            }
    }
    return program;
}

Program result_get_program(Context *context, const Result *result) {
    return result->has_price ? result->priced.program
                             : compile_plain_sum(context, &result->class, &result->chain);
}
