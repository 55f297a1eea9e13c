#include "group/formula/check.h"

#include <string.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

/* Both primes are 1 modulo 4, so that they have a square root of -1. */
static Field create_trial_field(const CurveShape *shape, bool small) {
    if (shape == &binary_shape)
        return small ? binary_field((int[]){9, 1, 0}, 3) : binary_field((int[]){63, 1, 0}, 3);
    Integer p;
    integer_set_limbs(&p, &(Limb){small ? 1013 : (Limb)-59}, 1);
    return prime_field(&p);
}

static Element draw_nonzero(const Field *field, Random *random) {
    for (;;) {
        Element element = element_random(field, random);
        if (!element_is_zero(field, &element)) return element;
    }
}

/* Draws a point and the free constants. Solves for the last constant, or for y if that is fixed. */
static bool draw_curve(Curve *curve, const Family *family, Random *random) {
    const Field *f = &curve->field;
    Point *g = &curve->generator;
    curve->constants.of[CONSTANT_A] = family->fixed[CONSTANT_A]
                                          ? element_small(f, family->value[CONSTANT_A])
                                          : draw_nonzero(f, random);
    *g = (Point){.x = draw_nonzero(f, random)};
    Constant last = curve->shape->linear_constant;
    if (family->fixed[last]) {
        curve->constants.of[last] = element_small(f, family->value[last]);
        return !curve_is_singular(curve) && curve->shape->solve_for_y(curve, g, false);
    }
    g->y = draw_nonzero(f, random);
    curve_fit_to_point(curve, g);
    return !curve_is_singular(curve);
}

/* An Edwards curve with a constant c is the one with c = 1 and d c^4, scaled by c. */
static Point scale_by_c(const CounterExample *trial, Point point) {
    const Element *c = &trial->constants.of[CONSTANT_C];
    field_multiply(&trial->curve.field, &point.x, &point.x, c);
    field_multiply(&trial->curve.field, &point.y, &point.y, c);
    return point;
}

static bool draw_coordinates(CounterExample *trial, int which, Point point, Random *random) {
    const System *system = trial->formula->system;
    const Field *field = &trial->curve.field;
    Coordinates *input = &trial->inputs[which];
    unsigned all = trial->formula->assumes | trial->role.promises;
    unsigned ones = all >> which * SECOND_POINT & ((1 << MAX_COORDINATES) - 1);
    if (all & SAME_Z && all & (FIRST_IS_AFFINE | SECOND_IS_AFFINE)) ones = FIRST_IS_AFFINE;
    point = scale_by_c(trial, point);
    if (!system_embed(system, field, input, &point)) return false;
    Element factor =
        which && all & SAME_Z ? trial->inputs[0].of[COORDINATE_Z] : draw_nonzero(field, random);
    if (ones && !field_invert(field, &factor, &input->of[__builtin_ctz(ones)])) return false;
    system_rescale(system, field, input, &factor);
    return true;
}

/* Returns false if the draw is exceptional. */
static bool draw_trial(CounterExample *trial, const Family *family, Random *random) {
    Curve *curve = &trial->curve;
    const Field *field = &curve->field;
    if (!draw_curve(curve, family, random)) return false;
    trial->constants = curve->constants;
    Element *c = &trial->constants.of[CONSTANT_C], *d = &trial->constants.of[CONSTANT_D], c4;
    if (curve->shape->constant_names[CONSTANT_C] && !family->fixed[CONSTANT_C]) {
        *c = draw_nonzero(field, random);
        field_square_repeatedly(field, &c4, c, 2);
        field_divide(field, d, d, &c4);
    }
    Point p, q = curve->generator, expected;
    point_multiply_small(curve, &p, &curve->generator, 1 + (int)(random_next(random) % 64));
    int ratio = 13 + (int)(random_next(random) % 256);
    if (trial->role.effect.adds) point_multiply_small(curve, &q, &p, ratio);
    point_multiply_base(curve, &expected, &p, trial->role.effect.factor);
    if (trial->role.effect.adds) point_add(curve, &expected, &expected, &q);
    if (trial->role.negates) point_negate(curve, &expected, &expected);
    trial->expected = scale_by_c(trial, expected);
    return draw_coordinates(trial, 0, p, random) && draw_coordinates(trial, 1, q, random) &&
           !expected.infinite;
}

static const char *find_defect(const CounterExample *trial, const Element *values) {
    const Formula *formula = trial->formula;
    const Field *field = &trial->curve.field;
    Coordinates result;
    Element xy, zt;
    formula_get_result(formula, field, values, false, &result);
    field_multiply(field, &xy, &result.of[COORDINATE_X], &result.of[COORDINATE_Y]);
    field_multiply(field, &zt, &result.of[COORDINATE_Z], &result.of[COORDINATE_T]);
    if (formula->outputs[COORDINATE_T] != UNASSIGNED && !element_equals(field, &xy, &zt))
        return "T3 is not X3*Y3/Z3";
    if (trial->role.normalizes && !element_equals(field, &result.of[COORDINATE_Z], &field->one))
        return "Z3 is not 1";
    if (!trial->role.gives_co_z_operand || formula->outputs[OUTPUT_CO_Z] == UNASSIGNED)
        return nullptr;
    formula_get_result(formula, field, values, true, &result);
    Point first = system_to_affine(formula->system, field, &trial->inputs[0]);
    Point co_z_operand = system_to_affine(formula->system, field, &result);
    return point_equals(&trial->curve, &first, &co_z_operand) ? nullptr
                                                              : "(X4, Y4, Z3) is not point 1";
}

static bool has_square_root(const Formula *formula) {
    for (int i = INPUT_COUNT; i < formula->length; i++)
        if (formula->instructions[i].opcode == OPCODE_SQUARE_ROOT) return true;
    return false;
}

typedef enum { TRIAL_PASSED, TRIAL_FAILED, TRIAL_SKIPPED } TrialOutcome;

/* Skips a curve that lacks a square root which the formula assumes. */
static TrialOutcome run_trial(Context *context, CounterExample *trial) {
    const Formula *formula = trial->formula;
    const Field *field = &trial->curve.field;
    ArenaCheckpoint checkpoint = arena_save(context);
    budget_charge(context, 30000 + 500.0 * formula->length);
    Element *values = formula_bind(context, formula, field, &trial->constants);
    if (values) memcpy(values, trial->inputs, sizeof trial->inputs);
    FieldCount ignored = {0};
    trial->actual.infinite = X_INFINITE | Y_INFINITE;
    trial->defect = nullptr;
    if (values && formula_run(formula, STAGE_PER_STORED_POINT, field, values, &ignored) &&
        formula_run(formula, STAGE_PER_USE, field, values, &ignored)) {
        Coordinates result;
        formula_get_result(formula, field, values, false, &result);
        if (system_is_regular(formula->system, field, &result))
            trial->actual = system_to_affine(formula->system, field, &result);
    }
    bool agrees = point_equals(&trial->curve, &trial->actual, &trial->expected);
    if (agrees) trial->defect = find_defect(trial, values);
    arena_restore(context, checkpoint);
    if (!values && has_square_root(formula)) return TRIAL_SKIPPED;
    return agrees && !trial->defect ? TRIAL_PASSED : TRIAL_FAILED;
}

/* In a small field even a right formula gives no point now and then, so that proves nothing. */
static bool find_failure(Context *context, CounterExample *trial, const Family *family,
                         bool small) {
    Random random = {0};
    const CurveShape *shape = trial->formula->system->shape;
    Field field = create_trial_field(shape, small);
    trial->curve = curve_create(shape, &field);
    for (int trials = 0, draws = 0; trials < CHECK_TRIALS; draws++) {
        if (draws == 16 * CHECK_TRIALS && small) break;
        if (draws == 16 * CHECK_TRIALS)
            throw_invalid_argument(context, "model", "no curve has the constants that are assumed");
        if (!draw_trial(trial, family, &random)) continue;
        TrialOutcome outcome = run_trial(context, trial);
        if (outcome == TRIAL_FAILED && !(small && trial->actual.infinite)) return true;
        trials += outcome != TRIAL_SKIPPED;
    }
    return false;
}

const CounterExample *formula_check(Context *context, const Formula *formula, Role role,
                                    Family family) {
    CounterExample *trial = ALLOCATE(context, CounterExample, 1);
    *trial = (CounterExample){formula, role, formula->family};
    family_narrow(&trial->family, &family);
    return find_failure(context, trial, &trial->family, false) ? trial : nullptr;
}

const CounterExample *counter_example_shrink(Context *context, const CounterExample *example) {
    CounterExample *trial = ALLOCATE(context, CounterExample, 1);
    *trial = *example;
    return find_failure(context, trial, &trial->family, true) ? trial : example;
}
