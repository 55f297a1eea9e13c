/* The joint binary-ternary method with tau and tau-bar as its bases. Both have norm 2, so weights
 * decide which gain is the largest. */
#include "methods/koblitz/tau_jbt.h"

#include "methods/koblitz/dividend.h"
#include "support/budget.h"
#include "support/text.h"

enum { WEIGHTS };

/* The heaviest weight keeps w^(degree + a few) within an Integer. */
enum { MAX_WEIGHT = 100, USUAL_PLACES = 16 };

typedef struct {
    int digit[MAX_SCALARS];
    int exponent[2];
} Gain;

bool outweighs(const int weights[2], const int these[2], const int those[2]) {
    Integer side[2]; /* without the factors that they share */
    integer_set(&side[0], 1), integer_set(&side[1], 1);
    for (int base = 0; base < 2; base++) {
        int excess = these[base] - those[base];
        Integer *larger = &side[excess < 0];
        if (excess) integer_multiply_power(larger, larger, (uint32_t)weights[base], abs(excess));
    }
    return integer_compare(&side[0], &side[1]) > 0;
}

/* How often `base` divides both values less their digits, which are not both zero. */
static int common_power(Dividend x[MAX_SCALARS], const int digit[MAX_SCALARS], int base) {
    uint64_t residues = UINT64_C(1) << USUAL_PLACES;
    for (int s = 0; s < MAX_SCALARS; s++)
        residues |= ring_residue(x[s].ring, dividend_look(&x[s], base, USUAL_PLACES), base) -
                    (uint64_t)digit[s];
    int power = __builtin_ctzll(residues);
    if (power < USUAL_PLACES) return power;

    Dividend rest[MAX_SCALARS];
    for (int s = 0; s < MAX_SCALARS; s++) {
        dividend_copy(&rest[s], &x[s]);
        rest[s].low.r0 -= digit[s];
    }
    for (power = 0;; power++)
        for (int s = 0; s < MAX_SCALARS; s++) {
            if (element_is_odd(dividend_look(&rest[s], base, 1), base)) return power;
            dividend_divide(&rest[s], base);
        }
}

static Gain gain_with(Dividend x[MAX_SCALARS], int first_digit, int second_digit) {
    Gain gain = {{first_digit, second_digit}};
    for (int base = 0; base < 2; base++) gain.exponent[base] = common_power(x, gain.digit, base);
    return gain;
}

/* Ties go to the first in the order 0, 1, -1. */
static Gain heaviest_gain(Dividend x[MAX_SCALARS], const int weights[2]) {
    static const int digits[] = {0, 1, -1};
    Gain best = {0};
    for (int choice = 1; choice < 9; choice++) {
        Gain gain = gain_with(x, digits[choice / 3], digits[choice % 3]);
        bool has_more = gain.exponent[TAU] > best.exponent[TAU] ||
                        gain.exponent[TAU_BAR] > best.exponent[TAU_BAR];
        if (has_more && outweighs(weights, gain.exponent, best.exponent)) best = gain;
    }
    return best;
}

static void take(Dividend x[MAX_SCALARS], Gain gain, uint16_t *exponent) {
    for (int s = 0; s < MAX_SCALARS; s++) {
        x[s].low.r0 -= gain.digit[s];
        for (int base = 0; base < 2; base++)
            for (int i = 0; i < gain.exponent[base]; i++) dividend_divide(&x[s], base);
    }
    for (int base = 0; base < 2; base++) exponent[base] += gain.exponent[base];
}

static void prepare(Context *context, Recoder *recoder) {
    const OptionValue *weights = &recoder->options[WEIGHTS];
    if (weights->count != 2 || weights->list[TAU] <= weights->list[TAU_BAR])
        throw_invalid_option(
            context, recoder, WEIGHTS,
            "`weights` must be two numbers, tau's larger than tau-bar's, such as [8, 3]");
    recoder->state = (void *)ring_of(context, &recoder->config->koblitz);
    recoder_set_class(context, recoder, KOBLITZ_BASES, digits_get_unit(), EVALUATION_HORNER,
                      nullptr);
    recoder->label =
        format_string(context, "tau-JBT, weights %s", format_integers(context, weights->list, 2));
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    return koblitz_effort(recoder, bits, 35);
}

static void recode_by_gains(Context *context, Recoder *recoder, Chain *chain,
                            const Integer *scalars, Observer *observer) {
    (void)observer;
    Dividend x[MAX_SCALARS];
    for (int s = 0; s < MAX_SCALARS; s++) dividend_start(&x[s], recoder->state, &scalars[s]);
    if (dividend_is_zero(&x[0]) && dividend_is_zero(&x[1])) return;
    Term term = {0};
    take(x, gain_with(x, 0, 0), term.exponent);
    while (!dividend_is_digit(&x[0]) || !dividend_is_digit(&x[1])) {
        Gain gain = heaviest_gain(x, recoder->options[WEIGHTS].list);
        for (int s = 0; s < MAX_SCALARS; s++) term.digit[s] = (int16_t)gain.digit[s];
        chain_append(context, chain, term);
        take(x, gain, term.exponent);
    }
    for (int s = 0; s < MAX_SCALARS; s++) term.digit[s] = (int16_t)x[s].low.r0;
    chain_append(context, chain, term);
    chain_reverse(chain);
}

const Method tau_jbt_method = {
    .id = "tau-jbt",
    .name = "tau-JBT",
    .summary = "The joint tau/tau-bar method: subtract the digits that leave the heaviest common "
               "factor tau^a tau-bar^b, and divide by it.",
    .citation = "Doche and Sutantyo 2014",
    .arity = TAKES_PAIR,
    .koblitz = true,
    .options = {{"weights", OPTION_INTEGERS, 1, MAX_WEIGHT, LIST_VALUE(8, 3),
                 "[w1, w2], with w1 the larger: a factor tau^a tau-bar^b weighs w1^a w2^b."}},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[WEIGHTS] = LIST_VALUE(10, 3)}}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_by_gains,
    .describe = describe_reduction,
};
