#include "cost/table.h"

#include <string.h>

#include "cost/planner.h"
#include "support/arena.h"
#include "support/budget.h"

/* With n digits, a table's entries are the multiples of P, then those of Q, then for each multiple
 * of P and each of Q their sum and their difference. */
static int get_joint_index(const ChainClass *class, int i, int j, bool opposite) {
    int n = class->digits.count;
    assert(!(opposite && class->joint_table_has_sums_only));
    return 2 * n + (class->joint_table_has_sums_only ? 1 : 2) * (i * n + j) + opposite;
}

static bool is_input(const ChainClass *class, int entry) {
    return entry == 0 || (class->scalar_count == 2 && entry == class->digits.count);
}

static int count_entries(const ChainClass *class) {
    return class_count_stored_points(class) + class->scalar_count;
}

Operand table_get_entry(const CostTable *cost_table, const Table *table,
                        const int16_t digit[MAX_SCALARS]) {
    DigitSet digits = cost_table->class.digits;
    bool negative = digit[0] ? digit[0] < 0 : digit[1] < 0;
    int i = digits_find(digits, abs(digit[0])), j = digits_find(digits, abs(digit[1]));
    if (abs(digit[0]) + abs(digit[1]) == 1)
        return operand_negate_if(table->inputs[!digit[0]], negative);
    int entry = !digit[1]   ? i
                : !digit[0] ? digits.count + j
                            : get_joint_index(&cost_table->class, i, j, negative != (digit[1] < 0));
    assert(entry >= 0 && entry < count_entries(&cost_table->class));
    return operand_negate_if(table->entries[entry], negative);
}

static Table table_create_empty(Context *context, const CostTable *cost_table, TableMode mode,
                                Addend stored) {
    return (Table){.mode = mode,
                   .stored = stored,
                   .inputs = {{VALUE_P}, {VALUE_Q}},
                   .entries = ALLOCATE_ZEROED(context, Operand, count_entries(&cost_table->class))};
}

Operand program_add_given(Context *context, Program *program, int first_digit, int second_digit) {
    Operand point = program_add(context, program, OP_GIVEN, NO_OPERAND, NO_OPERAND, -1);
    program->steps[program->length - 1].digit[0] = (int16_t)first_digit;
    program->steps[program->length - 1].digit[1] = (int16_t)second_digit;
    return point;
}

Table table_create_given(Context *context, const CostTable *cost_table, TableMode mode) {
    const ChainClass *class = &cost_table->class;
    bool flat = mode == TABLE_FLAT && class_count_stored_points(class);
    bool projective = flat && cost_table->config->flat_table_is_projective;
    Table table = table_create_empty(context, cost_table, mode,
                                     projective ? ADDEND_PROJECTIVE : ADDEND_AFFINE);
    if (flat) {
        program_add(context, &table.steps, OP_TABLE, NO_OPERAND, NO_OPERAND, -1);
        table.price = cost_table->config->model->price[OP_TABLE];
    }
    const int n = class->digits.count, *value = class->digits.value;
    for (int i = 0; i < n && class_count_stored_points(class); i++) {
        if (i) table.entries[i] = program_add_given(context, &table.steps, value[i], 0);
        if (i && class->scalar_count == 2)
            table.entries[n + i] = program_add_given(context, &table.steps, 0, value[i]);
        for (int j = 0; class->joint_table && j < 2 * n; j += 1 + class->joint_table_has_sums_only)
            table.entries[get_joint_index(class, i, j / 2, j % 2)] = program_add_given(
                context, &table.steps, value[i], j % 2 ? -value[j / 2] : value[j / 2]);
    }
    return table;
}

static void follow_plan(Context *context, CostTable *cost_table, Program *steps, Operand *multiples,
                        Operand point) {
    const Model *model = cost_table->config->model;
    DigitSet digits = cost_table->class.digits;
    TablePlan plan = plan_table(context, model, digits, cost_table->strategy.use_heuristic);
    if (!cost_table->strategy.use_heuristic) budget_charge(context, 1000.0 * plan.nodes);
    if (plan.price == PRICE_INFINITE)
        throw_missing_price(context, model, model->has[OP_DBL] ? OP_ADD : OP_DBL);
    cost_table->table_is_cheapest = plan.cheapest && !cost_table->class.joint_table;
    Operand *built = ALLOCATE(context, Operand, 2 * digits_get_max(digits) + 1);
    built[0] = NO_OPERAND;
    built[1] = point;
    for (const Derivation *step = plan.steps; step < plan.steps + plan.length; step++)
        built[step->value] =
            program_add(context, steps, step->operation,
                        operand_negate_if(built[abs(step->left)], step->left < 0),
                        operand_negate_if(built[abs(step->right)], step->right < 0), -1);
    for (int i = 0; i < digits.count; i++) multiples[i] = built[digits.value[i]];
}

/* Every entry as a projective point. */
static Table table_build_projective(Context *context, CostTable *cost_table) {
    Table table = table_create_empty(context, cost_table, TABLE_PROJECTIVE, ADDEND_PROJECTIVE);
    Operand *entries = table.entries;
    int n = cost_table->class.digits.count;
    for (int s = 0; s < cost_table->class.scalar_count; s++) {
        entries[s * n] = table.inputs[s];
        if (n > 1 && cost_table->strategy.build_multiples)
            cost_table->strategy.build_multiples(context, cost_table, &table.steps, entries + s * n,
                                                 entries[s * n]);
        else if (n > 1)
            follow_plan(context, cost_table, &table.steps, entries + s * n, entries[s * n]);
    }
    for (int i = 0; cost_table->class.joint_table && i < n; i++)
        for (int j = 0; j < 2 * n; j += 1 + cost_table->class.joint_table_has_sums_only) {
            Operand p = entries[i], q = operand_negate_if(entries[n + j / 2], j % 2);
            Operation addition = table_get_addition(cost_table->config->model, !i || j < 2);
            entries[get_joint_index(&cost_table->class, i, j / 2, j % 2)] =
                program_add(context, &table.steps, addition, j < 2 ? p : q, j < 2 ? q : p, -1);
        }
    return table;
}

static void apply_to_entries(Context *context, const CostTable *cost_table, Table *table,
                             Operation operation) {
    for (int i = 0; i < count_entries(&cost_table->class); i++)
        if (!is_input(&cost_table->class, i))
            table->entries[i] =
                program_add(context, &table->steps, operation, table->entries[i], NO_OPERAND, -1);
}

/* Shares one inversion among the entries, by Montgomery's trick. */
static Table table_normalize(Context *context, const CostTable *cost_table, const Table *built) {
    Table table = table_create_empty(context, cost_table, TABLE_AFFINE, ADDEND_AFFINE);
    memcpy(table.entries, built->entries,
           (size_t)count_entries(&cost_table->class) * sizeof(Operand));
    table.steps = built->steps;
    table.steps.capacity = table.steps.length; /* so that appending copies it */
    program_add(context, &table.steps, OP_INVERT, NO_OPERAND, NO_OPERAND, -1);
    for (int i = 3 * (class_count_stored_points(&cost_table->class) - 1); i > 0; i--)
        program_add(context, &table.steps, OP_PRODUCT, NO_OPERAND, NO_OPERAND, -1);
    apply_to_entries(context, cost_table, &table, OP_NORMALIZE);
    return table;
}

static void add_table_choice(Context *context, CostTable *cost_table, Table table) {
    const Model *model = cost_table->config->model;
    Operation prepare = table.stored == ADDEND_AFFINE
                            ? OP_PREPARE
                            : model_choose_operation(model, OP_PREPARE_PROJECTIVE, OP_PREPARE);
    if (model->has[prepare]) apply_to_entries(context, cost_table, &table, prepare);
    table.price = program_compute_cost(context, &table.steps, model, 0, table.steps.length);
    cost_table->tables[cost_table->table_count++] = table;
}

void cost_table_build_tables(Context *context, CostTable *cost_table) {
    const Model *model = cost_table->config->model;
    TableMode mode = cost_table->config->table;
    cost_table->table_is_cheapest = cost_table->class.digits.count == 1;
    if (mode == TABLE_FREE || mode == TABLE_FLAT) {
        cost_table->tables[cost_table->table_count++] =
            table_create_given(context, cost_table, mode);
    } else if (!class_count_stored_points(&cost_table->class)) {
        add_table_choice(context, cost_table,
                         table_create_empty(context, cost_table, TABLE_AFFINE, ADDEND_AFFINE));
    } else {
        bool can_normalize = model->has[OP_NORMALIZE] && model->has[OP_INVERT];
        bool affine = mode == TABLE_AFFINE || (mode == TABLE_AUTO && can_normalize);
        bool projective = !affine || (mode == TABLE_AUTO && model->has[OP_ADD]);
        if (projective && !model->has[OP_ADD]) throw_missing_price(context, model, OP_ADD);
        Table built = table_build_projective(context, cost_table), normalized = {0};
        if (affine) normalized = table_normalize(context, cost_table, &built);
        if (projective) add_table_choice(context, cost_table, built);
        if (affine) add_table_choice(context, cost_table, normalized);
    }
    if (cost_table->tables[0].stored == ADDEND_PROJECTIVE && !model->has[OP_ADD])
        throw_missing_price(context, model, OP_ADD);
}
