/* The joint binary-ternary method, and its randomized version. */
#include <math.h>

#include "methods/method.h"
#include "methods/pair/descent.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/decimal.h"
#include "support/text.h"

enum { DIGITS, EPSILON, TRIES, SEED };

#define DIGITS_OPTION                                                                              \
    {"digits",                                                                                     \
     OPTION_INTEGERS,                                                                              \
     1,                                                                                            \
     MAX_JOINT_DIGIT,                                                                              \
     LIST_VALUE(1),                                                                                \
     "The positive digits. Every pair of them is a stored point: 2 for [1], 10 for [1,5]."}

static DigitSet digit_set(const Recoder *recoder) { return recoder->cost_table->class.digits; }

static void prepare(Context *context, Recoder *recoder) {
    DigitSet digits = recoder_get_digits(context, recoder, DIGITS);
    if (digits.count > MAX_JOINT_DIGITS)
        throw_invalid_option(context, recoder, DIGITS, "at most %d digits fit a joint table",
                             MAX_JOINT_DIGITS);
    recoder_set_class(context, recoder, (Bases){2, {{2}, {3}}}, digits, EVALUATION_HORNER, nullptr);
    recoder->state = (void *)descent_make(context, digits);
    if (digits.count > 1)
        recoder->label = format_string(context, "%s, digits %s", recoder->method->name,
                                       format_integers(context, digits.value, digits.count));
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    return (ResourceEstimate){descent_work(digit_set(recoder), bits), 64.0 * (bits + 64)};
}

static void recode_once(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                        Observer *observer) {
    (void)observer;
    descend(context, recoder->state, chain, scalars, 1, (Random){0});
}

const Method jbt_method = {
    .id = "jbt",
    .name = "JBT",
    .summary = "Joint binary-ternary: subtract the digits that leave the largest common factor "
               "2^a 3^b, and divide by it.",
    .citation = "Doche, Kohel and Sica 2009; Doche and Sutantyo 2014",
    .arity = TAKES_PAIR,
    .options = {DIGITS_OPTION},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[DIGITS] = LIST_VALUE(1, 5)}}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_once,
};

static Price price_of_try(Context *context, const Recoder *recoder, const Integer *scalars,
                          double epsilon, Random random) {
    ArenaCheckpoint checkpoint = arena_save(context);
    Chain chain = {0};
    descend(context, recoder->state, &chain, scalars, epsilon, random);
    Price price = chain_compute_cost(context, recoder->cost_table, &chain);
    arena_restore(context, checkpoint);
    return price;
}

/* How many standard deviations the least of `tries` normal draws lies under their mean. */
static double expected_luck(int64_t tries) {
    static const double at_powers_of_two[] = {0,    0.56, 1.03, 1.42, 1.77, 2.07, 2.34, 2.59, 2.83,
                                              3.04, 3.25, 3.44, 3.63, 3.80, 3.97, 4.13, 4.28};
    return at_powers_of_two[MIN(63 - __builtin_clzll((uint64_t)(tries + tries / 2)), 16)];
}

enum { TUNING_PAIRS = 48, TUNING_TRIES = 8, TUNING_LIMBS = 4 };

/* The best of all tries, foreseen from the mean and spread of a few on the same fixed pairs. */
static double foreseen_price(Context *context, const Recoder *recoder, double epsilon) {
    double mean = 0, variance = 0;
    for (int sample = 0; sample < TUNING_PAIRS; sample++) {
        Random random = random_stream(0, (uint64_t)sample);
        Integer scalars[MAX_SCALARS];
        for (int s = 0; s < MAX_SCALARS; s++) {
            Limb limbs[TUNING_LIMBS];
            for (int i = 0; i < TUNING_LIMBS; i++) limbs[i] = random_next(&random);
            integer_set_limbs(&scalars[s], limbs, TUNING_LIMBS);
        }
        double sum = 0, squares = 0;
        for (int i = 0; i < TUNING_TRIES; i++) {
            Random draws = {random_next(&random)};
            double price = (double)price_of_try(context, recoder, scalars, epsilon, draws);
            sum += price, squares += price * price;
        }
        mean += sum / TUNING_TRIES;
        variance += (squares - sum * sum / TUNING_TRIES) / (TUNING_TRIES - 1);
    }
    double spread = sqrt(MAX(variance, 0) / TUNING_PAIRS);
    return mean / TUNING_PAIRS - expected_luck(recoder->options[TRIES].integer) * spread;
}

static double tune_epsilon(Context *context, const Recoder *recoder) {
    static const double candidates[] = {1, 0.96, 0.92, 0.88, 0.84, 0.8, 0.74, 0.66, 0.5, 0.3, 0};
    double best = 1, least = INFINITY;
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        budget_charge(context, TUNING_PAIRS * TUNING_TRIES *
                                   descent_work(digit_set(recoder), 64 * TUNING_LIMBS));
        double price = foreseen_price(context, recoder, candidates[i]);
        if (price < least) least = price, best = candidates[i];
    }
    return best;
}

static void prepare_randomized(Context *context, Recoder *recoder) {
    prepare(context, recoder);
    OptionValue *epsilon = &recoder->options[EPSILON];
    if (!epsilon->set)
        *epsilon = (OptionValue){.set = true, .number = tune_epsilon(context, recoder)};
    char text[DECIMAL_BYTES];
    int length = decimal_write(text, (int64_t)(epsilon->number * 1000 + 0.5), 3);
    recoder->label = format_string(context, "%s, epsilon %.*s, best of %d", recoder->label, length,
                                   text, (int)recoder->options[TRIES].integer);
}

static ResourceEstimate effort_randomized(const Recoder *recoder, int bits) {
    ResourceEstimate once = estimate_resources(recoder, bits);
    return (ResourceEstimate){1.25 * once.work * (double)(recoder->options[TRIES].integer + 1),
                              once.bytes};
}

static void recode_best_try(Context *context, Recoder *recoder, Chain *chain,
                            const Integer *scalars, Observer *observer) {
    (void)observer;
    double epsilon = recoder->options[EPSILON].number;
    /* The draws depend on the pair too, so that an experiment's samples are independent. */
    Random source = random_stream((uint64_t)recoder->options[SEED].integer,
                                  integer_window(&scalars[0], 0) ^ integer_window(&scalars[1], 0));
    Random best = source;
    Price least = PRICE_INFINITE;
    for (int64_t left = epsilon < 1 ? recoder->options[TRIES].integer : 1; left--;) {
        budget_charge(context, 0);
        Random draws = {random_next(&source)};
        Price price = price_of_try(context, recoder, scalars, epsilon, draws);
        if (price < least) least = price, best = draws;
    }
    descend(context, recoder->state, chain, scalars, epsilon, best);
}

const Method jbt_rand_method = {
    .id = "jbt-rand",
    .name = "JBT-Rand",
    .summary = "JBT that now and then refuses to triple, run many times; the cheapest run is kept.",
    .citation = "Doche and Sutantyo 2014",
    .arity = TAKES_PAIR,
    .options = {DIGITS_OPTION,
                {"epsilon",
                 OPTION_NUMBER,
                 0,
                 1,
                 {},
                 "The probability that a step may triple; 1 is plain JBT. By default it is tuned "
                 "to the prices and the number of tries."},
                {"tries", OPTION_INTEGER, 1, 1000000, INTEGER_VALUE(1000),
                 "How many runs to choose from."},
                {"seed", OPTION_INTEGER, 0, 0x1p53 - 1, INTEGER_VALUE(0),
                 "The same seed gives the same chain."}},
    .variants = VARIANTS({VARIANT_SLOW}),
    .prepare = prepare_randomized,
    .estimate_resources = effort_randomized,
    .recode = recode_best_try,
};
