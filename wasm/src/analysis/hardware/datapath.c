#include "analysis/hardware/datapath.h"

#include "support/arena.h"
#include "support/error.h"

static uint32_t get_word_mask(const Datapath *path) { return (1u << path->word_bits) - 1; }

static Tape tape_create(const Datapath *path, int base) {
    Tape tape = {.base = base, .inverse = (uint32_t)limb_inverse((Limb)base) & get_word_mask(path)};
    for (int bit = 0, power = 1; bit < path->word_bits; bit++, power = 2 * power % base)
        tape.weight[bit] = power;
    return tape;
}

Datapath datapath_create(Context *context, int word_bits, int register_bits, Bases bases,
                         const char *bases_field) {
    assert(word_bits == MIN_WORD_BITS || word_bits == MAX_WORD_BITS);
    Datapath path = {word_bits, MAX(1, (register_bits + word_bits - 1) / word_bits)};
    for (int b = 0; b < bases.count; b++) {
        int base = bases.value[b].integer;
        if (base == 2) continue;
        if (base != 3 && base != 5 && base != 7)
            throw_invalid_argument(
                context, bases_field,
                "the unit divides by 3, 5 and 7, whose tapes repeat within a word; not by %d",
                base);
        path.tapes[path.tape_count++] = tape_create(&path, base);
    }
    return path;
}

int datapath_get_test_cycles(const Datapath *path) {
    return path->word_count + (path->word_bits == 12 ? 3 : 4);
}
int datapath_get_division_cycles(const Datapath *path) {
    return path->word_count + (path->word_bits == 12 ? 4 : 5);
}

uint32_t *register_load(Context *context, const Datapath *path, const Integer *value) {
    uint32_t *words = ALLOCATE(context, uint32_t, path->word_count);
    for (int i = 0; i < path->word_count; i++)
        words[i] = (uint32_t)integer_window(value, i * path->word_bits) & get_word_mask(path);
    return words;
}

void register_read(Integer *out, const Datapath *path, const uint32_t *words) {
    Limb limbs[SCALAR_BITS / 64 + 2] = {0};
    for (int i = 0; i < path->word_count; i++) {
        int at = i * path->word_bits / 64, shift = i * path->word_bits % 64;
        limbs[at] |= (Limb)words[i] << shift;
        limbs[at + 1] |= (Limb)words[i] >> 1 >> (63 - shift);
    }
    integer_set_limbs(out, limbs, limbs_trimmed(limbs, COUNT_OF(limbs)));
}

void pass_test(const Datapath *path, int remainders[MAX_TAPES], WordStep *log,
               const uint32_t *words) {
    int total[MAX_TAPES] = {0};
    for (int i = 0; i < path->word_count; i++) {
        log[i] = (WordStep){.word = words[i], .result = words[i]};
        for (int t = 0; t < path->tape_count; t++) {
            for (uint32_t bits = words[i]; bits; bits &= bits - 1)
                log[i].sum[t] += path->tapes[t].weight[__builtin_ctz(bits)];
            log[i].total[t] = total[t] += log[i].sum[t];
        }
    }
    for (int t = 0; t < path->tape_count; t++) remainders[t] = total[t] % path->tapes[t].base;
}

void pass_shift(const Datapath *path, uint32_t *words, WordStep *log, int bits) {
    uint32_t low = (1u << bits) - 1;
    for (int i = 0; i < path->word_count; i++) {
        uint32_t above = i + 1 < path->word_count ? words[i + 1] & low : 0;
        log[i] = (WordStep){words[i], words[i] >> bits | above << (path->word_bits - bits), above,
                            words[i] & low};
        words[i] = log[i].result;
    }
}

void pass_adjust(const Datapath *path, uint32_t *words, WordStep *log, int digit) {
    uint32_t carry = 1;
    for (int i = 0; i < path->word_count; i++) {
        uint32_t result = digit > 0 ? words[i] - carry : words[i] + carry;
        log[i] =
            (WordStep){words[i], result & get_word_mask(path), carry, result > get_word_mask(path)};
        words[i] = log[i].result;
        carry = log[i].carry_out;
    }
}

/* What the next word owes for this word of the quotient. */
typedef uint32_t CarryRule(const Datapath *, uint32_t base, const WordStep *);

static uint32_t carry_exact(const Datapath *path, uint32_t base, const WordStep *step) {
    return (step->result * base >> path->word_bits) + (step->word < step->carry_in);
}

static uint32_t carry_as_printed(const Datapath *path, uint32_t base, const WordStep *step) {
    return MIN(base - 1, step->result / (get_word_mask(path) / base));
}

static void divide_with(const Datapath *path, uint32_t *words, WordStep *log, const Tape *tape,
                        CarryRule *carry_rule) {
    uint32_t carry = 0;
    for (int i = 0; i < path->word_count; i++) {
        log[i] =
            (WordStep){words[i], (words[i] - carry) * tape->inverse & get_word_mask(path), carry};
        carry = log[i].carry_out = carry_rule(path, (uint32_t)tape->base, &log[i]);
        words[i] = log[i].result;
    }
}

void pass_divide(const Datapath *path, uint32_t *words, WordStep *log, const Tape *tape) {
    divide_with(path, words, log, tape, carry_exact);
}

void pass_divide_as_printed(const Datapath *path, uint32_t *words, WordStep *log,
                            const Tape *tape) {
    divide_with(path, words, log, tape, carry_as_printed);
}
