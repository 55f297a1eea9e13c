#include "group/formula/recognition.h"

static CheckResult check_operation(Context *context, const Formula *formula, Operation operation,
                                   const Family *family) {
    Role role =
        operation == OP_NONE ? (Role){{{1}}, .negates = true} : operation_get_role(operation);
    CheckResult result = {operation, role, formula_check(context, formula, role, *family)};
    result.unusable_reason = result.counter_example
                                 ? "it does not compute this operation"
                                 : role_check_formula(context, formula, role, family);
    return result;
}

CheckResult formula_recognize(Context *context, const Formula *formula, const Operation *operation,
                              const Family *family) {
    if (operation) return check_operation(context, formula, *operation, family);
    static const Operation additions[] = {OP_ADD, OP_MADD, OP_COZ_ADD, OP_MADD_Z1};
    static const MultiplicationForm forms[2][2] = {{FORM_PLAIN, FORM_Z1}, {FORM_ADD, FORM_MADD}};
    bool adds = formula->inputs >> SECOND_POINT;
    Operation candidates[OPERATION_COUNT];
    int candidate_count = 0;
    for (; adds && candidate_count < COUNT_OF(additions); candidate_count++)
        candidates[candidate_count] = additions[candidate_count];
    Operation end = formula->system->shape == &binary_shape ? OP_MADD : OP_FROBENIUS;
    for (Operation first = OP_DBL; first < end; first += FORM_COUNT)
        for (int i = 0; i < 2; i++) candidates[candidate_count++] = first + forms[adds][i];
    if (!adds)
        candidates[candidate_count++] = OP_NORMALIZE, candidates[candidate_count++] = OP_NONE;

    CheckResult best = check_operation(context, formula, candidates[0], family);
    for (int i = 1; i < candidate_count && best.unusable_reason; i++) {
        CheckResult result = check_operation(context, formula, candidates[i], family);
        if (!result.unusable_reason || (best.counter_example && !result.counter_example))
            best = result;
    }
    return best;
}
