#include "codegen/pricing.h"

#include "support/arena.h"

Operation function_get_operation(const Model *model, PointFunction function) {
    if (function < FUNCTION_DOUBLE) return OP_NONE;
    if (function < FUNCTION_ADD)
        return get_multiplication(function_get_factor(function), FORM_PLAIN);
    if (function == FUNCTION_ADD_MIXED) return model_choose_operation(model, OP_MADD, OP_ADD);
    return function == FUNCTION_DOUBLE_ADD ? OP_DBL_ADD : OP_ADD;
}

/* Returns the operation of the full `model` that does what a call priced as `operation` does. */
static Operation find_source(const Model *model, Operation operation) {
    if (operation != OP_ADD) return operation;
    if (model->has[OP_PLAIN_ADD] && (model->own[OP_PLAIN_ADD] || !model->own[OP_ADD]))
        return OP_PLAIN_ADD;
    return model_choose_operation(model, OP_ADD, OP_MADD);
}

/* Returns the step that `operation` relies on, and that a call has to repeat; or OP_NONE. */
static Operation find_prerequisite(const Model *model, Operation operation) {
    if (operation == OP_FROBENIUS) return OP_CONVERSION;
    const Formula *formula = model->formula[operation];
    if (!operation_get_effect(operation).adds || operation == OP_PLAIN_ADD ||
        (formula && !formula->caches))
        return OP_NONE;
    return operation == OP_MADD ? OP_PREPARE
                                : model_choose_operation(model, OP_PREPARE_PROJECTIVE, OP_PREPARE);
}

static void price_call(Model *restricted, const Model *model, Operation operation) {
    Operation source = find_source(model, operation);
    if (!model->has[source]) return;
    FieldCount count = model->field[source];
    Operation prerequisite = find_prerequisite(model, source);
    if (model->has[prerequisite]) field_count_add(&count, &model->field[prerequisite], 1);
    model_set_price(restricted, operation, &count);
}

static void price_emulation(Model *restricted, PointFunction function) {
    static const struct {
        Operation map;
        int map_count, addition_count;
    } emulations[FUNCTION_ADD] = {[FUNCTION_TRIPLE] = {OP_DBL, 1, 1},
                                  [FUNCTION_QUINTUPLE] = {OP_DBL, 2, 1},
                                  [FUNCTION_SEPTUPLE] = {OP_DBL, 3, 1},
                                  [FUNCTION_TIMES_ELEVEN] = {OP_DBL, 3, 2},
                                  [FUNCTION_VERSCHIEBUNG] = {OP_FROBENIUS, 1, 1}};
    auto emulation = emulations[function];
    if (!emulation.map_count || !restricted->has[emulation.map] || !restricted->has[OP_ADD]) return;
    FieldCount count = {};
    field_count_add(&count, &restricted->field[emulation.map], emulation.map_count);
    field_count_add(&count, &restricted->field[OP_ADD], emulation.addition_count);
    model_set_price(restricted, function_get_operation(restricted, function), &count);
}

void cost_config_restrict(Context *context, CostConfig *config, const Names *names, bool emulates) {
    const Model *model = config->model;
    Model *restricted = ALLOCATE(context, Model, 1);
    *restricted = *model;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        model_set_price(restricted, operation, nullptr);
    for (PointFunction function = FUNCTION_DOUBLE; function < FUNCTION_COUNT; function++)
        if (names->of[function])
            price_call(restricted, model, function_get_operation(model, function));
    for (PointFunction function = FUNCTION_TRIPLE; emulates && function < FUNCTION_ADD; function++)
        if (!names->of[function] && model->has[function_get_operation(model, function)])
            price_emulation(restricted, function);
    if (!names->of[FUNCTION_ADD_MIXED]) model_set_projective_input(restricted);
    restricted->forbids_negation |= !names->of[FUNCTION_NEGATE];
    model_update_prices(context, restricted);
    config->model = restricted;
    config->table = TABLE_PROJECTIVE;
    config->flat_table_is_projective = false;
}
