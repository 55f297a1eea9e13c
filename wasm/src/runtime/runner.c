#include "runtime/runner.h"

#include <stdlib.h>

#include "runtime/machine.h"
#include "support/arena.h"
#include "support/budget.h"

struct Runner {
    Machine machine;
    const Model *model;
    /* The rest belongs to the last run. */
    const Program *program;
    const ChainClass *class;
    const Point *points;
    Value *values;
    int co_z_index;    /* the value that the machine's co-Z operand stands for */
    Element *inverses; /* of Z, for each `normalize` to come */
};

Runner *runner_create(Context *context, const Curve *curve, const Model *prices,
                      const Model *formulas) {
    assert(formulas->system && model_fits(formulas, curve));
    Runner *runner = ALLOCATE_ZEROED(context, Runner, 1);
    runner->model = prices;
    machine_init(context, &runner->machine, formulas, curve);
    return runner;
}

static Point compute_digit_multiple(const Runner *runner, const Point *point, int digit) {
    const Curve *curve = runner->machine.curve;
    DigitSet digits = runner->class->digits;
    Point multiple, image;
    budget_charge(runner->machine.context, 20 * curve_get_addition_work(curve));
    if (!digits.element || !digit) {
        point_multiply_small(curve, &multiple, point, digit);
        return multiple;
    }
    const int *element = digits.element[digits_find(digits, abs(digit))], sign = digit < 0 ? -1 : 1;
    point_multiply_small(curve, &multiple, point, sign * element[0]);
    point_multiply_small(curve, &image, point, sign * element[1]);
    point_multiply_base(curve, &image, &image, BASE_TAU);
    point_add(curve, &multiple, &multiple, &image);
    return multiple;
}

/* A stored point that comes from outside is made when it is first used, and is not counted. */
static void compute_given_value(Runner *runner, Value *value, const Step *step) {
    Machine *machine = &runner->machine;
    Point sum = curve_get_neutral(machine->curve);
    for (int i = 0; i < runner->class->scalar_count; i++) {
        Point multiple = compute_digit_multiple(runner, &runner->points[i], step->digit[i]);
        point_add(machine->curve, &sum, &sum, &multiple);
    }
    *value = value_from_point(machine, &sum);
    FieldCount counted = machine->counted;
    machine_prepare(machine, OP_PREPARE, value);
    machine->counted = counted;
}

static const Value *get_value(Runner *runner, int index) {
    Value *value = &runner->values[index];
    if (value->form == ABSENT) {
        const Step *step = &runner->program->steps[index - FIRST_STEP_VALUE];
        if (step->operation == OP_GIVEN) compute_given_value(runner, value, step);
    }
    return value;
}

/* Montgomery's trick, for every `normalize` from `first` on. A point with no Z takes part as 1. */
static void invert_all(Runner *runner, const Step *first) {
    Machine *machine = &runner->machine;
    const Field *field = &machine->counting.field;
    const Step *end = runner->program->steps + runner->program->length;
    int count = 0;
    while (first < end && first->operation != OP_NORMALIZE) first++;
    while (first + count < end && first[count].operation == OP_NORMALIZE) count++;
    if (!count) return;
    Element *z = ALLOCATE(machine->context, Element, count), inverse;
    Element *products = runner->inverses = ALLOCATE(machine->context, Element, count);
    for (int i = 0; i < count; i++) {
        const Value *value = get_value(runner, first[i].left.value);
        products[i] = z[i] = value->form == IN_SYSTEM ? value->at.of[COORDINATE_Z] : field->one;
        if (i) field_multiply(field, &products[i], &products[i - 1], &z[i]);
    }
    field_invert(field, &inverse, &products[count - 1]);
    for (int i = count - 1; i > 0; i--) {
        field_multiply(field, &runner->inverses[i], &inverse, &products[i - 1]);
        field_multiply(field, &inverse, &inverse, &z[i]);
    }
    runner->inverses[0] = inverse;
}

static const Value *get_operand(Runner *runner, const Step *step, Operand operand) {
    if (operand.value == NO_VALUE) return nullptr;
    bool twinned = step->operation == OP_COZ_ADD && operand.value == runner->co_z_index;
    return twinned ? &runner->machine.co_z_operand : get_value(runner, operand.value);
}

static void execute_step(Runner *runner, const Step *step, Value *result) {
    Machine *machine = &runner->machine;
    Operation operation = step->operation;
    if (operation == OP_INVERT) invert_all(runner, step);
    if (step->left.value == NO_VALUE) return;
    *result = *get_operand(runner, step, step->left);
    if (step->left.negated) machine_negate(machine, result);
    if (operation == OP_PREPARE || operation == OP_PREPARE_PROJECTIVE) {
        machine_prepare(machine, operation, result);
    } else if (operation == OP_NORMALIZE) {
        Value inverse = {IN_SYSTEM, .at = {{*runner->inverses++}}};
        machine_operate(machine, operation, result, &inverse, false);
    } else if (operation != OP_CONVERSION) {
        const Value *right = get_operand(runner, step, step->right);
        machine_operate(machine, operation, result, right, right && step->right.negated);
    }
    if (operation == OP_COZ_DBL || operation == OP_COZ_ADD) {
        bool has_co_z_operand = !machine->fallback_reason && machine->bound[operation].formula;
        runner->co_z_index = has_co_z_operand ? step->left.value : NO_VALUE;
        if (has_co_z_operand && step->left.negated) machine_negate(machine, &machine->co_z_operand);
    }
}

/* The price of a step, where an inversion takes over that of the products that share it. */
static FieldCount compute_priced_count(const Runner *runner, const Step *step) {
    const FieldCount *prices = runner->model->field;
    const Step *end = runner->program->steps + runner->program->length;
    FieldCount count = step->operation == OP_PRODUCT ? (FieldCount){0} : prices[step->operation];
    if (step->operation == OP_INVERT)
        for (step++; step < end && step->operation == OP_PRODUCT; step++)
            field_count_add(&count, &prices[OP_PRODUCT], 1);
    return count;
}

static bool counts_equal(const FieldCount *a, const FieldCount *b) {
    for (FieldKind kind = 0; kind < FIELD_KINDS; kind++)
        if (a->of[kind] != b->of[kind]) return false;
    return true;
}

Run runner_execute(Runner *runner, const Program *program, const Result *result,
                   const Point *points) {
    Machine *machine = &runner->machine;
    const Model *model = runner->model;
    Run run = {.departures = ALLOCATE(machine->context, Departure, MAX_DEPARTURES)};
    runner->values = ALLOCATE_ZEROED(machine->context, Value, FIRST_STEP_VALUE + program->length);
    runner->program = program;
    runner->class = &result->class;
    runner->points = points;
    runner->co_z_index = NO_VALUE;
    machine->negations = 0;
    TableMode table = result->config->table;
    for (int i = 0; i < result->class.scalar_count; i++) {
        runner->values[i] = value_from_point(machine, &points[i]);
        if (table == TABLE_FREE ||
            table == TABLE_FLAT) /* P and Q then come prepared, like the rest */
            machine_prepare(machine, OP_PREPARE, &runner->values[i]);
    }

    for (int i = 0; i < program->length; i++) {
        const Step *step = &program->steps[i];
        Operation operation = step->operation;
        machine->counted = (FieldCount){0};
        machine->fallback_reason = nullptr;
        execute_step(runner, step, &runner->values[FIRST_STEP_VALUE + i]);
        FieldCount priced = compute_priced_count(runner, step);
        /* A built-in model states only the price of work in a normal basis, which has no formula.
         */
        if (model->stated[operation] && !model->own[operation] && !machine->fallback_reason) {
            machine->counted = priced;
            run.assumed[operation] = true;
        }
        field_count_add(&run.counted, &machine->counted, 1);
        if (counts_equal(&priced, &machine->counted)) continue;
        if (run.departure_count < MAX_DEPARTURES)
            run.departures[run.departure_count] =
                (Departure){i,
                            machine->fallback_reason ? machine->fallback_reason
                                                     : "its price is stated, not counted",
                            priced, machine->counted};
        run.departure_count++;
    }
    run.negations = machine->negations + program->result.negated;
    return run;
}

Point runner_get_point(Runner *runner, Operand operand) {
    const Curve *curve = runner->machine.curve;
    const Value *value = operand.value == NO_VALUE ? nullptr : get_value(runner, operand.value);
    if (!value || value->form == ABSENT) return curve_get_neutral(curve);
    budget_charge(runner->machine.context, curve_get_addition_work(curve));
    Point point = value_to_point(&runner->machine, value);
    if (operand.negated) point_negate(curve, &point, &point);
    return point;
}
