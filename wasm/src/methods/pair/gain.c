#include "methods/pair/gain.h"

#include <stdlib.h>

enum { CHOICES = 2 * MAX_JOINT_DIGITS + 1, UNBOUNDED = 1 << 14 /* the valuation of zero */ };

typedef struct {
    int twos, threes;
} Valuation;

/* Ties go to the first in the order 0, 1, -1, 5, -5. */
static int digit_at(DigitSet digits, int choice) {
    return !choice ? 0 : choice % 2 ? digits.value[choice / 2] : -digits.value[choice / 2 - 1];
}

/* log2 of a gain, in units of 2^-32: fine enough to order all gains up to the largest scalar. */
static int64_t size_of(Gain gain) {
    return ((int64_t)gain.twos << 32) + gain.threes * INT64_C(6807362106);
}

/* With a sparse digit set, a large digit could send a small pair round in a circle. */
static bool shrinks(const int64_t small[MAX_SCALARS], Gain gain) {
    int64_t left = MAX(llabs(small[0] - gain.digit[0]), llabs(small[1] - gain.digit[1]));
    left >>= gain.twos;
    for (int i = 0; i < gain.threes; i++) left /= 3;
    return left < MAX(llabs(small[0]), llabs(small[1]));
}

/* False if some choice reaches `limit`. `small` is nullptr unless the pair is near the digits. */
static bool choose(Gain *chosen, Valuation left[MAX_SCALARS][CHOICES], Valuation limit,
                   const int64_t *small, DigitSet digits, GainRule rule) {
    Gain largest = {0}, binary = {0};
    for (int c = 0; c <= 2 * digits.count; c++)
        for (int d = 0; d <= 2 * digits.count; d++) {
            Gain gain = {{digit_at(digits, c), digit_at(digits, d)},
                         MIN(left[0][c].twos, left[1][d].twos),
                         MIN(left[0][c].threes, left[1][d].threes)};
            if (gain.twos >= limit.twos || gain.threes >= limit.threes) return false;
            if (small && !shrinks(small, gain)) continue;
            if (size_of(gain) > size_of(largest)) largest = gain;
            if (!gain.threes && gain.twos > binary.twos) binary = gain;
        }
    bool eight_for_nine = !largest.twos && largest.threes == 2 && binary.twos == 3;
    bool without_threes = rule == GAIN_NO_THREES || (rule == GAIN_EIGHT_FOR_NINE && eight_for_nine);
    *chosen = without_threes ? binary : largest;
    return true;
}

static Valuation word_valuation(int64_t word) {
    if (!word) return (Valuation){UNBOUNDED, UNBOUNDED};
    Valuation valuation = {__builtin_ctzll((uint64_t)word), 0};
    for (; word % 3 == 0; word /= 3) valuation.threes++;
    return valuation;
}

bool gain_of_words(Gain *gain, const int64_t word[MAX_SCALARS], int twos, int threes, bool whole,
                   DigitSet digits, GainRule rule) {
    Valuation left[MAX_SCALARS][CHOICES];
    for (int s = 0; s < MAX_SCALARS; s++)
        for (int choice = 0; choice <= 2 * digits.count; choice++)
            left[s][choice] = word_valuation(word[s] - digit_at(digits, choice));
    bool small = whole && MAX(llabs(word[0]), llabs(word[1])) <= MAX_JOINT_DIGIT;
    return choose(gain, left, (Valuation){twos, threes}, small ? word : nullptr, digits, rule);
}

/* Consumes `value`. */
static Valuation integer_valuation(Integer *value) {
    if (!value->size) return (Valuation){UNBOUNDED, UNBOUNDED};
    Valuation valuation = {integer_trailing_zeros(value), 0};
    uint32_t rest;
    while (!(rest = integer_divide_small(value, value, 3486784401))) valuation.threes += 20;
    valuation.threes += word_valuation(rest).threes;
    return valuation;
}

Gain gain_of_integers(const Integer value[MAX_SCALARS], DigitSet digits, GainRule rule) {
    Valuation left[MAX_SCALARS][CHOICES];
    for (int s = 0; s < MAX_SCALARS; s++)
        for (int choice = 0; choice <= 2 * digits.count; choice++) {
            Integer rest;
            integer_add_small(&rest, &value[s], -digit_at(digits, choice));
            left[s][choice] = integer_valuation(&rest);
        }
    Gain gain = {0};
    choose(&gain, left, (Valuation){UNBOUNDED, UNBOUNDED}, nullptr, digits, rule);
    return gain;
}
