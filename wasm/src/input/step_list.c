#include "input/step_list.h"

#include "input/numeral.h"
#include "input/program_result.h"
#include "support/text.h"

/* Takes an operation's id and its opening bracket. Returns OP_NONE if they do not follow. */
static Operation take_call(Scanner *in) {
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        if (scanner_take_word(in, operation_get_id(operation)))
            return scanner_take(in, "(") ? operation : OP_NONE;
    return OP_NONE;
}

bool is_step_list(Scanner in) {
    return scanner_take_word(&in, "R1") && scanner_take(&in, "=") && take_call(&in) != OP_NONE;
}

static void read_argument(Scanner *in, Step *step, int index) {
    bool is_negated = scanner_take_minus(in);
    if (step->operation == OP_GIVEN) {
        int64_t digit = numeral_read_small(in);
        if (digit > MAX_DIGIT) scanner_throw_invalid(in, "a digit passes %d", MAX_DIGIT);
        step->digit[index] = (int16_t)(is_negated ? -digit : digit);
        return;
    }
    Operand *operand = index ? &step->right : &step->left;
    *operand = (Operand){scanner_take(in, "Q") ? VALUE_Q : VALUE_P, is_negated};
    if (operand->value == VALUE_Q || scanner_take(in, "P")) return;
    if (!scanner_take(in, "R")) scanner_throw_expected(in, "P, Q or an earlier step, such as R1");
    int64_t number = numeral_read_small(in);
    operand->value =
        number && number <= MAX_CUSTOM_STEPS ? FIRST_STEP_VALUE - 1 + (int)number : INT32_MAX;
}

void step_list_read(Scanner *in, Result *result) {
    Program program = {};
    while (!scanner_at_end(in)) {
        if (program.length == MAX_CUSTOM_STEPS)
            scanner_throw_limit_exceeded(in, "a program may have %d steps at most",
                                         MAX_CUSTOM_STEPS);
        const char *name = format_string(in->context, "R%d", program.length + 1);
        if (!scanner_take_word(in, name)) scanner_throw_expected(in, name);
        if (!scanner_take(in, "=")) scanner_throw_expected(in, "`=`");
        Operation operation = take_call(in);
        if (operation == OP_NONE) scanner_throw_expected(in, "an operation, such as dbl(P)");
        program_add(in->context, &program, operation, NO_OPERAND, NO_OPERAND, -1);
        for (int i = 0; i < 2 && scanner_peek(in) != ')' && (!i || scanner_take(in, ",")); i++)
            read_argument(in, &program.steps[program.length - 1], i);
        if (!scanner_take(in, ")")) scanner_throw_expected(in, "a closing bracket");
        scanner_take(in, ";");
    }
    step_list_price(in->context, result, program, in->source.location);
}

typedef enum { KIND_NO_POINT, KIND_PROJECTIVE, KIND_AFFINE } ValueKind;

static bool takes_operand(Operation operation) {
    return operation != OP_INVERT && operation != OP_PRODUCT && operation != OP_TABLE &&
           operation != OP_GIVEN;
}

/* Returns the kind that the left or the right operand of `operation` must at least have. */
static ValueKind get_required_kind(Operation operation, bool is_right) {
    if (is_right ? !operation_get_effect(operation).adds : !takes_operand(operation))
        return KIND_NO_POINT;
    int form = operation < OP_MADD ? (int)(operation % FORM_COUNT) : FORM_PLAIN;
    bool is_affine = is_right
                         ? form == FORM_MADD || operation == OP_MADD || operation == OP_TABLE_MADD
                         : form == FORM_Z1 || operation == OP_TABLE_DBL_Z1 ||
                               operation == OP_TABLE_TPL_Z1 || operation == OP_COZ_DBL;
    return is_affine || operation == OP_MADD_Z1 ? KIND_AFFINE : KIND_PROJECTIVE;
}

static ValueKind get_result_kind(const CostConfig *config, const Step *step,
                                 const ValueKind *kinds) {
    Operation operation = step->operation;
    if (operation == OP_GIVEN)
        return config->table == TABLE_FLAT && config->flat_table_is_projective ? KIND_PROJECTIVE
                                                                               : KIND_AFFINE;
    if (!takes_operand(operation)) return KIND_NO_POINT;
    if (operation == OP_PREPARE || operation == OP_CONVERSION) return kinds[step->left.value];
    return operation == OP_NORMALIZE ? KIND_AFFINE : KIND_PROJECTIVE;
}

/* Returns what is wrong with step `index`, or nullptr. */
static const char *check_step(const Result *result, const Step *step, int index,
                              const ValueKind *kinds) {
    const CostConfig *config = result->config;
    for (int side = 0; side < 2; side++) {
        int value = (side ? step->right : step->left).value;
        ValueKind required = get_required_kind(step->operation, side);
        if ((value == NO_VALUE) != (required == KIND_NO_POINT))
            return "has the wrong number of operands";
        if (value == NO_VALUE) continue;
        if (value >= FIRST_STEP_VALUE + index || kinds[value] == KIND_NO_POINT)
            return "needs operands that are input points or earlier steps";
        if (kinds[value] < required) return "needs an affine operand";
    }
    if (step->operation != OP_GIVEN) return nullptr;
    if (!step->digit[0] && !step->digit[1]) return "needs its `digits`";
    if (step->digit[1] && result->scalars->count == 1) return "has a digit for a second scalar";
    bool is_paid = config->table != TABLE_FREE && config->table != TABLE_FLAT;
    return is_paid && config->opening != OPENING_SUMS ? "needs a `table` that is free or flat"
                                                      : nullptr;
}

void step_list_price(Context *context, Result *result, Program program, const Location *location) {
    ValueKind *kinds = ALLOCATE_ZEROED(context, ValueKind, FIRST_STEP_VALUE + program.length);
    for (int s = 0; s < result->scalars->count; s++) kinds[VALUE_P + s] = KIND_AFFINE;
    for (int i = 0; i < program.length; i++) {
        const Step *step = &program.steps[i];
        const char *problem = check_step(result, step, i, kinds);
        if (problem)
            throw_invalid_at(context, location, "step %d, `%s`, %s", i + 1,
                             operation_get_id(step->operation), problem);
        kinds[FIRST_STEP_VALUE + i] = get_result_kind(result->config, step, kinds);
    }
    result->is_price_only = true;
    program_price(context, result, program, true, location);
}
