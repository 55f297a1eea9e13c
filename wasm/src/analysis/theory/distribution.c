#include "analysis/theory/distribution.h"

#include <string.h>

#include "support/arena.h"
#include "support/error.h"

static const char FIRST_STEP[] =
    "The law describes a step from uniformly random values. Later steps "
    "see values that earlier ones chose, so a chain differs a little.";

/* The chance that `base` divides a random number exactly `times` times; 0 for a negative count. */
static double geometric(int base, int times) {
    return times < 0 ? 0 : (base - 1) * reciprocal_power(base, times + 1);
}

/* A column is zero with probability 1/2 for one scalar and 1/4 for a pair. */
static double binary_probability(const GainDistribution *distribution,
                                 const int exponent[MAX_BASES]) {
    const ChainClass *class = distribution->parameters;
    return geometric(1 << class->scalar_count, exponent[0] - 1);
}

/* Half of the non-zero columns have one zero digit, and half of those are followed at once. */
static double sparse_probability(const GainDistribution *distribution,
                                 const int exponent[MAX_BASES]) {
    (void)distribution;
    return exponent[1] ? 0 : exponent[0] == 1 ? 0.25 : 0.75 * geometric(4, exponent[0] - 2);
}

/* A non-adjacent form in any bases, with a whole or a fractional window. */
typedef struct {
    Bases bases;
    int width;
    /* By the set of further bases that divide the digit, the share of residues that it clears for
     * the whole width, and for one place less. */
    double whole[1 << MAX_BASES], fractional[1 << MAX_BASES];
} Form;

static const Form *form_create(Context *context, const ChainClass *class) {
    Form *form = ALLOCATE_ZEROED(context, Form, 1);
    form->bases = base_equals(class->bases.value[0], BASE_TAU) ? (Bases){1, {{2}}} : class->bases;
    int base = form->bases.value[0].integer, largest = digits_get_max(class->digits), modulus = 1;
    for (; modulus <= 2 * largest; modulus *= base) form->width++;
    int residue_count = modulus - modulus / base;
    double share = 2.0 / residue_count;
    for (int i = 0; i < class->digits.count; i++) {
        int digit = class->digits.value[i], divisors = 0;
        for (int b = 1; b < form->bases.count; b++)
            divisors |= (digit % form->bases.value[b].integer == 0) << b;
        form->whole[divisors] += share;
        if (digit < modulus / 2 - largest) form->fractional[divisors] += share;
    }
    return form;
}

/* No base divides the value. So a further base never divides value - digit if it divides the digit,
 * and otherwise does with probability 1 / (base - 1). */
static double form_probability(const GainDistribution *distribution,
                               const int exponent[MAX_BASES]) {
    const Form *form = distribution->parameters;
    if (form->bases.count == 1 && exponent[1]) return 0;
    double total = 0, beyond = geometric(form->bases.value[0].integer, exponent[0] - form->width);
    for (int divisors = 0; divisors < 1 << form->bases.count; divisors += 2) {
        double share = form->whole[divisors] * beyond +
                       form->fractional[divisors] * (exponent[0] == form->width - 1);
        for (int b = 1; b < form->bases.count && share > 0; b++) {
            int base = form->bases.value[b].integer;
            double divides = divisors >> b & 1 ? 0 : 1.0 / (base - 1);
            share *= exponent[b] ? divides * geometric(base, exponent[b] - 1) : 1 - divides;
        }
        total += share;
    }
    return total;
}

static double theorem_1(const GainDistribution *distribution, const int exponent[MAX_BASES]) {
    (void)distribution;
    return joint_binary_ternary_probability(exponent[0], exponent[1]);
}

static double theorem_11(const GainDistribution *distribution, const int exponent[MAX_BASES]) {
    return joint_tau_probability(distribution->parameters, exponent[0], exponent[1]);
}

static bool are_coprime(int a, int b) { return b ? are_coprime(b, a % b) : a == 1; }

GainDistribution gain_distribution_create(Context *context, const Recoder *recoder) {
    const ChainClass *class = &recoder->cost_table->class;
    const char *id = recoder->method->id;
    if (!strcmp(id, "binary") || !strcmp(id, "shamir"))
        return (GainDistribution){"Independent random bits", nullptr, binary_probability, class};
    if (!strcmp(id, "jsf") || !strcmp(id, "tau-jsf"))
        return (GainDistribution){"The joint density 1/2 of Solinas (2001)", nullptr,
                                  sparse_probability};
    if (!strcmp(id, "mbnaf"))
        return (GainDistribution){
            "The densities of Longa and Gebotys (2008), with the further bases counted",
            class->bases.count > 1 ? FIRST_STEP : nullptr, form_probability,
            form_create(context, class)};
    if (!strcmp(id, "naf") || !strcmp(id, "wnaf") || !strcmp(id, "tau-naf")) {
        if (class->scalar_count == 2)
            throw_invalid_argument(context, "pair", "the density of `%s` is for one scalar", id);
        return (GainDistribution){"The density 1/(w + 1), and Möller's for fractional windows",
                                  nullptr, form_probability, form_create(context, class)};
    }
    if (!strcmp(id, "jbt")) {
        if (class->digits.count > 1)
            throw_invalid_option(context, recoder, 0, "Theorem 1 is for the digits [1]");
        return (GainDistribution){"Theorem 1 of Doche and Sutantyo (2014)", FIRST_STEP, theorem_1};
    }
    if (!strcmp(id, "tau-jbt")) {
        const int *weights = recoder->options[0].list;
        if (weights[1] == 1 || !are_coprime(weights[0], weights[1]))
            throw_invalid_option(context, recoder, 0, "Theorem 11 is for coprime weights above 1");
        return (GainDistribution){"Theorem 11 of Doche and Sutantyo (2014)", FIRST_STEP, theorem_11,
                                  weights};
    }
    throw_invalid_argument(
        context, "method",
        "no law predicts `%s`; choose from binary, naf, wnaf, mbnaf, shamir, jsf, jbt, tau-naf, "
        "tau-jsf, tau-jbt",
        id);
}
