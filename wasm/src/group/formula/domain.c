#include "group/formula/domain.h"

#include "support/arena.h"
#include "support/text.h"

#define WITH(constant, integer)                                                                    \
    .fixed[CONSTANT_##constant] = true, .value[CONSTANT_##constant] = (integer)

/* The curves that formulas are commonly specialized for, the widest families first. */
static const struct {
    const CurveShape *shape; /* nullptr for any */
    Family family;
} special_curves[] = {{nullptr, {}},
                      {&weierstrass_shape, {WITH(A, -3)}},
                      {&weierstrass_shape, {WITH(A, 0)}},
                      {&weierstrass_shape, {WITH(A, -1)}},
                      {&weierstrass_shape, {WITH(A, 1)}},
                      {&weierstrass_shape, {WITH(B, 0)}},
                      {&weierstrass_shape, {WITH(A, 0), WITH(B, 7)}}, /* secp256k1 */
                      {&weierstrass_shape, {WITH(A, 0), WITH(B, 3)}}, /* BN254 */
                      {&weierstrass_shape, {WITH(A, 0), WITH(B, 4)}}, /* BLS12-381 */
                      {&edwards_shape, {WITH(C, 1)}},
                      {&edwards_shape, {WITH(A, -1)}},
                      {&edwards_shape, {WITH(A, 1)}},
                      {&binary_shape, {WITH(A, 0)}},
                      {&binary_shape, {WITH(A, 1)}},
                      {&binary_shape, {WITH(B, 1)}},
                      {&binary_shape, {WITH(A, 0), WITH(B, 1)}},
                      {&binary_shape, {WITH(A, 1), WITH(B, 1)}}};

/* Assumptions on the inputs. Those on Z come last: formula_recognize covers them by itself. */
static const unsigned input_assumptions[] = {0,
                                             1 << (SECOND_POINT + COORDINATE_X),
                                             1 << (SECOND_POINT + COORDINATE_Y),
                                             SECOND_IS_AFFINE,
                                             SAME_Z,
                                             FIRST_IS_AFFINE,
                                             FIRST_IS_AFFINE | SECOND_IS_AFFINE};
static constexpr int FIRST_Z_ASSUMPTION = 3;

typedef struct {
    const Formula *formula;
    const Operation *operation;
    CheckResult result;
} Attempt;

static void run_attempt(Context *context, void *data) {
    Attempt *attempt = data;
    attempt->result = formula_recognize(context, attempt->formula, attempt->operation,
                                        &attempt->formula->system->family);
}

/* Returns whether the formula of `domain` is correct, and if so sets its operation. */
static bool check_domain(Context *context, Domain *domain, const Operation *operation) {
    ArenaCheckpoint checkpoint = arena_save(context);
    Attempt attempt = {domain->formula, operation};
    Error error;
    bool has_curves = try_call(context, &error, run_attempt, &attempt);
    if (!has_curves && error.code != ERROR_INVALID_ARGUMENT) throw_error(context, &error);
    arena_restore(context, checkpoint);
    domain->operation = attempt.result.operation;
    return has_curves && !attempt.result.counter_example;
}

/* Adds `special` to the family of `formula`. Returns false if one of its constants is fixed
 * already: that case is then contradictory, or the same as a wider one. */
static bool specialize_family(Formula *formula, const Family *special) {
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++)
        if (special->fixed[constant] &&
            (formula->family.fixed[constant] || formula->system->family.fixed[constant]))
            return false;
    family_narrow(&formula->family, special);
    return true;
}

static bool find_domain(Context *context, Domain *domain, const Formula *parsed,
                        const Operation *operation) {
    static const Operation addition = OP_ADD;
    bool adds = parsed->inputs >> SECOND_POINT;
    Formula *formula = ALLOCATE(context, Formula, 1);
    domain->formula = formula;
    for (int i = 0; i < (operation ? COUNT_OF(input_assumptions) : FIRST_Z_ASSUMPTION); i++) {
        if (!adds && input_assumptions[i] >> SECOND_POINT) continue;
        for (int j = 0; j < COUNT_OF(special_curves); j++) {
            if (special_curves[j].shape && special_curves[j].shape != parsed->system->shape)
                continue;
            *formula = *parsed;
            formula->assumes |= input_assumptions[i];
            if (specialize_family(formula, &special_curves[j].family) &&
                check_domain(context, domain, i && !operation ? &addition : operation))
                return true;
        }
    }
    return false;
}

static bool is_applicable(const Formula *formula, const Operation *operation) {
    const System *system = formula->system;
    Family narrowest = formula->family;
    family_narrow(&narrowest, &system->family);
    if (family_find_unmet(&system->family, &narrowest) < CONSTANT_COUNT) return false;
    return !operation || *operation == OP_NONE || system->shape == &binary_shape ||
           base_is_integer(operation_get_effect(*operation).factor);
}

/* A text is likelier meant for a system in which it assumes less, and in which T3 is a coordinate.
 */
static int compute_unlikelihood(const Formula *formula) {
    int score = formula->outputs[COORDINATE_T] == UNASSIGNED;
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++)
        score += 2 * formula->family.fixed[constant];
    return score;
}

DomainList formula_find_domains(Context *context, SourceText text, const Operation *operation) {
    DomainList list = {};
    for (const System *system = systems; system < systems + SYSTEM_COUNT; system++) {
        ParseFailure failure;
        const Formula *formula = formula_try_parse(context, system, text, &failure);
        if (!formula && failure.line > list.last_failure.line) list.last_failure = failure;
        if (!list.parsed) list.parsed = formula;
        Domain domain;
        if (!formula || !is_applicable(formula, operation) ||
            !find_domain(context, &domain, formula, operation))
            continue;
        int index = list.count++, score = compute_unlikelihood(domain.formula);
        for (; index && compute_unlikelihood(list.domains[index - 1].formula) > score; index--)
            list.domains[index] = list.domains[index - 1];
        list.domains[index] = domain;
    }
    return list;
}

const char *domain_list_format(Context *context, const DomainList *list) {
    assert(list->count > 0);
    Text text = {context};
    for (int i = 0; i < list->count; i++) {
        const Formula *formula = list->domains[i].formula;
        AssumptionList assumptions = formula_list_assumptions(context, formula);
        text_add(&text, "%s", !i ? "correct" : i + 1 < list->count ? "," : ", and");
        for (int j = 0; j < assumptions.count; j++)
            text_add(&text, " %s %s", j ? "and" : "for", assumptions.equations[j]);
        text_add(&text, " in %s coordinates", formula->system->id);
    }
    return text.bytes;
}
