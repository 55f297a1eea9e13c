#include "methods/koblitz/ladder.h"

#include "arithmetic/kleinian.h"
#include "cost/evaluation.h"
#include "support/arena.h"

enum { EVERY_SCALAR = -1 };

static int height(const Term *term) { return term->exponent[TAU_BAR] << 16 | term->exponent[TAU]; }

/* Lists the terms that a ladder takes, from its top, and returns their number. */
static int list_rungs(int *rungs, const Chain *chain, int scalar) {
    int count = 0;
    for (int i = 0; i < chain->length; i++) {
        if (scalar != EVERY_SCALAR && !chain->terms[i].digit[scalar]) continue;
        int at = count++;
        for (; at && height(&chain->terms[rungs[at - 1]]) < height(&chain->terms[i]); at--)
            rungs[at] = rungs[at - 1];
        rungs[at] = i;
    }
    return count;
}

/* Each gap is a chain of its own, so it is crossed and priced by Horner's rules. */
static Operand climb(Context *context, const CostTable *cost_table, Program *program,
                     const Table *table, const Chain *chain, int scalar) {
    int degree = cost_table->config->koblitz.degree, *rungs = ALLOCATE(context, int, chain->length);
    int count = list_rungs(rungs, chain, scalar);
    if (!count) return NO_OPERAND;
    CostTable plain = *cost_table;
    plain.converts = false;
    Operand point = table_get_entry(cost_table, table, chain->terms[rungs[0]].digit);
    for (int i = 0; i < count; i++) {
        bool adds = i + 1 < count;
        int toward = rungs[i + adds], first_step = program->length;
        Term above = chain->terms[rungs[i]], below = adds ? chain->terms[toward] : (Term){0};
        int shift = (above.exponent[TAU] - below.exponent[TAU]) % degree;
        above.exponent[TAU] = (uint16_t)(shift < 0 ? shift + degree : shift);
        above.exponent[TAU_BAR] -= below.exponent[TAU_BAR];
        Chain gap = {(Term[]){above, {{below.digit[0], below.digit[1]}}}, 1 + adds};
        Position from = {0, above};
        if (i) from.rest.digit[0] = from.rest.digit[1] = 0; /* a sum by now, not a stored point */
        if (cost_table->converts)
            point = program_add(context, program, OP_CONVERSION, point, NO_OPERAND, 0);
        horner_append(context, &plain, program, table, &gap, from, point);
        point = program->result;
        for (int step = first_step; step < program->length; step++)
            program->steps[step].term = toward;
    }
    return point;
}

void evaluate_one_ladder(Context *context, const CostTable *cost_table, Program *program,
                         const Table *table, const Chain *chain) {
    program->result = climb(context, cost_table, program, table, chain, EVERY_SCALAR);
}

void evaluate_separate_ladders(Context *context, const CostTable *cost_table, Program *program,
                               const Table *table, const Chain *chain) {
    Operand sum[MAX_SCALARS];
    bool stored[MAX_SCALARS]; /* the sum is the scalar's point itself */
    for (int s = 0; s < MAX_SCALARS; s++) {
        sum[s] = climb(context, cost_table, program, table, chain, s);
        stored[s] = sum[s].value == table->inputs[s].value;
    }
    if (sum[0].value == NO_VALUE || sum[1].value == NO_VALUE) {
        program->result = sum[sum[0].value == NO_VALUE];
        return;
    }
    Operation addition = stored[0] || stored[1] ? cost_table_get_addition(cost_table, ADDEND_AFFINE)
                                                : model_choose_operation(cost_table->config->model,
                                                                         OP_PLAIN_ADD, OP_ADD);
    program->result =
        program_add(context, program, addition, sum[stored[0]], sum[!stored[0]], chain->length - 1);
}
