/* After terms from the low end are subtracted and the bases divided out, what remains of k is
 * floor(k / (2^twos 3^threes)) - carry, an odd number. A step subtracts an entry and divides again;
 * the entry that leaves zero is the leading term. Entries may overlap, which makes the carry large.
 * A level holds the states after the same number of steps. */
#include "methods/best/main_chain.h"

#include <string.h>

#include "support/arena.h"
#include "support/random.h"

constexpr int SCORE_PER_BIT = 16;
constexpr int MAX_LEVEL_SIZE = 192;
constexpr int MIN_CARRY_BITS = 24;
constexpr int GAIN_BITS = 11;
constexpr int HASH_BITS = 11;
constexpr int MAX_THREES = 400;
constexpr int WORK_PER_LEVEL = 42;
constexpr int WORK_PER_STATE = 9;
constexpr int WORK_PER_STEP = 12;

typedef struct {
    Limb residual; /* modulo 2^64 */
    int64_t carry;
    int score; /* bits consumed, corrected for the prices of the steps taken */
    int parent;
    uint16_t twos, threes;
    uint16_t term_twos;   /* of the term that led here; no later term may have fewer */
    uint16_t input_count; /* terms whose digit is the input */
    uint8_t slot;
    bool is_negative;
    uint8_t shift;
} State;

/* A subtraction of an entry from a state, then a division by 3^threes and by all twos. */
typedef struct {
    uint8_t offset; /* of the state in its level */
    uint8_t slot, threes;
    bool is_negative;
    bool is_even; /* the entry, shifted, is subtracted where it leaves no two to divide by */
    uint8_t shift;
} BeamStep;

/* An even value of the table. It can make a residual divisible by a power of three. */
typedef struct {
    int value;
    uint8_t slot, shift;
} EvenDigit;

constexpr int MAX_EVEN_DIGIT_BITS = 15;
constexpr int MIN_EVEN_THREES = 3;
constexpr int EVEN_MODULUS = 27;

/* floor(k / 3^threes). */
typedef struct {
    const Limb *limbs; /* followed by zeros */
    int bits;
    const uint8_t *residues; /* by twos: the row shifted right, modulo INDEX_MODULUS */
} Row;

struct MainChainSearch {
    const EntryStore *store;
    StepPrices prices;
    Row *rows;
    int row_count, max_levels;
    int tripling_score, input_score;
    State *states;
    int *level_starts, level_count;
    int *leader_scores, *reference_scores, reference_level_count;
    int64_t work;
    int max_carry_bits;
    uint8_t *carry_limits;         /* in bits, by the bits that remain of the scalar */
    uint64_t salt;                 /* differs from search to search, so `seen` needs no clearing */
    uint64_t seen[1 << HASH_BITS]; /* hashes of states */
    BeamStep *steps;
    uint8_t gains[1 << GAIN_BITS]; /* at get_residue_index */
};

/* The variables of one search. */
typedef struct {
    MainChainSearch *search;
    const Sequence *sequence;
    int level, first; /* the current level is states[first .. start) */
    int start, end;   /* and the next one states[start .. end) */
    int threshold;    /* the least score that it admits */
    Price best_cost;
    int best_state, best_slot;
    EvenDigit even_digits[SLOT_COUNT];
    uint64_t even_by_residue[EVEN_MODULUS]; /* sets of indexes into even_digits */
} Beam;

static inline Limb read_window(const Row *row, int position) {
    const Limb *limb = row->limbs + (position >> 6);
    return limb[0] >> (position & 63) | limb[1] << 1 << (~position & 63);
}

static Row create_row(Context *context, const Integer *value, int limb_count, bool has_residues) {
    Limb *limbs = ALLOCATE_ZEROED(context, Limb, limb_count);
    memcpy(limbs, value->limb, (size_t)value->size * sizeof(Limb));
    Row row = {limbs, integer_bits(value)};
    if (!has_residues) return row;
    uint8_t *residues = ALLOCATE_ZEROED(context, uint8_t, row.bits + 2);
    for (int i = row.bits; i--;)
        residues[i] = (2 * residues[i + 1] + (limbs[i >> 6] >> (i & 63) & 1)) % INDEX_MODULUS;
    row.residues = residues;
    return row;
}

MainChainSearch *main_chain_search_create(Context *context, const Integer *scalar,
                                          const StepPrices *prices, const EntryStore *store) {
    MainChainSearch *search = ALLOCATE_ZEROED(context, MainChainSearch, 1);
    int bits = integer_bits(scalar), levels = get_max_term_count(scalar);
    search->store = store;
    search->prices = *prices;
    search->max_levels = levels;
    search->row_count = prices->has_tripling ? MIN(bits * 2 / 3 + 2, MAX_THREES) : 1;
    search->rows = ALLOCATE(context, Row, search->row_count);
    Integer quotient;
    integer_copy(&quotient, scalar);
    for (int threes = 0; threes < search->row_count; threes++) {
        search->rows[threes] =
            create_row(context, &quotient, scalar->size + 5, prices->has_tripling);
        integer_divide_small(&quotient, &quotient, 3);
    }
    search->states = ALLOCATE(context, State, (levels + 1) * MAX_LEVEL_SIZE + 1);
    search->steps =
        ALLOCATE(context, BeamStep, MAX_LEVEL_SIZE * SLOT_COUNT * 2 * (2 * INDEX_THREES) + 1);
    /* A step may end up to a word and a few triplings past the top of the scalar. */
    constexpr int margin = 128;
    search->carry_limits = ALLOCATE_ZEROED(context, uint8_t, margin + bits + 1) + margin;
    search->level_starts = ALLOCATE(context, int, levels + 2);
    search->leader_scores = ALLOCATE(context, int, levels + 1);
    search->reference_scores = ALLOCATE(context, int, levels + 1);

    /* A price converts to a score at the rate of one addition in `bits_per_term` bits. */
    constexpr double log2_of_3 = 1.585;
    double bits_per_term = bits < 100 ? 6 : 7.5;
    double rate = SCORE_PER_BIT * bits_per_term / (double)MAX(prices->addition[1], 1);
    double excess = (double)prices->tripling - log2_of_3 * (double)prices->doubling;
    double saving = (double)(prices->addition[1] - prices->addition[0]);
    search->tripling_score = (int)MAX(MIN(log2_of_3 * SCORE_PER_BIT - rate * excess, 64), -64);
    search->input_score = (int)MAX(MIN(rate * saving, 64), -64);
    return search;
}

/* Records the chain that ends with the entry in `slot` as its leading term, if it is the cheapest.
 */
static void finish_chain(Beam *beam, int index, int slot) {
    const MainChainSearch *search = beam->search;
    const StepPrices *prices = &search->prices;
    const State *state = &search->states[index];
    int twos = state->twos - search->store->values[slot].zeros;
    int shared = MIN(beam->sequence->doublings[slot], twos - state->term_twos);
    Price cost = (twos - shared) * prices->doubling + state->input_count * prices->addition[0] +
                 (beam->level - state->input_count) * prices->addition[1] +
                 (state->threes ? state->threes * prices->tripling : 0);
    if (cost >= beam->best_cost) return;
    beam->best_cost = cost;
    beam->best_state = index;
    beam->best_slot = slot;
}

/* Subtracts an entry of any length from a state's residual. Returns the
 * number of trailing zeros of the difference, and sets *carry to the carry after those. Returns
 * -1 if the difference is zero, and 0 if it is negative or the carry is too large. */
static int subtract_long(const MainChainSearch *search, const State *state, int slot,
                         bool is_negative, int64_t *carry) {
    const Row *row = &search->rows[state->threes];
    const Integer *odd = &search->store->odd_parts[slot];
    int size = odd->size, bits = search->store->values[slot].bits, zeros = -1;
    if (state->twos + bits > row->bits + 2) return 0;
    Limb low = 0;
    int64_t pending = -state->carry;
    for (int i = 0; state->twos + 64 * (i - 2) <= row->bits; i++) {
        Limb window = read_window(row, state->twos + 64 * i), digit = i < size ? odd->limb[i] : 0;
        Limb partial = window + (Limb)pending;
        Limb limb = is_negative ? partial + digit : partial - digit;
        pending = pending < 0 ? -(partial > window) : partial < window;
        pending += is_negative ? limb < partial : -(limb > partial);
        if (zeros >= 0) {
            if (bits > zeros + search->max_carry_bits || state->twos + zeros > row->bits) return 0;
            low |= limb << 1 << (~zeros & 63);
            *carry = (int64_t)(read_window(row, state->twos + zeros) - low);
            return zeros;
        }
        if (!limb) continue;
        zeros = 64 * i + __builtin_ctzll(limb);
        low = limb >> (zeros & 63);
    }
    return zeros < 0 ? -1 : 0;
}

/* Moves the state at the end of a full level over its worst one, if it is better. */
static void replace_worst(Beam *beam) {
    beam->search->work += MAX_LEVEL_SIZE;
    State *states = beam->search->states, *worst = &states[beam->start];
    beam->end--;
    for (int i = beam->start + 1; i < beam->end; i++)
        if (states[i].score < worst->score) worst = &states[i];
    beam->threshold = MAX(beam->threshold, worst->score + 1);
    if (states[beam->end].score > worst->score) *worst = states[beam->end];
}

/* Adds `state`, whose residual is not set yet, to the next level if `is_valid` and if it is new.
 * This runs without unpredictable branches. */
ALWAYS_INLINE void admit_state(Beam *beam, State state, bool is_valid) {
    MainChainSearch *search = beam->search;
    const Row *row = &search->rows[state.threes];
    state.residual = read_window(row, state.twos) - (Limb)state.carry;
    if (row->bits - state.twos < 62)
        is_valid &= state.twos <= row->bits && (int64_t)state.residual > 0;
    uint64_t hash = (state.residual + ((uint64_t)state.score << 32) + state.twos + search->salt) *
                    0x9e3779b97f4a7c15;
    uint64_t *seen = &search->seen[hash >> (64 - HASH_BITS)];
    is_valid &= *seen != hash;
    *seen = is_valid ? hash : *seen;
    search->states[beam->end] = state;
    beam->end += is_valid;
    if (beam->end - beam->start > MAX_LEVEL_SIZE) replace_worst(beam);
}

/* floor(carry / 3^threes). */
static inline int64_t divide_carry(int64_t carry, int threes) {
    while (threes--) carry = (carry < 0 ? carry - 2 : carry) / 3;
    return carry;
}

ALWAYS_INLINE void take_step(Beam *beam, BeamStep step, bool has_negation, bool has_tripling) {
    MainChainSearch *search = beam->search;
    int index = beam->first + step.offset, threes = has_tripling ? step.threes : 0, zeros;
    bool is_negative = has_negation && step.is_negative;
    const State *state = &search->states[index];
    const EntryValue *entry = &search->store->values[step.slot];
    int64_t digit = (int64_t)(is_negative ? -entry->low : entry->low), carry = 0;
    Limb difference = state->residual - (Limb)digit;
    int term_twos = state->twos - entry->zeros;
    if (has_tripling && step.is_even) {
        zeros = 0;
        term_twos = state->twos;
        carry = state->carry + digit * (1 << (entry->zeros + step.shift));
    } else if (difference && entry->bits <= WORD_VALUE_BITS) {
        zeros = __builtin_ctzll(difference);
        carry = (state->carry + digit) >> zeros;
    } else {
        if (term_twos < state->term_twos ||
            (difference && entry->bits > __builtin_ctzll(difference) + search->max_carry_bits))
            return;
        search->work += 2 * WORK_PER_STEP + entry->bits / 16;
        zeros = subtract_long(search, state, step.slot, is_negative, &carry);
        if (zeros < 0 && !threes) finish_chain(beam, index, step.slot);
        if (zeros <= 0) return;
    }
    bool is_input = !(step.slot | step.shift);
    int score = state->score + zeros * SCORE_PER_BIT + threes * search->tripling_score +
                (is_input ? search->input_score : 0);
    int next_threes = (has_tripling ? state->threes : 0) + threes;
    bool is_valid =
        (term_twos >= state->term_twos) & (score >= beam->threshold) &
        (llabs(carry) >>
             search->carry_limits[search->rows[next_threes].bits - state->twos - zeros] ==
         0);
    admit_state(beam,
                (State){0, divide_carry(carry, threes), score, index, state->twos + zeros,
                        next_threes, term_twos, state->input_count + is_input, step.slot,
                        is_negative, step.shift},
                is_valid);
}

/* Appends `step` for each of `slots`, and returns the new end. Most sets are small, so the first
 * few are written whether or not they exist. */
ALWAYS_INLINE BeamStep *append_steps(BeamStep *end, BeamStep step, SlotSet slots,
                                     int unrolled_count) {
    for (int i = 0; i < unrolled_count || slots; i++) {
        step.slot = (uint8_t)__builtin_ctzll(slots | slot_bit(SLOT_COUNT - 1));
        *end = step;
        end += slots != 0;
        slots &= slots - 1;
    }
    return end;
}

/* Returns the members that can lift a residual to the threshold when `deficit` is missing. */
ALWAYS_INLINE SlotSet select_by_twos(const Beam *beam, Limb residual, int deficit) {
    int bits = MIN(MAX(deficit + SCORE_PER_BIT - 1, SCORE_PER_BIT) / SCORE_PER_BIT, INDEX_BITS);
    return beam->search->store->by_twos[get_residue_index(residual, bits)] &
           beam->sequence->members;
}

/* Appends the promising steps from a state of the current level, and returns the new end. */
ALWAYS_INLINE BeamStep *list_steps(const Beam *beam, BeamStep *end, int offset, bool is_negative,
                                   bool has_tripling) {
    const MainChainSearch *search = beam->search;
    const State *state = &search->states[beam->first + offset];
    Limb residual = is_negative ? -state->residual : state->residual;
    int deficit = beam->threshold - state->score, bonus = MAX(search->input_score, 0);
    SlotSet slots = select_by_twos(beam, residual, deficit);
    if (bonus) slots |= select_by_twos(beam, residual, deficit - bonus) & slot_bit(0);
    end = append_steps(end, (BeamStep){offset, 0, 0, is_negative}, slots, has_tripling ? 2 : 3);
    if (!has_tripling) return end;
    int64_t value = search->rows[state->threes].residues[state->twos] - state->carry;
    int residue = (int)((uint64_t)((is_negative ? -value : value) +
                                   ((int64_t)INDEX_MODULUS << MAX_CARRY_BITS)) %
                        INDEX_MODULUS);
    for (int threes = 1; threes <= INDEX_THREES && state->threes + threes < search->row_count;
         threes++) {
        deficit -= search->tripling_score;
        slots = select_by_twos(beam, residual, deficit) | (bonus ? slot_bit(0) : 0);
        slots &= search->store->by_threes[threes][residue];
        end = append_steps(end, (BeamStep){offset, 0, threes, is_negative}, slots, 1);
    }
    for (uint64_t indexes = beam->even_by_residue[residue % EVEN_MODULUS]; indexes;) {
        const EvenDigit *digit = &beam->even_digits[pop_slot(&indexes)];
        for (int threes = MIN_EVEN_THREES, modulus = EVEN_MODULUS;
             threes <= INDEX_THREES && state->threes + threes < search->row_count &&
             (digit->value - residue) % modulus == 0;
             threes++, modulus *= 3)
            *end++ = (BeamStep){offset, digit->slot, threes, is_negative, true, digit->shift};
    }
    return end;
}

ALWAYS_INLINE void expand_level(Beam *beam, bool has_negation, bool has_tripling) {
    MainChainSearch *search = beam->search;
    int state_count = beam->start - beam->first;
    BeamStep *end = search->steps;
    for (int offset = 0; offset < state_count; offset++) {
        end = list_steps(beam, end, offset, false, has_tripling);
        if (has_negation) end = list_steps(beam, end, offset, true, has_tripling);
    }
    for (const BeamStep *step = search->steps; step < end; step++)
        take_step(beam, *step, has_negation, has_tripling);
    search->work += WORK_PER_LEVEL + (end - search->steps) * WORK_PER_STEP +
                    state_count * WORK_PER_STATE * (1 + has_negation) * (1 + 3 * has_tripling);
}

static void index_even_digits(Beam *beam) {
    int count = 0;
    for (SlotSet slots = beam->sequence->members; slots;) {
        int slot = pop_slot(&slots);
        const EntryValue *entry = &beam->search->store->values[slot];
        int max_shift =
            MIN(beam->sequence->doublings[slot], MAX_EVEN_DIGIT_BITS - entry->bits - entry->zeros);
        for (int shift = !entry->zeros; shift <= max_shift && count < SLOT_COUNT; shift++) {
            int value = (int)entry->low << (entry->zeros + shift);
            beam->even_by_residue[value % EVEN_MODULUS] |= slot_bit(count);
            beam->even_digits[count++] = (EvenDigit){value, slot, shift};
        }
    }
}

/* Fills level 0 with the scalar less its twos and each number of its threes. */
static void start_beam(Beam *beam, bool has_tripling) {
    const MainChainSearch *search = beam->search;
    int twos = 0;
    while (!(read_window(search->rows, twos) & 1)) twos++;
    for (int threes = 0; threes < search->row_count; threes++) {
        int score = twos * SCORE_PER_BIT + threes * search->tripling_score;
        admit_state(beam, (State){.score = score, .parent = -1, .twos = twos, .threes = threes},
                    true);
        if (!has_tripling || search->rows[threes].residues[twos] % 3) return;
    }
}

/* Returns SCORE_PER_BIT * log2(value), interpolated linearly. */
static inline int log2_to_score(uint32_t value) {
    static_assert(SCORE_PER_BIT == 16);
    int zeros = __builtin_clz(value | 1);
    return (31 - zeros) * SCORE_PER_BIT + (int)(value << zeros >> 27 & 15);
}

/* Returns the score that about `width` steps from states[first .. last) are expected to reach: a
 * step gains at least b bits with probability 2^(1 - b). */
static inline int choose_threshold(const Beam *beam, int first, int last, int leader, int width,
                                   bool has_tripling) {
    constexpr int unit_bits = 12;
    const MainChainSearch *search = beam->search;
    uint32_t weight = 0;
    for (int i = first; i < last; i++)
        weight += 1u << unit_bits >> MIN((leader - search->states[i].score) / SCORE_PER_BIT, 31);
    int steps = beam->sequence->count * (1 + search->prices.has_negation);
    if (has_tripling) steps += steps * MAX(search->tripling_score + 32, 0) / 40;
    return leader + log2_to_score(2 * weight * (uint32_t)steps / (uint32_t)width) -
           unit_bits * SCORE_PER_BIT;
}

static void read_terms(const Beam *beam, Solution *solution) {
    const State *states = beam->search->states, *state = &states[beam->best_state];
    int count = 0;
    for (const State *step = state; step->parent >= 0; step = &states[step->parent]) count++;
    solution->term_count = count + 1;
    solution->terms[count] =
        (EntryTerm){state->twos - beam->search->store->values[beam->best_slot].zeros, state->threes,
                    beam->best_slot};
    solution->digits = 0;
    for (; count--; state = &states[state->parent]) {
        solution->terms[count] = (EntryTerm){state->term_twos, states[state->parent].threes,
                                             state->slot, state->is_negative, state->shift};
        solution->digits |= slot_bit(state->slot);
    }
}

ALWAYS_INLINE bool run_beam(MainChainSearch *search, Solution *solution, BeamLimits limits,
                            bool has_negation, bool has_tripling) {
    Beam beam = {search, &solution->sequence, .best_cost = PRICE_INFINITE};
    if (has_tripling) index_even_digits(&beam);
    start_beam(&beam, has_tripling);
    for (; beam.start < beam.end && beam.level < search->max_levels; beam.level++) {
        int first = beam.start, last = beam.end, leader = INT32_MIN;
        for (int i = first; i < last; i++) leader = MAX(leader, search->states[i].score);
        search->level_starts[beam.level] = first;
        search->leader_scores[beam.level] = leader;
        int reference_level = MIN(beam.level - limits.max_lag, search->reference_level_count - 1);
        if (reference_level >= 0 && leader < search->reference_scores[reference_level] &&
            beam.best_cost == PRICE_INFINITE)
            return false;
        beam.first = first;
        beam.start = last;
        beam.threshold = choose_threshold(&beam, first, last, leader, limits.width, has_tripling);
        for (int retries = 0; retries < 4; retries++) {
            expand_level(&beam, has_negation, has_tripling);
            if (beam.end > last || beam.best_cost < PRICE_INFINITE) break;
            beam.threshold -= 2 * SCORE_PER_BIT << 2 * retries;
        }
    }
    search->level_count = beam.level;
    search->level_starts[beam.level] = beam.start;
    if (beam.best_cost == PRICE_INFINITE) return false;
    read_terms(&beam, solution);
    return true;
}

bool find_main_chain(MainChainSearch *search, Solution *solution, BeamLimits limits) {
    search->salt = random_next(&(Random){search->salt});
    const StepPrices *prices = &search->prices;
    bool has_tripling = prices->has_tripling && limits.allows_tripling;
    if (prices->has_negation || has_tripling)
        return run_beam(search, solution, limits, prices->has_negation, has_tripling);
    return run_beam(search, solution, limits, false, false);
}

void solution_prune(Solution *solution, int term_count) {
    SlotSet slots = 0;
    for (int i = 0; i < term_count; i++) slots |= slot_bit(solution->terms[i].slot);
    sequence_prune(&solution->sequence, slots);
    uint16_t *doublings = solution->sequence.doublings;
    for (const EntryTerm *term = solution->terms; term < solution->terms + term_count; term++)
        doublings[term->slot] = MAX(doublings[term->slot], term->shift);
}

int count_shared_doublings(const Solution *solution) {
    const EntryTerm *leading = &solution->terms[solution->term_count - 1];
    int gap = leading->twos - (solution->term_count > 1 ? leading[-1].twos : 0);
    return MIN(solution->sequence.doublings[leading->slot], gap);
}

Price main_chain_compute_cost(const Solution *solution, const StepPrices *prices) {
    const EntryTerm *leading = &solution->terms[solution->term_count - 1];
    Price total = (leading->twos - count_shared_doublings(solution)) * prices->doubling +
                  (leading->threes ? leading->threes * prices->tripling : 0);
    for (const EntryTerm *term = solution->terms; term < leading; term++)
        total += prices->addition[term->slot || term->shift];
    return total;
}

/* A long carry must end below the leading term, and below any term that spans a long run. */
static void set_carry_limits(MainChainSearch *search, const Solution *solution) {
    constexpr int long_term_bits = 22;
    int previous_end = 0, protected_end = 0, bits = search->rows[0].bits;
    for (int i = solution->term_count; i >= 0; i--) {
        const EntryTerm *term = &solution->terms[MAX(i - 1, 0)];
        int end = i ? search->rows[term->threes].bits - term->twos : bits + 1;
        if (!previous_end || end - previous_end >= long_term_bits) protected_end = end;
        for (; previous_end < end; previous_end++)
            search->carry_limits[previous_end] =
                MIN(MAX(previous_end - protected_end + 2, MIN_CARRY_BITS), search->max_carry_bits);
    }
}

void main_chain_set_reference(MainChainSearch *search, const Solution *solution,
                              int max_carry_bits) {
    assert(max_carry_bits <= MAX_CARRY_BITS);
    search->max_carry_bits = max_carry_bits;
    set_carry_limits(search, solution);
    search->reference_level_count = search->level_count;
    memcpy(search->reference_scores, search->leader_scores,
           (size_t)search->level_count * sizeof(int));
    memset(search->gains, 0, sizeof search->gains);
    for (int level = 0; level + 1 < search->level_count; level++)
        for (int i = search->level_starts[level]; i < search->level_starts[level + 1]; i++) {
            const State *state = &search->states[i];
            int deficit = search->leader_scores[level + 1] - state->score;
            for (int bits = MAX(deficit / SCORE_PER_BIT + 1, 1); bits <= GAIN_BITS; bits++) {
                uint8_t *gain = &search->gains[get_residue_index(state->residual, bits)];
                *gain += *gain < UINT8_MAX;
            }
        }
    search->work += search->level_starts[search->level_count] * WORK_PER_STATE;
}

int main_chain_estimate_gain(const MainChainSearch *search, Limb odd) {
    int gain = 0;
    for (int bits = 2; bits <= GAIN_BITS; bits++) {
        gain += search->gains[get_residue_index(odd, bits)];
        if (search->prices.has_negation) gain += search->gains[get_residue_index(-odd, bits)];
    }
    return gain;
}

int64_t main_chain_take_work(MainChainSearch *search) {
    int64_t work = search->work;
    search->work = 0;
    return work;
}
