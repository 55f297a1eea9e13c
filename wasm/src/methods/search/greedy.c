/* Takes the nearest term to what remains, again and again. In a chain, each term's exponents bound
 * the next one's. */
#include "methods/method.h"
#include "methods/search/approximation.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"
#include "support/text.h"

enum { BASES, DIGITS, MAX_EXPONENTS, WINDOW, CHAIN, TABLE };

enum { LEAST_BOUND = 8 }; /* of those chosen here: a short scalar has few terms to choose from */

typedef struct {
    Bases bases;
    DigitSet digits; /* those in the table: a window's are not */
    int window[2];
} State;

static DigitSet window_digits(Context *context, const Recoder *recoder, State *state) {
    const OptionValue *window = &recoder->options[WINDOW];
    if (window->count != 2)
        throw_invalid_option(context, recoder, WINDOW, "`window` is a list of two: [w1, w2]");
    if (state->digits.count > 1)
        throw_invalid_option(context, recoder, WINDOW, "give `window` or `digits`, not both");
    if (!recoder->options[CHAIN].integer)
        throw_invalid_option(context, recoder, WINDOW, "`window` needs `chain`");
    int powers[2 * MAX_WIDTH], count = 0;
    for (int b = 0; b < 2; b++) {
        state->window[b] = window->list[b];
        for (int e = 0, power = 1; e < window->list[b]; e++) {
            powers[count++] = power *= state->bases.value[b].integer;
            if (power > MAX_DIGIT)
                throw_invalid_option(context, recoder, WINDOW,
                                     "digits would pass %d; w%d may be %d at most", MAX_DIGIT,
                                     b + 1, e);
        }
    }
    return digits_create(context, powers, count);
}

static void prepare(Context *context, Recoder *recoder) {
    State *state = recoder->state = ALLOCATE_ZEROED(context, State, 1);
    Bases bases = state->bases = recoder_get_bases(context, recoder, BASES);
    bool known = bases.count > 1 && bases.count <= GREEDY_BASES && bases.value[0].integer == 2;
    for (int b = 1; known && b < bases.count; b++)
        known = bases.value[b].integer > bases.value[b - 1].integer && bases.value[b].integer <= 5;
    if (!known)
        throw_invalid_option(context, recoder, BASES, "`bases` is [2, 3], [2, 5] or [2, 3, 5]");
    if (recoder->options[MAX_EXPONENTS].count > bases.count)
        throw_invalid_option(context, recoder, MAX_EXPONENTS,
                             "`max_exponents` has more entries than `bases`");
    state->digits = recoder_get_digits(context, recoder, DIGITS);
    bool windowed = recoder->options[WINDOW].set, chain = recoder->options[CHAIN].integer;
    recoder_set_class(context, recoder, bases,
                      windowed ? window_digits(context, recoder, state) : state->digits,
                      chain ? EVALUATION_HORNER : EVALUATION_NONE, nullptr);
    recoder->label = format_string(
        context, "Greedy %s{%s}%s", chain ? "" : "DBNS ", bases_format(context, &bases),
        windowed
            ? format_string(context, ", window (%s)", format_integers(context, state->window, 2))
            : digits_format_label(context, state->digits));
}

/* Bounds that are not given share out the bits that remain. In a chain, base 2 takes three fifths,
 * as Doche and Imbert advise; a plain DBNS has no bounds. */
static TableShape shape_for(const Recoder *recoder, int bits) {
    static const int key_bits[] = {64, 16, 8};
    const State *state = recoder->state;
    const OptionValue *given = &recoder->options[MAX_EXPONENTS];
    TableShape shape = {{2, 3, 5}, {0}, key_bits[recoder->options[TABLE].integer]};
    bool chain = recoder->options[CHAIN].integer;
    for (int b = 0, left = 1000 * bits; b < state->bases.count; b++) {
        int base = shape.base[b] = state->bases.value[b].integer, log = base == 2   ? 1000
                                                                        : base == 3 ? 1585
                                                                                    : 2322;
        int share = !chain                        ? 1000 * (bits + 1)
                    : b + 1 == state->bases.count ? left
                    : b                           ? left / 3 * 2
                                                  : left / 5 * 3;
        shape.bound[b] =
            b < given->count ? given->list[b] : MAX((share + log - 1) / log, LEAST_BOUND);
        left -= shape.bound[b] * log;
    }
    return shape;
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    const State *state = recoder->state;
    TableShape shape = shape_for(recoder, bits);
    double entries = state->digits.count * (shape.bound[1] + 1.0) * (shape.bound[2] + 1.0),
           terms = bits / 4.0 + 1;
    double entry_bytes =
        shape.key_bits == 64 ? (shape.bound[1] * 1.6 + shape.bound[2] * 2.4) / 16 + 24 : 0;
    double exact = shape.key_bits == 64
                       ? 60 + bits / 8.0
                       : (2 + entries / (1 << (shape.key_bits - 1))) * (100 + bits * bits / 1e3);
    double walked = recoder->options[CHAIN].integer ? entries : 100;
    return (ResourceEstimate){terms * (walked + 2 * exact) + entries,
                              entries * (sizeof(OddPart) + entry_bytes) + 32.0 * MAX_TERMS};
}

static void observe_term(Observer *observer, const State *state, const Integer *target,
                         const Approximation *nearest, const Bounds *bounds, int sign) {
    if (!observer_reserve_event(observer)) return;
    TraceEvent event = {EVENT_APPROXIMATION, state->bases.count, nearest->term,
                        .approximation = {target, &nearest->error, bounds->bound, nearest->probes}};
    event.term.digit[0] = (int16_t)(sign * nearest->term.digit[0]);
    observer->on_event(observer->data, &event);
}

static void recode_greedily(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                            Observer *observer) {
    const State *state = recoder->state;
    TableShape shape = shape_for(recoder, integer_bits(k));
    Bounds bounds = {{shape.bound[0], shape.bound[1], shape.bound[2]},
                     {state->window[0], state->window[1]}};
    shape.bound[0] = 0; /* the table does not depend on it */
    const OddParts *table = odd_parts(context, shape, state->digits);
    if (observer) observer->kind = TRACE_GREEDY;
    Integer target;
    Approximation nearest;
    integer_copy(&target, k);
    for (int sign = 1, foreseen = integer_bits(k) / 4; target.size;) {
        approximate(&nearest, table, &bounds, &target);
        budget_charge(context, chain->length > foreseen ? 200 + 2.0 * nearest.probes : 0);
        Integer taken; /* if it is too small a share of the target, the terms cannot suffice */
        integer_subtract(&taken, &target, &nearest.error);
        if (chain->length == MAX_TERMS || integer_bits(&target) - integer_bits(&taken) > 15)
            throw_limit_exceeded(
                context, location_format(context, recoder->location, "options.max_exponents"),
                "under these bounds the chain passes %d terms; larger `max_exponents` would "
                "fit, or leave them out",
                MAX_TERMS);
        Term *term = &nearest.term;
        for (int b = 0; b < 2; b++) /* what a window let past its bound moves into the digit */
            for (; term->exponent[b] > bounds.bound[b]; term->exponent[b]--)
                term->digit[0] *= (int16_t)state->bases.value[b].integer;
        bool overshot = nearest.error.negative;
        nearest.error.negative = false;
        observe_term(observer, state, &target, &nearest, &bounds, sign);
        term->digit[0] *= (int16_t)sign;
        chain_append(context, chain, *term);
        for (int b = 0; recoder->options[CHAIN].integer && b < GREEDY_BASES; b++)
            bounds.bound[b] = term->exponent[b];
        if (overshot) sign = -sign;
        integer_copy(&target, &nearest.error);
    }
}

static MethodDetails describe(Context *context, const Recoder *recoder, const Integer *k) {
    const State *state = recoder->state;
    if (!k->size) return (MethodDetails){};
    TableShape shape = shape_for(recoder, integer_bits(k));
    MethodDetails details = {DETAILS_GREEDY, .greedy.base_count = state->bases.count};
    for (int b = 0; b < state->bases.count; b++) details.greedy.max_exponents[b] = shape.bound[b];
    shape.bound[0] = 0;
    const OddParts *table = odd_parts(context, shape, state->digits);
    details.greedy.table_entry_count = table->count;
    details.greedy.table_bytes = table->bytes;
    return details;
}

const Method greedy_method = {
    .id = "greedy",
    .name = "Greedy",
    .summary = "Takes the term nearest to what remains, from the top down.",
    .citation = "Doche and Imbert 2006",
    .arity = TAKES_ONE,
    .options =
        {{"bases", OPTION_INTEGERS, 2, 5, LIST_VALUE(2, 3), "[2, 3], [2, 5] or [2, 3, 5]."},
         {"digits", OPTION_INTEGERS, 1, MAX_DIGIT, LIST_VALUE(1),
          "The positive digits, 1 among them."},
         {"max_exponents",
          OPTION_INTEGERS,
          0,
          EXPRESSION_BITS,
          {},
          "The largest exponent of each base. Those left out follow from the scalar's length."},
         {"window",
          OPTION_INTEGERS,
          0,
          MAX_WIDTH - 2,
          {},
          "[w1, w2]: the powers of the first two bases up to these are digits."},
         {"chain", OPTION_BOOLEAN, 0, 0, INTEGER_VALUE(true),
          "False gives a plain DBNS: shorter, but with no price."},
         {"table", OPTION_CHOICE, 0, 0, INTEGER_VALUE(0),
          "How much of each entry the search's sorted table stores. The chain is the same.",
          "full two-bytes one-byte"}},
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[DIGITS] = LIST_VALUE(1, 5, 7)}}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_greedily,
    .describe = describe,
};
