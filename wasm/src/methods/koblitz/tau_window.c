#include "methods/koblitz/tau_window.h"

#include "support/arena.h"

DigitSet tau_window_digits(Context *context, const Ring *ring, int width) {
    DigitSet digits = digits_create_odd(context, (1 << (width - 1)) - 1);
    int (*elements)[2] = arena_allocate(context, (size_t)digits.count, sizeof *elements);
    QuadraticElement modulus = ring->power[width], conjugate = element_conjugate(modulus, ring->mu);
    for (int i = 0; i < digits.count; i++) {
        QuadraticElement scaled =
            element_multiply((QuadraticElement){digits.value[i], 0}, conjugate, ring->mu);
        QuadraticElement multiple =
            element_multiply(element_round(scaled, width, ring->mu), modulus, ring->mu);
        elements[i][0] = digits.value[i] - (int)multiple.r0;
        elements[i][1] = -(int)multiple.r1;
    }
    digits.element = (const int (*)[2])elements;
    return digits;
}

typedef struct {
    Context *context;
    const CostTable *cost_table;
    const Ring *ring;
    int width;
    Program *program;
    Operand *multiples;
} Builder;

/* element = base^power * (what `digit` stands for) + unit. */
typedef struct {
    int digit, base, power, unit;
} DigitDerivation;

/* The digit is 0 if element - unit is not a smaller digit times a power of the base. */
static DigitDerivation recipe_for(const Builder *builder, QuadraticElement element, int base,
                                  int unit) {
    int mu = builder->ring->mu;
    DigitDerivation derivation = {.base = base, .unit = unit};
    QuadraticElement rest = {element.r0 - unit, element.r1};
    for (; !element_is_odd(rest, base) && (base == TAU || !derivation.power); derivation.power++)
        rest = element_divide(rest, base, mu);
    int digit = tau_window_digit(builder->ring, rest, builder->width);
    QuadraticElement meant = digit_element(builder->cost_table->class.digits, digit);
    if (meant.r0 == rest.r0 && meant.r1 == rest.r1 &&
        element_norm(rest, mu) < element_norm(element, mu))
        derivation.digit = digit;
    return derivation;
}

static Price recipe_price(const Builder *builder, DigitDerivation derivation) {
    const Model *model = builder->cost_table->config->model;
    if (derivation.base == TAU_BAR) return model->price[OP_VERSCHIEBUNG];
    return derivation.power * model->price[OP_FROBENIUS] + builder->cost_table->add[ADDEND_AFFINE] +
           (model->has[OP_CONVERSION] ? model->price[OP_CONVERSION] : 0);
}

static DigitDerivation cheapest_recipe(const Builder *builder, QuadraticElement element) {
    const DigitDerivation recipes[] = {recipe_for(builder, element, TAU, 1),
                                       recipe_for(builder, element, TAU, -1),
                                       recipe_for(builder, element, TAU_BAR, 0)};
    DigitDerivation best = {0};
    for (int i = 0; i < COUNT_OF(recipes); i++)
        if (recipes[i].digit &&
            (!best.digit || recipe_price(builder, recipes[i]) < recipe_price(builder, best)))
            best = recipes[i];
    assert(best.digit);
    return best;
}

static Operand append(const Builder *builder, Operation operation, Operand left, Operand right) {
    return program_add(builder->context, builder->program, operation, left, right, -1);
}

static Operand multiple_of(const Builder *builder, int digit) {
    Operand *known = &builder->multiples[abs(digit) / 2];
    if (known->value != NO_VALUE) return operand_negate_if(*known, digit < 0);

    const CostTable *cost_table = builder->cost_table;
    const Model *model = cost_table->config->model;
    DigitDerivation derivation =
        cheapest_recipe(builder, digit_element(cost_table->class.digits, abs(digit)));
    Base base = KOBLITZ_BASES.value[derivation.base];
    Operand point = multiple_of(builder, derivation.digit);
    for (int i = 0; i < derivation.power; i++) {
        bool affine =
            !i && abs(derivation.digit) == 1 && cost_table->config->opening != OPENING_PLAIN;
        Operation operation =
            model_choose_operation(model, get_multiplication(base, affine ? FORM_Z1 : FORM_PLAIN),
                                   get_multiplication(base, FORM_PLAIN));
        point = append(builder, operation, point, NO_OPERAND);
    }
    if (derivation.base == TAU) {
        if (model->has[OP_CONVERSION]) point = append(builder, OP_CONVERSION, point, NO_OPERAND);
        point = append(builder, cost_table_get_addition(cost_table, ADDEND_AFFINE), point,
                       multiple_of(builder, derivation.unit));
    }
    *known = point;
    return operand_negate_if(point, digit < 0);
}

static void build_multiples(Context *context, const CostTable *cost_table, Program *program,
                            Operand *multiples, Operand point) {
    DigitSet digits = cost_table->class.digits;
    Builder builder = {context,
                       cost_table,
                       ring_of(context, &cost_table->config->koblitz),
                       __builtin_ctz((unsigned)digits.count) + 2,
                       program,
                       multiples};
    for (int i = 0; i < digits.count; i++) multiples[i] = i ? NO_OPERAND : point;
    for (int i = 0; i < digits.count; i++) multiple_of(&builder, digits.value[i]);
}

const CostStrategy tau_window_rules = {.build_multiples = build_multiples, .first_base_only = true};
