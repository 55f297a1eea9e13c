/* A model: the price of each point operation in one coordinate system, at given weights. A price is
 * counted from a formula, or stated. After any change, call model_update_prices. */
#ifndef COST_MODEL_H
#define COST_MODEL_H

#include "arithmetic/field_count.h"
#include "group/formula/formula.h"
#include "ir/operation.h"

/* A cost in units of 10^-price_decimals of its model's unit. Integers make ties break alike on
 * every host. */
typedef int64_t Price;
/* Above any real total, and far enough below overflow to add a few of them. */
constexpr Price PRICE_INFINITE = INT64_MAX / 16;

static inline Price price_gcd(Price a, Price b) { return b ? price_gcd(b, a % b) : a; }

/* The formulas that an operation may use, each as formula_specialize gives it. */
typedef struct {
    const Formula *const *list;
    int count;
} FormulaList;

typedef struct Model {
    const char *id, *name, *summary, *source; /* all but the name may be nullptr */
    const char *unit;                         /* "M", or the user's own */
    bool own_unit, koblitz;
    bool is_exponentiation;    /* the group is a field's: `dbl` squares and `add` multiplies */
    bool forbids_negation;     /* no step may negate an operand */
    bool has_projective_input; /* see model_set_projective_input */
    Weights weights;
    bool has[OPERATION_COUNT + 1]; /* OP_NONE is never priced */
    FieldCount field[OPERATION_COUNT];
    Price price[OPERATION_COUNT + 1]; /* PRICE_INFINITE where missing */
    int price_decimals;               /* the fewest, from 3, that hold every price */

    const System *system; /* nullptr for a plain price list */
    Family family;        /* what its formulas may assume of the curve */
    FormulaList candidates[OPERATION_COUNT];
    const Formula *formula[OPERATION_COUNT]; /* the cheapest candidate, or nullptr */
    bool stated[OPERATION_COUNT];            /* its price, or its absence, overrides any formula */
    bool own[OPERATION_COUNT];               /* the user gave its formula or price */
    const struct Model *base;                /* before the user's changes, unpriced; or nullptr */
} Model;

/* Returns an empty price list in M, with the default weights. */
Model *model_create(Context *context);
/* Returns a copy of the built-in model `base` that the user's changes can be applied to. */
Model *model_derive(Context *context, const Model *base, int mu);

/* Sets the coordinate system, which formulas need. `mu` is the Koblitz curve's, or 0 for the
 * default of 1. */
void model_set_system(Model *model, const System *system, int mu);
/* Restricts the model to curves with this `a`. Returns false if it has another `a` already. */
bool model_fix_coefficient(Model *model, int a);
/* States the price of `operation`; a `count` of nullptr removes the operation. */
void model_set_price(Model *model, Operation operation, const FieldCount *count);
void model_set_formulas(Model *model, Operation operation, FormulaList formulas);
/* Makes a checked `formula` the only candidate for `operation`, and updates the prices. */
void model_replace_formula(Context *context, Model *model, Operation operation,
                           const Formula *formula);
/* Removes every operation that needs an affine point, for inputs that are not affine. */
void model_set_projective_input(Model *model);
/* Selects each operation's cheapest formula, and computes `price` and `price_decimals`. Throws if a
 * price passes MAX_PRICE, or is too small to represent beside the largest. */
void model_update_prices(Context *context, Model *model);

/* Returns `price` in the unit of `model`. */
double model_price_to_number(const Model *model, double price);

/* Returns whether the formulas of `model` hold on `curve`. A plain price list fits any curve of its
 * kind of field. */
bool model_fits(const Model *model, const Curve *curve);
/* Returns the id of the model to use on `curve`, which may be nullptr. */
const char *get_default_model_id(const Curve *curve);

/* Returns the operation that the user has replaced and that the built-in price of `operation` still
 * derives from, or OP_NONE. */
Operation model_find_replaced_source(Context *context, const Model *model, Operation operation);

/* Returns the operation that fuses the multiplication `plain` with an addition of an input, or of
 * another point. The model may lack it. */
static inline Operation model_get_fused(const Model *model, Operation plain, bool adds_affine) {
    return plain + (adds_affine && !model->has_projective_input ? FORM_MADD : FORM_ADD);
}

static inline Operation model_choose_operation(const Model *model, Operation preferred,
                                               Operation fallback) {
    return model->has[preferred] ? preferred : fallback;
}

#endif
