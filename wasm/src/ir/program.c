#include "ir/program.h"

#include "support/arena.h"

Operand program_add(Context *context, Program *program, Operation operation, Operand left,
                    Operand right, int term) {
    if (program->length == program->capacity)
        program->steps = arena_grow(context, program->steps, &program->capacity, sizeof(Step));
    program->steps[program->length] =
        (Step){.operation = operation, .left = left, .right = right, .term = term};
    return (Operand){FIRST_STEP_VALUE + program->length++, false};
}

bool program_has_negation(const Program *program) {
    for (int i = 0; i < program->length; i++)
        if (program->steps[i].left.negated || program->steps[i].right.negated) return true;
    return program->result.negated;
}

Bases program_get_bases(const Program *program) {
    unsigned factors = 0;
    for (int i = 0; i < program->length; i++)
        factors |= 1u << operation_get_effect(program->steps[i].operation).factor.integer;
    Bases bases = {};
    for (int base = 2; factors >> base; base++)
        if (factors >> base & 1) bases.value[bases.count++] = (Base){base};
    return bases;
}

static bool prepares_input(const Step *step) {
    return step->operation == OP_PREPARE && step->left.value < FIRST_STEP_VALUE;
}

int program_count_temporaries(Context *context, const Program *program) {
    ArenaCheckpoint checkpoint = arena_save(context);
    /* Whether a later step reads a value, indexed from NO_VALUE. The inputs start as read, so that
     * they are never counted. */
    bool *is_read = ALLOCATE_ZEROED(context, bool, 1 + FIRST_STEP_VALUE + program->length) + 1;
    is_read[NO_VALUE] = is_read[VALUE_P] = is_read[VALUE_Q] = true;
    for (int i = 0; i < program->length; i++)
        is_read[FIRST_STEP_VALUE + i] = prepares_input(&program->steps[i]);
    int live_count = !is_read[program->result.value], peak = 0;
    is_read[program->result.value] = true;
    for (int i = program->length; i--;) {
        const Step *step = &program->steps[i];
        if (prepares_input(step) || (step->left.value == NO_VALUE && step->operation != OP_GIVEN))
            continue;
        live_count -= is_read[FIRST_STEP_VALUE + i];
        peak = MAX(peak, live_count + 1);
        live_count += !is_read[step->left.value];
        is_read[step->left.value] = true;
        live_count += !is_read[step->right.value];
        is_read[step->right.value] = true;
    }
    arena_restore(context, checkpoint);
    return peak;
}
