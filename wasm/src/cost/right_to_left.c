/* Right to left, after Yao: the point itself is multiplied, and at each term it joins the sum that
 * its digit keeps. The sums are weighted at the end, so no table is needed. */
#include "cost/evaluation.h"
#include "support/arena.h"

typedef struct {
    Context *context;
    Program *program;
    Operation addition;
    int term;
} Adder;

static void accumulate(const Adder *adder, Operand *sum, Operand point) {
    *sum = sum->value == NO_VALUE ? point
                                  : program_add(adder->context, adder->program, adder->addition,
                                                *sum, point, adder->term);
}

/* The sum of digit * sums[digit], as the sum of (digit - digit below) * (the sums from it up). */
static Operand weigh(const Adder *adder, DigitSet digits, Operand *sums) {
    int *weight = ALLOCATE_ZEROED(adder->context, int, digits.count), below = 0;
    for (int i = 0; i < digits.count; i++)
        if (sums[i].value != NO_VALUE) {
            weight[i] = digits.value[i] - below;
            below = digits.value[i];
        }
    Operand tail = NO_OPERAND, total = NO_OPERAND;
    for (int i = digits.count; i--;)
        if (weight[i]) {
            accumulate(adder, &tail, sums[i]);
            sums[i] = tail;
        }
    for (int bit = MAX_WIDTH; bit--;) {
        if (total.value != NO_VALUE)
            total =
                program_add(adder->context, adder->program, OP_DBL, total, NO_OPERAND, adder->term);
        for (int i = 0; i < digits.count; i++)
            if (weight[i] >> bit & 1) accumulate(adder, &total, sums[i]);
    }
    return total;
}

void evaluate_right_to_left(Context *context, const CostTable *cost_table, Program *program,
                            const Table *table, const Chain *chain) {
    const ChainClass *class = &cost_table->class;
    Adder adder = {context, program, cost_table_get_addition(cost_table, ADDEND_PROJECTIVE), 0};
    Operand *sums = ALLOCATE(context, Operand, class->digits.count);
    for (int i = 0; i < class->digits.count; i++) sums[i] = NO_OPERAND;
    for (int s = 0; s < class->scalar_count; s++) {
        Operand point = table->inputs[s];
        Term reached = {0};
        for (adder.term = chain->length; adder.term--;) {
            const Term *term = &chain->terms[adder.term];
            if (!term->digit[s]) continue;
            if (cost_table->converts)
                point = program_add(context, program, OP_CONVERSION, point, NO_OPERAND, adder.term);
            for (int b = 0; b < class->bases.count; b++)
                for (; reached.exponent[b] < term->exponent[b]; reached.exponent[b]++)
                    point = program_add(context, program,
                                        get_multiplication(class->bases.value[b], FORM_PLAIN),
                                        point, NO_OPERAND, adder.term);
            accumulate(&adder, &sums[digits_find(class->digits, abs(term->digit[s]))],
                       operand_negate_if(point, term->digit[s] < 0));
        }
    }
    adder.term = 0;
    program->result = weigh(&adder, class->digits, sums);
}
