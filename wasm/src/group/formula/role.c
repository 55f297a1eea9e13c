#include "group/formula/role.h"

#include "group/formula/builder.h"
#include "support/arena.h"
#include "support/text.h"

bool operation_takes_formula(Operation operation) {
    OperationEffect effect = operation_get_effect(operation);
    return operation == OP_NORMALIZE || !base_is_one(effect.factor) || effect.adds;
}

Role operation_get_role(Operation operation) {
    Role role = {.effect = operation_get_effect(operation),
                 .normalizes = operation == OP_NORMALIZE,
                 .gives_co_z_operand = operation == OP_COZ_DBL || operation == OP_COZ_ADD};
    role.stores = role.normalizes || role.gives_co_z_operand ||
                  (operation >= OP_TABLE_DBL && operation <= OP_TABLE_ADD);
    role.is_prepared = role.effect.adds && operation <= OP_ADD;
    int form = operation < OP_MADD ? (int)operation % FORM_COUNT : FORM_PLAIN;
    if (form == FORM_Z1 || operation == OP_MADD_Z1 || operation == OP_COZ_DBL ||
        operation == OP_TABLE_DBL_Z1 || operation == OP_TABLE_TPL_Z1)
        role.promises |= FIRST_IS_AFFINE;
    if (form == FORM_MADD || operation == OP_MADD || operation == OP_MADD_Z1 ||
        operation == OP_TABLE_MADD)
        role.promises |= SECOND_IS_AFFINE;
    if (operation == OP_COZ_ADD || operation == OP_MADD_Z1) role.promises |= SAME_Z;
    return role;
}

static const char *format_input_assumption(Context *context, int bit) {
    return bit == INPUT_COUNT
               ? "Z1 = Z2"
               : format_string(context, "%s = 1", format_coordinate(context, bit, 1));
}

static const char *format_constant_assumption(Context *context, const Formula *formula,
                                              Constant constant) {
    return format_string(context, "%s = %d", formula->system->shape->constant_names[constant],
                         formula->family.value[constant]);
}

const char *role_check_formula(Context *context, const Formula *formula, Role role,
                               const Family *family) {
    unsigned unmet = formula->assumes & ~role.promises;
    Constant constant = family_find_unmet(&formula->family, family);
    if (role.negates) return "negation is free, so no model prices it";
    if (!role.effect.adds && formula->inputs >> SECOND_POINT)
        return "it reads point 2, and this operation has only point 1";
    if (unmet)
        return format_string(context,
                             "it assumes %s, which this operation's points need not satisfy",
                             format_input_assumption(context, __builtin_ctz(unmet)));
    if (constant < CONSTANT_COUNT)
        return format_string(context, "it assumes %s, which this model and curve do not",
                             format_constant_assumption(context, formula, constant));
    if (role.gives_co_z_operand && (formula->outputs[OUTPUT_CO_Z] == UNASSIGNED ||
                                    formula->outputs[OUTPUT_CO_Z + 1] == UNASSIGNED))
        return "a co-Z step must also set X4 and Y4: point 1 with the result's Z";
    if (role.stores && formula->system->coordinate_count > COORDINATE_T &&
        formula->outputs[COORDINATE_T] == UNASSIGNED)
        return "a stored point keeps T, so the formula must set T3";
    return nullptr;
}

/* (X : Y : Z) is (XZ : YZ : Z^2), whose T is XY. */
static void recover_t(Builder *builder, int *point) {
    int x = point[COORDINATE_X], y = point[COORDINATE_Y], z = point[COORDINATE_Z];
    point[COORDINATE_X] = build_product(builder, x, z);
    point[COORDINATE_Y] = build_product(builder, y, z);
    point[COORDINATE_Z] = build_power(builder, z, 2);
    point[COORDINATE_T] = build_product(builder, x, y);
}

/* Marks the values that serve only `output`. */
static const bool *find_values_only_for(Context *context, const Formula *formula, int output) {
    enum { FOR_OUTPUT = 1, FOR_OTHERS = 2 };
    int *uses = ALLOCATE_ZEROED(context, int, formula->length);
    bool *only = ALLOCATE_ZEROED(context, bool, formula->length);
    for (int i = 0; i < OUTPUT_COUNT; i++)
        if (formula->outputs[i] != UNASSIGNED)
            uses[formula->outputs[i]] |= i == output ? FOR_OUTPUT : FOR_OTHERS;
    for (int i = formula->length; i-- > INPUT_COUNT;) {
        const Instruction *instruction = &formula->instructions[i];
        if (!uses[i]) uses[i] = FOR_OTHERS;
        only[i] = uses[i] == FOR_OUTPUT;
        if (reads_left(instruction)) uses[instruction->left] |= uses[i];
        if (reads_right(instruction)) uses[instruction->right] |= uses[i];
    }
    return only;
}

const Formula *formula_specialize(Context *context, const Formula *formula, Role role) {
    Builder builder = {context, formula_create(context, formula->system), STAGE_PER_USE};
    Formula *result = builder.formula;
    int *renamed = ALLOCATE_ZEROED(context, int, formula->length),
        dropped_output = role.stores ? UNASSIGNED : COORDINATE_T;
    for (int i = 0; i < INPUT_COUNT; i++) renamed[i] = i;
    unsigned lacking_t = 0;
    if (!role.stores && !(role.promises & FIRST_IS_AFFINE)) lacking_t |= 1 << COORDINATE_T;
    if (!role.stores && !role.is_prepared && !(role.promises & SECOND_IS_AFFINE))
        lacking_t |= 1 << (SECOND_POINT + COORDINATE_T);
    for (int point = 0; point < INPUT_COUNT; point += SECOND_POINT)
        if (formula->inputs & lacking_t & 1U << (point + COORDINATE_T))
            recover_t(&builder, renamed + point);

    const bool *skipped = find_values_only_for(context, formula, dropped_output);
    for (int i = INPUT_COUNT; i < formula->length; i++) {
        Instruction instruction = formula->instructions[i];
        if (skipped[i]) continue;
        if (reads_left(&instruction)) instruction.left = renamed[instruction.left];
        if (reads_right(&instruction)) instruction.right = renamed[instruction.right];
        if (instruction.stage == STAGE_PER_STORED_POINT && !role.is_prepared)
            instruction.stage = STAGE_PER_USE;
        bool shared = role.normalizes && instruction.opcode == OPCODE_INVERT &&
                      instruction.left == COORDINATE_Z;
        renamed[i] = shared ? SECOND_POINT : formula_append(context, result, instruction);
    }
    for (int i = 0; i < OUTPUT_COUNT; i++)
        if (i != dropped_output && formula->outputs[i] != UNASSIGNED)
            result->outputs[i] = renamed[formula->outputs[i]];
    result->id = formula->id;
    result->source = formula->source;
    result->text = formula->text;
    result->parts = formula->parts;
    result->family = formula->family;
    result->assumes = formula->assumes;
    formula_update_counts(context, result);
    return result;
}

AssumptionList formula_list_assumptions(Context *context, const Formula *formula) {
    AssumptionList list = {};
    for (int bit = 0; bit <= INPUT_COUNT; bit++)
        if (formula->assumes >> bit & 1)
            list.equations[list.count++] = format_input_assumption(context, bit);
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++)
        if (formula->family.fixed[constant])
            list.equations[list.count++] = format_constant_assumption(context, formula, constant);
    return list;
}
