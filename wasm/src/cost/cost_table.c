#include "cost/cost_table.h"

#include "cost/derivation.h"
#include "cost/evaluation.h"
#include "cost/table.h"
#include "support/arena.h"
#include "support/error.h"

static bool runs_right_to_left(const CostTable *cost_table) {
    return cost_table->class.evaluation == EVALUATION_RIGHT_TO_LEFT;
}

Operation cost_table_get_addition(const CostTable *cost_table, Addend addend) {
    const Model *model = cost_table->config->model;
    if (runs_right_to_left(cost_table)) return model_choose_operation(model, OP_PLAIN_ADD, OP_ADD);
    return addend == ADDEND_AFFINE ? model_choose_operation(model, OP_MADD, OP_ADD) : OP_ADD;
}

static void set_step_prices(Context *context, CostTable *cost_table) {
    const Model *model = cost_table->config->model;
    const Bases *bases = &cost_table->class.bases;
    bool shortcuts = !runs_right_to_left(cost_table);
    for (int b = 0; b < bases->count; b++) {
        Operation plain = get_multiplication(bases->value[b], FORM_PLAIN);
        if (b && cost_table->strategy.first_base_only) continue;
        if (!model->has[plain]) throw_missing_price(context, model, plain);
        cost_table->open[b] = cost_table->multiply[b] = model->price[plain];
        if (shortcuts && cost_table->config->opening != OPENING_PLAIN)
            cost_table->open[b] = MIN(model->price[plain], model->price[plain + FORM_Z1]);
    }
    if (!model->has[cost_table_get_addition(cost_table, ADDEND_AFFINE)])
        throw_missing_price(context, model, OP_ADD);
    for (Addend addend = 0; addend < ADDEND_KINDS; addend++) {
        AdditionChoice *joins = cost_table->join[addend];
        Operation addition = cost_table_get_addition(cost_table, addend);
        cost_table->add[addend] = model->price[addition];
        joins[0] = (AdditionChoice){addition, -1, cost_table->add[addend]};
        for (int b = 0; b < bases->count; b++) {
            Operation fused = model_get_fused(
                model, get_multiplication(bases->value[b], FORM_PLAIN), addend == ADDEND_AFFINE);
            AdditionChoice join = {fused, b, model->price[fused] - cost_table->multiply[b]};
            for (int others = 0; others < 1 << b; others++) {
                bool better = shortcuts && model->has[fused] && join.extra < joins[others].extra;
                joins[others | 1 << b] = better ? join : joins[others];
            }
        }
    }
}

/* Leaves `evaluate` nullptr where horner_compute_cost gives the total. */
static void choose_evaluation(Context *context, CostTable *cost_table) {
    ChainClass *class = &cost_table->class;
    bool simple = class->scalar_count == 1 && class->digits.count == 1;
    if (cost_table->config->right_to_left && class->evaluation < EVALUATION_LADDER) {
        if (class->digits.element && class->digits.count > 1)
            throw_invalid_argument(context, "evaluation",
                                   "a tau-adic window is evaluated left to right only");
        class->evaluation = EVALUATION_RIGHT_TO_LEFT;
    }
    class->joint_table = class->scalar_count == 2 && !cost_table->strategy.separate_tables &&
                         class->evaluation != EVALUATION_INTERLEAVED &&
                         !runs_right_to_left(cost_table);
    class->joint_table_has_sums_only = cost_table->config->model->forbids_negation;
    if (cost_table->strategy.evaluate || simple) return;
    if (runs_right_to_left(cost_table))
        cost_table->strategy.evaluate = evaluate_right_to_left;
    else if (cost_table->config->opening == OPENING_SUMS && class->scalar_count == 1 &&
             bases_are_integers(&class->bases))
        cost_table->strategy.evaluate = evaluate_with_sums;
}

const CostTable *cost_table_create(Context *context, const CostConfig *config,
                                   const ChainClass *class, const CostStrategy *strategy) {
    CostTable *cost_table = ALLOCATE_ZEROED(context, CostTable, 1);
    cost_table->config = config;
    cost_table->class = *class;
    if (strategy) cost_table->strategy = *strategy;
    if (class->evaluation == EVALUATION_NONE) return cost_table;
    choose_evaluation(context, cost_table);
    set_step_prices(context, cost_table);
    cost_table->converts =
        base_equals(class->bases.value[0], BASE_TAU) && config->model->has[OP_CONVERSION];
    cost_table_build_tables(context, cost_table);
    if (config->table < TABLE_FREE && config->model->has[OP_PREPARE] &&
        !runs_right_to_left(cost_table))
        cost_table->prepare_inputs = class->scalar_count * config->model->price[OP_PREPARE];
    return cost_table;
}

static PricedChain price_program(Context *context, const Program *program, const Model *model) {
    int table_length = program->table_length;
    Price table_price = program_compute_cost(context, program, model, 0, table_length);
    Price rest = program_compute_cost(context, program, model, table_length, program->length);
    return (PricedChain){*program, nullptr, table_price + rest, table_price};
}

static PricedChain compile_with_table(Context *context, const CostTable *cost_table,
                                      const Table *held, const Chain *chain) {
    const Model *model = cost_table->config->model;
    Table table = *held;
    Program program = table.steps;
    program.capacity = program.length; /* so that appending copies it */
    program.result = NO_OPERAND;
    bool prepares = table.mode < TABLE_FREE && model->has[OP_PREPARE] && chain->length > 1;
    for (int s = 0;
         prepares && !runs_right_to_left(cost_table) && s < cost_table->class.scalar_count; s++)
        table.inputs[s] =
            program_add(context, &program, OP_PREPARE, table.inputs[s], NO_OPERAND, -1);
    program.table_length = program.length;
    if (chain->length)
        (cost_table->strategy.evaluate ? cost_table->strategy.evaluate
         : runs_right_to_left(cost_table)
             ? evaluate_right_to_left
             : evaluate_horner)(context, cost_table, &program, &table, chain);
    PricedChain priced = price_program(context, &program, model);
    priced.table = held;
    return priced;
}

static PricedChain compile_with_cheapest_table(Context *context, const CostTable *cost_table,
                                               const Chain *chain) {
    PricedChain first = compile_with_table(context, cost_table, &cost_table->tables[0], chain);
    if (cost_table->table_count == 1) return first;
    PricedChain second = compile_with_table(context, cost_table, &cost_table->tables[1], chain);
    return second.total < first.total ? second : first;
}

/* Returns the one addition that gives signs[0] * P + signs[1] * Q from unprepared inputs. */
static PricedChain compile_input_sum(Context *context, const Model *model, const Chain *chain,
                                     const int signs[MAX_SCALARS]) {
    Program program = {};
    program.result = program_add(context, &program, table_get_addition(model, true),
                                 (Operand){VALUE_P, signs[0] < 0}, (Operand){VALUE_Q, signs[1] < 0},
                                 chain->length - 1);
    return (PricedChain){program, .total = program_compute_cost(context, &program, model, 0, 1)};
}

/* Compiles a chain for scalars of 0, 1 and -1, which pays for no table unless it reads one. */
static PricedChain compile_trivial_chain(Context *context, const CostTable *cost_table,
                                         const Chain *chain) {
    int max_digit = 1, digit_count = 0, signs[MAX_SCALARS] = {};
    bool reads_joint_entry = false, multiplies = false;
    for (int i = 0; i < chain->length; i++) {
        const Term *term = &chain->terms[i];
        for (int s = 0; s < MAX_SCALARS; s++) {
            max_digit = MAX(max_digit, abs(term->digit[s]));
            digit_count += term->digit[s] != 0;
            signs[s] += term->digit[s];
        }
        for (int b = 0; b < MAX_BASES; b++) multiplies |= term->exponent[b] != 0;
        reads_joint_entry |= term->digit[0] && term->digit[1];
    }
    if (cost_table->config->table != TABLE_FREE && !runs_right_to_left(cost_table)) {
        if (digit_count == 2 && signs[0] && signs[1] && max_digit == 1 && !multiplies)
            return compile_input_sum(context, cost_table->config->model, chain, signs);
        if (max_digit > 1 || reads_joint_entry)
            return compile_with_cheapest_table(context, cost_table, chain);
    }
    CostTable bare = *cost_table;
    bare.class.digits.count = digits_find(bare.class.digits, max_digit) + 1;
    bare.class.joint_table &= reads_joint_entry;
    bare.converts = false;
    Table table = table_create_given(context, &bare, TABLE_FREE);
    PricedChain priced = compile_with_table(context, &bare, &table, chain);
    priced.table = nullptr;
    return priced;
}

PricedChain chain_compile(Context *context, const CostTable *cost_table, const Chain *chain) {
    assert(cost_table->table_count);
    if (chain->program) return price_program(context, chain->program, cost_table->config->model);
    return chain->needs_no_table ? compile_trivial_chain(context, cost_table, chain)
                                 : compile_with_cheapest_table(context, cost_table, chain);
}

Price chain_compute_cost(Context *context, const CostTable *cost_table, const Chain *chain) {
    if (cost_table->strategy.evaluate || chain->needs_no_table || !chain->length) {
        ArenaCheckpoint checkpoint = arena_save(context);
        Price total = chain_compile(context, cost_table, chain).total;
        arena_restore(context, checkpoint);
        return total;
    }
    return horner_compute_cost(cost_table, cost_table->tables, cost_table->table_count, chain,
                               (Position){0, chain->terms[0]}) +
           (chain->length > 1 ? cost_table->prepare_inputs : 0);
}
