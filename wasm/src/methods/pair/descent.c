/* Each value is held as high * 2^twos 3^threes + word. A gain that divides that modulus shows in
 * the word alone, and dividing by it leaves `high` as it is. So some twenty steps run on two words
 * before the big numbers are touched, and unlike the paper's shortcut the result is exact. */
#include "methods/pair/descent.h"

#include <stdlib.h>
#include <string.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/cache.h"

enum {
    WORD_TWOS = 35,
    WORD_THREES = 17, /* together just under 2^62 */
    WORD_POWER_OF_THREE = 129140163,
    NO_MODULUS = 128, /* more twos or threes than a whole word can lose */
    TABLE_THREES = 6,
    TABLE_MODULUS = 729,
    TABLE_BITS = 11
};

typedef struct {
    int8_t digit;   /* the one of 0, 1, -1 that leaves a multiple of 3 */
    uint8_t threes; /* in what it leaves, up to TABLE_THREES */
} Residue;

typedef struct {
    Limb power[WORD_THREES + 1], inverse[40]; /* of 3; the inverses are modulo 2^64 */
    Residue residues[1 << TABLE_BITS];        /* see residue_place */
} Ternary;

struct Descent {
    DigitSet digits;
    const Ternary *ternary;
};

typedef struct {
    int64_t word[MAX_SCALARS];
    int twos, threes; /* of the modulus */
    int size[MAX_SCALARS];
    Limb high[MAX_SCALARS][SCALAR_BITS / 64 + 2];
    int exponent[2]; /* of all that has been divided out */
    Random random;
    uint64_t threshold; /* a draw below it allows tripling; UINT64_MAX: nothing is drawn */
} Pair;

/* A word under 2^62, times the inverse of the modulus, falls in the first quarter of one of
 * TABLE_MODULUS equal arcs, and its residue decides which. So a residue has two places of its own.
 */
static inline unsigned residue_place(const Ternary *ternary, int64_t word) {
    return (unsigned)((Limb)word * ternary->inverse[TABLE_THREES] >> (64 - TABLE_BITS));
}

static const void *build_ternary(Context *context, const void *data) {
    (void)data;
    Ternary *ternary = ALLOCATE_ZEROED(context, Ternary, 1);
    Limb power = 1;
    for (int i = 0; i < COUNT_OF(ternary->inverse); i++, power *= 3) {
        if (i <= WORD_THREES) ternary->power[i] = power;
        ternary->inverse[i] = limb_inverse(power);
    }
    for (int residue = 0; residue < TABLE_MODULUS; residue++) {
        int digit = (residue + 1) % 3 - 1, threes = 0;
        for (int rest = residue - digit; threes < TABLE_THREES && rest % 3 == 0; rest /= 3)
            threes++;
        Residue *places = &ternary->residues[residue_place(ternary, residue)];
        places[0] = places[1] = (Residue){(int8_t)digit, (uint8_t)threes};
    }
    return ternary;
}

const Descent *descent_make(Context *context, DigitSet digits) {
    static const char key[] = "ternary residues";
    Descent *descent = ALLOCATE_ZEROED(context, Descent, 1);
    *descent =
        (Descent){digits, cache_get_or_create(context, key, sizeof key, build_ternary, nullptr)};
    return descent;
}

double descent_work(DigitSet digits, int bits) {
    int choices = 2 * digits.count + 1;
    return 200 + bits * (digits.count == 1 ? 7 : 6.0 * choices + choices * choices) +
           bits * (double)bits / 400;
}

static bool is_whole(const Pair *pair) { return !pair->size[0] && !pair->size[1]; }

static Limb modulus_of(const Ternary *ternary, const Pair *pair) {
    return is_whole(pair) ? 1 : ternary->power[pair->threes] << pair->twos;
}

static void load(Pair *pair, const Integer value[MAX_SCALARS]) {
    for (int s = 0; s < MAX_SCALARS; s++) { /* a negative value is no larger than a digit */
        pair->word[s] = value[s].negative ? integer_to_small(&value[s]) : 0;
        pair->size[s] = value[s].negative ? 0 : value[s].size;
        memcpy(pair->high[s], value[s].limb, (size_t)pair->size[s] * sizeof(Limb));
    }
    pair->twos = pair->threes = 0;
}

/* Splits both values anew at the full modulus. */
static void refill(const Ternary *ternary, Pair *pair) {
    Limb modulus = modulus_of(ternary, pair);
    for (int s = 0; s < MAX_SCALARS; s++) {
        int size = pair->size[s];
        if (!size) continue;
        Limb *high = pair->high[s];
        int64_t word = pair->word[s];
        high[size] = limbs_scale(high, high, size, modulus, (Limb)MAX(word, 0));
        if (size == 1 && !high[1] && high[0] >> 61 == 0) {
            pair->word[s] = (int64_t)high[0] + MIN(word, 0);
            pair->size[s] = 0;
            continue;
        }
        Limb borrow = (Limb)-MIN(word, 0);
        for (Limb *limb = high; borrow; limb++)
            borrow = __builtin_sub_overflow(*limb, borrow, limb);
        Limb low = high[0] & ((UINT64_C(1) << WORD_TWOS) - 1);
        for (int i = 0; i < size; i++)
            high[i] = high[i] >> WORD_TWOS | high[i + 1] << (64 - WORD_TWOS);
        high[size] >>= WORD_TWOS;
        size += high[size] != 0;
        Limb middle = limbs_divide(high, high, size, WORD_POWER_OF_THREE);
        pair->word[s] = (int64_t)(middle << WORD_TWOS | low);
        pair->size[s] = limbs_trimmed(high, size);
    }
    pair->twos = is_whole(pair) ? NO_MODULUS : WORD_TWOS;
    pair->threes = is_whole(pair) ? NO_MODULUS : WORD_THREES;
}

static inline int64_t quotient(const Ternary *ternary, int64_t multiple, int twos, int threes) {
    return (int64_t)((Limb)multiple * ternary->inverse[threes]) >> twos;
}

static void divide_words(const Ternary *ternary, Pair *pair, Gain gain) {
    for (int s = 0; s < MAX_SCALARS; s++)
        pair->word[s] = quotient(ternary, pair->word[s] - gain.digit[s], gain.twos, gain.threes);
    pair->twos -= gain.twos, pair->threes -= gain.threes;
    pair->exponent[0] += gain.twos, pair->exponent[1] += gain.threes;
}

static void remove_common_factors(const Ternary *ternary, Pair *pair) {
    for (;;) {
        if (!pair->twos || !pair->threes) refill(ternary, pair);
        Gain common = {.twos = (pair->word[0] | pair->word[1]) % 2 == 0,
                       .threes = pair->word[0] % 3 == 0 && pair->word[1] % 3 == 0};
        if (!common.twos && !common.threes) return;
        divide_words(ternary, pair, common);
    }
}

/* The rule for the next step. The draw is used up only when the step is taken. */
static GainRule peek_rule(const Pair *pair) {
    Random random = pair->random;
    if (pair->threshold == UINT64_MAX) return GAIN_LARGEST;
    return random_next(&random) < pair->threshold ? GAIN_EIGHT_FOR_NINE : GAIN_NO_THREES;
}

static void record(Context *context, Chain *chain, Pair *pair, const int digit[MAX_SCALARS]) {
    chain_append(context, chain,
                 (Term){{digit[0], digit[1]}, {pair->exponent[0], pair->exponent[1]}});
    random_next(&pair->random);
}

static void steps_on_words(Context *context, const Descent *descent, Chain *chain, Pair *pair) {
    Gain gain;
    while (gain_of_words(&gain, pair->word, pair->twos, pair->threes, is_whole(pair),
                         descent->digits, peek_rule(pair))) {
        record(context, chain, pair, gain.digit);
        divide_words(descent->ternary, pair, gain);
    }
}

/* Branch-free: `when` is all ones or zero. */
static inline int64_t pick(int64_t when, int64_t then, int64_t otherwise) {
    return otherwise ^ (when & (then ^ otherwise));
}

/* The same steps for the digits 0, 1 and -1, which keep the values from going negative. Only two
 * choices can win: the digits that leave the most twos, and those that leave a multiple of 3. */
ALWAYS_INLINE void unit_steps_on_words(const Ternary *ternary, Chain *chain, Pair *pair,
                                       bool randomized) {
    int64_t x = pair->word[0], y = pair->word[1];
    int64_t a = pair->exponent[0], b = pair->exponent[1];
    const int64_t a_limit = a + pair->twos, b_limit = b + pair->threes;
    Term *term = chain->terms + chain->length;
    for (;;) {
        Residue x_residue = ternary->residues[residue_place(ternary, x)];
        Residue y_residue = ternary->residues[residue_place(ternary, y)];
        int64_t c2 = (2 - (x & 3)) & -(x & 1), d2 = (2 - (y & 3)) & -(y & 1);
        int64_t c3 = x_residue.digit, d3 = y_residue.digit;
        int64_t twos = __builtin_ctzll((Limb)((x - c2) | (y - d2)) | UINT64_C(1) << 63);
        int64_t threes = MIN(x_residue.threes, y_residue.threes);
        if (a + twos >= a_limit || b + threes >= b_limit || threes == TABLE_THREES) break;

        /* The ternary digits also leave all the twos, or one, or none. floor(log2 3^threes) is
         * 51 threes / 32 within the table. */
        int64_t both = -(int64_t)(((c2 ^ c3) | (d2 ^ d3)) == 0),
                one_two = ~((x ^ c3) | (y ^ d3)) & 1;
        int64_t binary = -(int64_t)(twos > one_two + 51 * threes / 32) & ~both;
        if (randomized) {
            int64_t no_threes = -(int64_t)(random_next(&pair->random) >= pair->threshold);
            binary |= no_threes | (-(int64_t)((twos == 3) & (threes == 2) & !one_two) & ~both);
            /* Where the best without threes is a single two, the first such digits win. */
            int64_t tied = no_threes & (both | -(int64_t)(twos == 1));
            int64_t taken = -(int64_t)((((x & 1) ^ c3) | ((y & 1) ^ d3)) == 0);
            c2 = pick(tied, pick(taken & ((y & 1) - 1), -1, x & 1), c2);
            d2 = pick(tied, pick(taken, -(y & 1), y & 1), d2);
            twos = pick(tied, 1, twos);
        }
        int64_t c = pick(binary, c2, c3), d = pick(binary, d2, d3);
        twos = pick(binary | both, twos, one_two);
        threes &= ~binary;
        *term++ = (Term){{(int16_t)c, (int16_t)d}, {(uint16_t)a, (uint16_t)b}};
        x = quotient(ternary, x - c, (int)twos, (int)threes);
        y = quotient(ternary, y - d, (int)twos, (int)threes);
        a += twos, b += threes;
    }
    chain->length = (int)(term - chain->terms);
    pair->word[0] = x, pair->word[1] = y;
    pair->exponent[0] = (int)a, pair->exponent[1] = (int)b;
    pair->twos = (int)(a_limit - a), pair->threes = (int)(b_limit - b);
}

/* For the rare gain that a word cannot show. No estimate foresees it, so it is charged here. */
static void step_on_integers(Context *context, const Descent *descent, Chain *chain, Pair *pair) {
    budget_charge(context,
                  (descent->digits.count + 1) * (200 + 20.0 * (pair->size[0] + pair->size[1])));
    Integer value[MAX_SCALARS];
    for (int s = 0; s < MAX_SCALARS; s++) {
        integer_set_limbs(&value[s], pair->high[s], pair->size[s]);
        integer_multiply_small(&value[s], &value[s], (int64_t)modulus_of(descent->ternary, pair));
        integer_add_small(&value[s], &value[s], pair->word[s]);
    }
    Gain gain = gain_of_integers(value, descent->digits, peek_rule(pair));
    record(context, chain, pair, gain.digit);
    for (int s = 0; s < MAX_SCALARS; s++) {
        integer_add_small(&value[s], &value[s], -gain.digit[s]);
        integer_shift_right(&value[s], &value[s], gain.twos);
        for (int left = gain.threes; left > 0; left -= WORD_THREES)
            integer_divide_small(&value[s], &value[s],
                                 (uint32_t)descent->ternary->power[MIN(left, WORD_THREES)]);
    }
    pair->exponent[0] += gain.twos, pair->exponent[1] += gain.threes;
    load(pair, value);
}

static bool is_digit(DigitSet digits, int64_t word) {
    return !word || (llabs(word) <= MAX_JOINT_DIGIT && digits_find(digits, (int)llabs(word)) >= 0);
}

void descend(Context *context, const Descent *descent, Chain *chain,
             const Integer scalars[MAX_SCALARS], double epsilon, Random random) {
    const Ternary *ternary = descent->ternary;
    DigitSet digits = descent->digits;
    Pair pair;
    pair.exponent[0] = pair.exponent[1] = 0;
    pair.random = random;
    pair.threshold = epsilon < 1 ? (uint64_t)(epsilon * 0x1p64) : UINT64_MAX;
    load(&pair, scalars);
    remove_common_factors(ternary, &pair);
    /* With unit digits each step at least halves the values, rounding up. */
    chain_reserve(context, chain, MAX(integer_bits(&scalars[0]), integer_bits(&scalars[1])) + 1);
    for (bool fresh = false;; fresh = true) {
        if (is_whole(&pair) && is_digit(digits, pair.word[0]) && is_digit(digits, pair.word[1]))
            break;
        int before = chain->length;
        if (digits.count > 1)
            steps_on_words(context, descent, chain, &pair);
        else if (epsilon < 1)
            unit_steps_on_words(ternary, chain, &pair, true);
        else
            unit_steps_on_words(ternary, chain, &pair, false);
        if (fresh && chain->length == before) step_on_integers(context, descent, chain, &pair);
        refill(ternary, &pair);
    }
    record(context, chain, &pair, (int[]){(int)pair.word[0], (int)pair.word[1]});
    chain_reverse(chain);
}
