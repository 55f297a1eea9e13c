#include "runtime/machine.h"

#include <string.h>

#include "group/formula/role.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

static_assert(OP_PREPARE_PROJECTIVE == OP_PREPARE + 1, "indexes BoundFormula.cached_at");

void machine_init(Context *context, Machine *machine, const Model *model, const Curve *curve) {
    *machine = (Machine){context, model->system, curve, *curve};
    machine->counting.field.counter = &machine->counted;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        BoundFormula *bound = &machine->bound[operation];
        bound->formula = model->formula[operation];
        if (!bound->formula) continue;
        bound->values = formula_bind(context, bound->formula, &curve->field, &curve->constants);
        if (!bound->values)
            throw_invalid_argument(context, "model",
                                   "the formula for `%s` needs a constant that this curve lacks",
                                   operation_get_id(operation));
        bound->assumes = bound->formula->assumes | operation_get_role(operation).promises;
        for (int i = 0; i < 2 && bound->formula->caches; i++)
            if (model->formula[OP_PREPARE + i])
                bound->cached_at[i] =
                    formula_find_cache(context, model->formula[OP_PREPARE + i], bound->formula);
    }
}

static Value embed_point(const System *system, const Curve *curve, const Point *point) {
    Value value = {IN_SYSTEM, .has_t = true};
    if (system_embed(system, &curve->field, &value.at, point)) return value;
    return (Value){OUTSIDE_SYSTEM, .point = *point};
}

static Point convert_to_affine(const System *system, const Curve *curve, const Value *value) {
    return value->form == IN_SYSTEM ? system_to_affine(system, &curve->field, &value->at)
                                    : value->point;
}

Value value_from_point(const Machine *machine, const Point *point) {
    return embed_point(machine->system, machine->curve, point);
}

Point value_to_point(const Machine *machine, const Value *value) {
    return convert_to_affine(machine->system, machine->curve, value);
}

static void negate_value(const Machine *machine, Value *value) {
    value->cache = nullptr;
    if (value->form == IN_SYSTEM)
        machine->system->negate(&machine->curve->field, &value->at);
    else
        point_negate(machine->curve, &value->point, &value->point);
}

void machine_negate(Machine *machine, Value *value) {
    machine->negations++;
    negate_value(machine, value);
}

static const char *get_fallback_reason(const Value *value) {
    return value->point.infinite ? "an operand is the point at infinity"
                                 : "an operand has no inverted coordinates";
}

/* Why the formula cannot take these operands; nullptr if it can. */
static const char *check_operands(const Machine *machine, const BoundFormula *bound,
                                  const Value *const operands[2]) {
    const Field *field = &machine->curve->field;
    for (int i = 0; i < 2 && operands[i]; i++) {
        const Value *operand = operands[i];
        if (operand->form != IN_SYSTEM) return get_fallback_reason(operand);
        if (bound->formula->inputs >> (i * SECOND_POINT + COORDINATE_T) & 1 && !operand->has_t)
            return "an operand lacks T";
        if (bound->assumes >> i * SECOND_POINT & FIRST_IS_AFFINE &&
            !element_equals(field, &operand->at.of[COORDINATE_Z], &field->one))
            return "an operand is not affine";
    }
    if (bound->assumes & SAME_Z && operands[1] &&
        !element_equals(field, &operands[0]->at.of[COORDINATE_Z],
                        &operands[1]->at.of[COORDINATE_Z]))
        return "the operands have different Z";
    return nullptr;
}

static bool load_cache(Machine *machine, const BoundFormula *bound, const Value *stored) {
    const Formula *formula = bound->formula;
    const int *indices =
        stored->cache ? bound->cached_at[stored->prepared_by - OP_PREPARE] : nullptr;
    if (!indices) {
        machine->fallback_reason = "the stored point was not prepared for this formula";
        return formula_run(formula, STAGE_PER_STORED_POINT, &machine->curve->field, bound->values,
                           &machine->counted);
    }
    for (int i = INPUT_COUNT; i < formula->length; i++)
        if (formula->instructions[i].stage == STAGE_PER_STORED_POINT)
            bound->values[i] = stored->cache[indices[i]];
    return true;
}

/* Returns false, with `left` as it was, if the formula gives no point. */
static bool apply_formula(Machine *machine, const BoundFormula *bound, Value *left,
                          const Value *right) {
    const Formula *formula = bound->formula;
    const Field *field = &machine->curve->field;
    memcpy(bound->values, &left->at, sizeof(Coordinates));
    if (right) memcpy(bound->values + SECOND_POINT, &right->at, sizeof(Coordinates));
    if (formula->caches && right && !load_cache(machine, bound, right)) return false;
    if (!formula_run(formula, STAGE_PER_USE, field, bound->values, &machine->counted)) return false;
    Coordinates result;
    formula_get_result(formula, field, bound->values, false, &result);
    if (!system_is_regular(machine->system, field, &result)) return false;
    left->at = result;
    left->has_t = formula->outputs[COORDINATE_T] != UNASSIGNED;
    if (formula->outputs[OUTPUT_CO_Z] != UNASSIGNED) {
        machine->co_z_operand = (Value){IN_SYSTEM};
        formula_get_result(formula, field, bound->values, true, &machine->co_z_operand.at);
    }
    return true;
}

static void apply_law(Machine *machine, OperationEffect effect, Value *left, const Value *right) {
    const Curve *curve = &machine->counting;
    budget_charge(machine->context, 5 * curve_get_addition_work(curve));
    Point result = convert_to_affine(machine->system, curve, left);
    point_multiply_base(curve, &result, &result, effect.factor);
    if (effect.adds) {
        assert(right);
        Point addend = convert_to_affine(machine->system, curve, right);
        point_add(curve, &result, &result, &addend);
    }
    *left = embed_point(machine->system, curve, &result);
}

/* Returns false if the operation has no simpler parts. */
static bool apply_parts(Machine *machine, Operation operation, Value *left, const Value *right) {
    OperationEffect effect = operation_get_effect(operation);
    Operation multiplication =
        base_is_one(effect.factor) ? OP_NONE : get_multiplication(effect.factor, FORM_PLAIN);
    if (operation == multiplication || operation == OP_ADD || operation == OP_NORMALIZE)
        return false;
    if (multiplication != OP_NONE) machine_operate(machine, multiplication, left, nullptr, false);
    bool plain = operation != OP_PLAIN_ADD && machine->bound[OP_PLAIN_ADD].formula;
    if (effect.adds) machine_operate(machine, plain ? OP_PLAIN_ADD : OP_ADD, left, right, false);
    return true;
}

/* A cache is made for one sign, so L - R is computed as -(-L + R). */
static void apply_subtraction(Machine *machine, Operation operation, Value *left,
                              const Value *right) {
    if (right->cache) {
        machine_negate(machine, left);
        machine_operate(machine, operation, left, right, false);
        negate_value(machine, left);
        return;
    }
    Value opposite = *right;
    machine_negate(machine, &opposite);
    machine_operate(machine, operation, left, &opposite, false);
}

void machine_operate(Machine *machine, Operation operation, Value *left, const Value *right,
                     bool negated) {
    if (negated) {
        apply_subtraction(machine, operation, left, right);
        return;
    }
    const BoundFormula *bound = &machine->bound[operation];
    left->cache = nullptr;
    if (!bound->formula && apply_parts(machine, operation, left, right)) return;
    const char *fallback_reason =
        bound->formula ? check_operands(machine, bound, (const Value *[]){left, right})
                       : "it has no formula";
    if (!fallback_reason) {
        budget_charge(machine->context,
                      bound->formula->length * field_work(&machine->curve->field) / 2);
        if (apply_formula(machine, bound, left, right)) return;
    }
    apply_law(machine, operation_get_effect(operation), left, right);
    machine->fallback_reason = fallback_reason ? fallback_reason
                               : left->form == IN_SYSTEM
                                   ? "the formula met equal or opposite points, or "
                                     "one of small order"
                               : left->point.infinite ? "the result is the point at infinity"
                                                      : "the result has no inverted coordinates";
}

void machine_prepare(Machine *machine, Operation operation, Value *value) {
    const BoundFormula *bound = &machine->bound[operation];
    if (!bound->formula) return;
    if (value->form != IN_SYSTEM) {
        machine->fallback_reason = get_fallback_reason(value);
        return;
    }
    size_t length = (size_t)bound->formula->length;
    Element *cache = memcpy(ALLOCATE(machine->context, Element, length), bound->values,
                            length * sizeof(Element));
    memcpy(cache + SECOND_POINT, &value->at, sizeof(Coordinates));
    if (!formula_run(bound->formula, STAGE_PER_STORED_POINT, &machine->curve->field, cache,
                     &machine->counted))
        return;
    value->prepared_by = operation;
    value->cache = cache;
}
