#include "cost/model.h"

#include <math.h>
#include <string.h>

#include "group/formula/role.h"
#include "support/arena.h"
#include "support/decimal.h"
#include "support/text.h"

/* With at most 2^16 steps of at most this price, a total stays under PRICE_INFINITE. */
static constexpr double MAX_SCALED_PRICE = 1e12;

Model *model_create(Context *context) {
    Model *model = ALLOCATE_ZEROED(context, Model, 1);
    model->name = "Own prices";
    model->unit = "M";
    model->weights = (Weights){{[FIELD_M] = 1, [FIELD_S] = 0.8, [FIELD_I] = 100}};
    return model;
}

Model *model_derive(Context *context, const Model *base, int mu) {
    Model *model = ALLOCATE(context, Model, 1);
    *model = *base;
    model->base = base;
    if (base->system) model_set_system(model, base->system, mu);
    return model;
}

static void fix_constant(Family *family, Constant constant, int value) {
    family->fixed[constant] = true;
    family->value[constant] = value;
}

void model_set_system(Model *model, const System *system, int mu) {
    model->system = system;
    model->koblitz = system->shape == &binary_shape;
    family_narrow(&model->family, &system->family);
    if (system->shape == &edwards_shape) fix_constant(&model->family, CONSTANT_C, 1);
    if (model->koblitz) {
        fix_constant(&model->family, CONSTANT_A, mu >= 0);
        fix_constant(&model->family, CONSTANT_B, 1);
    }
}

bool model_fix_coefficient(Model *model, int a) {
    if (model->family.fixed[CONSTANT_A]) return model->family.value[CONSTANT_A] == a;
    fix_constant(&model->family, CONSTANT_A, a);
    return true;
}

void model_set_price(Model *model, Operation operation, const FieldCount *count) {
    model->stated[operation] = true;
    model->has[operation] = count;
    if (count) model->field[operation] = *count;
}

void model_set_formulas(Model *model, Operation operation, FormulaList formulas) {
    assert(model->system && formulas.count > 0);
    model->candidates[operation] = formulas;
    model->stated[operation] = false;
}

void model_replace_formula(Context *context, Model *model, Operation operation,
                           const Formula *formula) {
    const Formula **list = ALLOCATE(context, const Formula *, 1);
    *list = formula_specialize(context, formula, operation_get_role(operation));
    model_set_formulas(model, operation, (FormulaList){list, 1});
    model->own[operation] = true;
    model_update_prices(context, model);
}

void model_set_projective_input(Model *model) {
    static const Operation affine_operations[] = {OP_MADD,         OP_MADD_Z1,      OP_NORMALIZE,
                                                  OP_TABLE_DBL_Z1, OP_TABLE_TPL_Z1, OP_TABLE_MADD,
                                                  OP_COZ_DBL,      OP_COZ_ADD};
    model->has_projective_input = true;
    for (int i = 0; i < COUNT_OF(affine_operations); i++)
        model_set_price(model, affine_operations[i], nullptr);
    for (Operation plain = OP_DBL; plain < OP_MADD; plain += FORM_COUNT) {
        model_set_price(model, plain + FORM_Z1, nullptr);
        model_set_price(model, plain + FORM_MADD, nullptr);
    }
}

static void select_formula(Model *model, Operation operation, const Formula *formula) {
    model->formula[operation] = formula;
    if (model->stated[operation]) return;
    model->has[operation] = formula;
    if (formula) model->field[operation] = formula->count;
}

static const Formula *find_cheapest_formula(const Model *model, Operation operation) {
    const Formula *cheapest = nullptr;
    double least = INFINITY;
    for (int i = 0; i < model->candidates[operation].count; i++) {
        const Formula *formula = model->candidates[operation].list[i];
        if (family_find_unmet(&formula->family, &model->family) < CONSTANT_COUNT) continue;
        double price = field_count_weigh(&formula->count, &model->weights);
        /* Rounding must not break a tie, which goes to the first candidate. */
        if (price < least * (1 - 1 / MAX_SCALED_PRICE)) least = price, cheapest = formula;
    }
    return cheapest;
}

/* Returns all that the additions cache for an affine or a projective point; nullptr if nothing. */
static const Formula *merge_caches(Context *context, const Model *model, bool affine) {
    Formula *cache = nullptr;
    for (Operation op = 0; op <= OP_ADD; op++) {
        if (!model->has[op] || !model->formula[op] || !model->formula[op]->caches) continue;
        bool for_affine = operation_get_role(op).promises & SECOND_IS_AFFINE;
        if (for_affine != affine && !(op == OP_ADD && !model->has[OP_MADD])) continue;
        if (!cache) cache = formula_create(context, model->system);
        formula_share_cache(context, cache, model->formula[op]);
    }
    return cache;
}

/* Returns the fewest decimals that hold all `prices` to the 12 significant digits of `largest`, so
 * that a change of unit by a power of ten scales every Price alike. */
static int choose_decimals(const double prices[OPERATION_COUNT], double largest) {
    int decimals = 3;
    double scale = 1e3;
    for (Operation op = 0; op < OPERATION_COUNT; op++)
        while (fabs(prices[op] * scale - rint(prices[op] * scale)) > 1e-14 * largest * scale &&
               largest * scale * 10 <= MAX_SCALED_PRICE && decimals < MAX_DECIMALS)
            decimals++, scale *= 10;
    return decimals;
}

static void scale_prices(Context *context, Model *model) {
    double prices[OPERATION_COUNT] = {}, largest = 0;
    for (Operation op = 0; op < OPERATION_COUNT; op++) {
        if (model->has[op]) prices[op] = field_count_weigh(&model->field[op], &model->weights);
        largest = MAX(largest, prices[op]);
        if (largest > MAX_PRICE)
            throw_invalid_argument(context, op == OP_TABLE ? "table.price" : "weights",
                                   "at these weights a price passes %.0f", MAX_PRICE);
    }
    model->price_decimals = choose_decimals(prices, largest);
    double scale = decimal_get_power(model->price_decimals);
    for (Operation op = 0; op < OPERATION_COUNT; op++) {
        model->price[op] = model->has[op] ? (Price)rint(prices[op] * scale) : PRICE_INFINITE;
        if (prices[op] > 0 && model->price[op] == 0)
            throw_invalid_argument(context, "model",
                                   "the price of `%s` would round to 0: prices keep 12 digits of "
                                   "the largest one, and at most %d decimals",
                                   operation_get_id(op), MAX_DECIMALS);
    }
    model->price[OP_NONE] = PRICE_INFINITE;
}

void model_update_prices(Context *context, Model *model) {
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        select_formula(model, operation, find_cheapest_formula(model, operation));
    const Formula *affine = merge_caches(context, model, true);
    const Formula *projective = merge_caches(context, model, false);
    if (affine && !projective) projective = formula_create(context, model->system);
    select_formula(model, OP_PREPARE, affine);
    select_formula(model, OP_PREPARE_PROJECTIVE, projective);
    if (model->own[OP_PREPARE] && !model->own[OP_PREPARE_PROJECTIVE])
        model->has[OP_PREPARE_PROJECTIVE] = false; /* a stated `prepare` is for every point */
    if (model->has_projective_input && model->has[OP_PREPARE_PROJECTIVE]) {
        model->has[OP_PREPARE] = true;
        model->field[OP_PREPARE] = model->field[OP_PREPARE_PROJECTIVE];
        model->formula[OP_PREPARE] = model->formula[OP_PREPARE_PROJECTIVE];
    }

    model->has[OP_INVERT] = model->has[OP_PRODUCT] = !model->own_unit;
    model->field[OP_INVERT].of[FIELD_I] = model->field[OP_PRODUCT].of[FIELD_M] = 1;
    model->has[OP_GIVEN] = true;
    scale_prices(context, model);
}

double model_price_to_number(const Model *model, double price) {
    return price / decimal_get_power(model->price_decimals);
}

bool model_fits(const Model *model, const Curve *curve) {
    if (model->is_exponentiation) return false;
    if (!model->system) return !model->koblitz || curve->field.binary;
    return model->system->shape == curve->shape &&
           (curve->field.binary || !model->family.fixed[CONSTANT_A] ||
            curve_has_constant(curve, CONSTANT_A, model->family.value[CONSTANT_A]));
}

const char *get_default_model_id(const Curve *curve) {
    if (curve && curve->shape == &binary_shape) return "lopez-dahab";
    if (curve && curve->shape == &edwards_shape) return "twisted-edwards";
    if (!curve || curve_has_constant(curve, CONSTANT_A, -3)) return "jacobian-3";
    return curve_has_constant(curve, CONSTANT_A, 0) ? "jacobian-0" : "jacobian";
}

/* Whether `operation` is a special case of `other`, fuses it, or holds its built-in formula. */
static bool derives_from(Context *context, const Model *model, Operation operation,
                         Operation other) {
    Role role = operation_get_role(operation), source = operation_get_role(other);
    if (role.gives_co_z_operand) return false;
    if (other < OP_MADD && other % FORM_COUNT == FORM_PLAIN &&
        base_equals(role.effect.factor, source.effect.factor))
        return true;
    if ((other == OP_ADD || other == OP_MADD) && role.effect.adds)
        return (role.promises & source.promises) == source.promises;
    FormulaList old = model->base->candidates[other];
    for (int i = 0; i < old.count; i++)
        if (strstr(model->formula[operation]->parts,
                   format_string(context, " %s ", old.list[i]->id)))
            return true;
    return false;
}

Operation model_find_replaced_source(Context *context, const Model *model, Operation operation) {
    if (!model->base || model->own[operation] || model->stated[operation] ||
        !model->formula[operation] || !operation_takes_formula(operation))
        return OP_NONE;
    for (Operation other = 0; other < OPERATION_COUNT; other++)
        if (model->own[other] && model->has[other] &&
            derives_from(context, model, operation, other))
            return other;
    return OP_NONE;
}
