#include "methods/best/neighbour.h"

/* The percentages were tuned on exponents of 200 to 520 bits; few of them matter much. */
typedef struct {
    Neighbourhood *neighbourhood;
    Random *random;
    const EntryValue *values;
    const Solution *current;
    Sequence *next;
} Move;

static bool test_bit(const Integer *scalar, unsigned position) {
    return position / 64 < (unsigned)scalar->size &&
           scalar->limb[position / 64] >> position % 64 & 1;
}

static bool draw_chance(const Move *move, int percent) {
    return draw_index(move->random, 100) < percent;
}

static int get_entry_bits(const Move *move, int slot) {
    return move->values[slot].bits + move->values[slot].zeros;
}

static int draw_member(const Move *move) {
    return move->next->order[draw_index(move->random, move->next->count)];
}

static int append_entry(const Move *move, Rule rule) {
    return sequence_append(move->next, move->neighbourhood->store, move->current->sequence.members,
                           rule, move->neighbourhood->max_entry_bits);
}

static void remove_entries(const Move *move, SlotSet slots) {
    sequence_remove(move->next, move->neighbourhood->store, move->neighbourhood->table_prices,
                    slots, (unsigned)random_next(move->random));
}

/* Returns a member of the current table other than the input, biased to the rarely added ones. */
static SlotSet choose_removal(const Move *move) {
    const Solution *current = move->current;
    if (current->sequence.count == 1) return 0;
    int best_slot = 0, least_uses = INT32_MAX;
    for (int draws = 1 + draw_index(move->random, 3); draws--;) {
        int slot =
            current->sequence.order[1 + draw_index(move->random, current->sequence.count - 1)];
        int uses = 0;
        for (int i = 0; i < current->term_count; i++) uses += current->terms[i].slot == slot;
        if (uses < least_uses) best_slot = slot, least_uses = uses;
    }
    return slot_bit(best_slot);
}

/* An entry, doubled `shift` times. */
typedef struct {
    Limb value;
    uint8_t slot, shift;
} Summand;

/* Lists the values below 2^max_bits that the table holds, or would after one more doubling. */
static int list_summands(const Move *move, SlotSet slots, int max_bits, Summand *summands,
                         int capacity) {
    int count = 0;
    while (slots) {
        int slot = pop_slot(&slots);
        int max_shift = move->next->doublings[slot] + draw_chance(move, 15);
        max_shift = MIN(max_shift, max_bits - get_entry_bits(move, slot));
        for (int shift = 0; shift <= max_shift && count < capacity; shift++)
            summands[count++] = (Summand){
                move->values[slot].low << (move->values[slot].zeros + shift), slot, shift};
    }
    return count;
}

/* Appends the most promising of `draw_count` random sums of entries among `slots`, one of which is
 * `operand` unless that is NO_SLOT. Returns its slot, or NO_SLOT. */
static int append_sum(const Move *move, SlotSet slots, int operand, int draw_count) {
    const Neighbourhood *neighbourhood = move->neighbourhood;
    const StepPrices *prices = neighbourhood->table_prices;
    Summand summands[2 * SLOT_COUNT];
    int max_bits = 8 + draw_index(move->random, 8), best_gain = -1;
    int count =
        list_summands(move, slots & move->next->members, max_bits, summands, COUNT_OF(summands));
    if (operand != NO_SLOT && get_entry_bits(move, operand) >= WORD_VALUE_BITS) operand = NO_SLOT;
    Rule best = {};
    while (draw_count--) {
        Summand left = summands[draw_index(move->random, count)];
        Summand right = summands[draw_index(move->random, count)];
        if (operand != NO_SLOT) {
            int shift = draw_chance(move, 15);
            right = (Summand){move->values[operand].low << (move->values[operand].zeros + shift),
                              operand, shift};
        }
        RuleKind kind = prices->has_tripling && draw_chance(move, 10)   ? RULE_TRIPLE
                        : prices->has_negation && draw_chance(move, 35) ? RULE_DIFFERENCE
                                                                        : RULE_SUM;
        if (kind == RULE_TRIPLE) left = right;
        if (left.value < right.value) {
            Summand larger = right;
            right = left;
            left = larger;
        }
        Limb value = kind == RULE_TRIPLE ? 3 * left.value
                     : kind == RULE_SUM  ? left.value + right.value
                                         : left.value - right.value;
        if (!value) continue;
        Limb odd = value >> __builtin_ctzll(value);
        if (store_find_word(neighbourhood->store, move->next->members, odd) != NO_SLOT) continue;
        int gain = main_chain_estimate_gain(neighbourhood->search, odd);
        if (gain <= best_gain) continue;
        best_gain = gain;
        best = (Rule){kind, left.slot, right.slot, left.shift, right.shift};
    }
    return best_gain < 0 ? NO_SLOT : append_entry(move, best);
}

/* Exchanges a few short entries. */
static void change_short_entries(const Move *move) {
    SlotSet removed = 0;
    int removal_count = draw_chance(move, 55);
    removal_count += draw_chance(move, 20);
    while (removal_count--) removed |= choose_removal(move);
    /* Entries that are appended before the removal can stand in as operands. */
    bool removes_first = draw_chance(move, 30);
    if (removed && removes_first) remove_entries(move, removed);
    int addition_count = !removed || draw_chance(move, 100);
    addition_count += draw_chance(move, 40);
    while (addition_count--) {
        int helper = draw_chance(move, 20) ? append_sum(move, ~removed, NO_SLOT, 2) : NO_SLOT;
        append_sum(move, ~removed, helper, 2 + draw_index(move->random, 30));
    }
    if (removed && !removes_first) remove_entries(move, removed);
}

/* Appends the value of terms[high] down to terms[low] of the current chain, one term at a time. */
static void merge_terms(const Move *move, int high, int low) {
    const EntryTerm *terms = move->current->terms;
    int slot = terms[high].slot, twos = terms[high].twos + terms[high].shift;
    for (int i = high - 1; i >= low && slot != NO_SLOT; i--) {
        for (int threes = terms[i + 1].threes; threes > terms[i].threes && slot != NO_SLOT;
             threes--)
            slot = append_entry(move, (Rule){RULE_TRIPLE, slot, slot});
        if (slot == NO_SLOT) return;
        RuleKind kind =
            terms[i].is_negative == terms[high].is_negative ? RULE_SUM : RULE_DIFFERENCE;
        slot = append_entry(
            move, (Rule){kind, slot, terms[i].slot, twos - terms[i].twos, terms[i].shift});
        twos = terms[i].twos;
    }
}

/* Turns the first steps of the chain, or any two adjacent terms, into entries. */
static void merge_some_terms(const Move *move) {
    int last = move->current->term_count - 1;
    if (!last) return;
    int high = draw_chance(move, 60) ? last : 1 + draw_index(move->random, last);
    int count = high == last ? 1 + draw_index(move->random, 3) : 1;
    merge_terms(move, high, MAX(high - count, 0));
}

/* Appends the leading `length` bits of the scalar, if one rule computes them. */
static bool append_prefix(const Move *move, int length) {
    Neighbourhood *neighbourhood = move->neighbourhood;
    int bits = integer_bits(neighbourhood->scalar);
    neighbourhood->work += move->next->count * (20 + length / 16);
    if (length > MIN(bits, neighbourhood->max_entry_bits)) return false;
    Integer prefix;
    integer_shift_right(&prefix, neighbourhood->scalar, bits - length);
    if (neighbourhood->table_prices->has_negation && draw_chance(move, 25))
        integer_add_small(&prefix, &prefix, 1);
    Rule rule;
    return sequence_find_rule(move->next, neighbourhood->store, neighbourhood->table_prices,
                              move->next->members, &prefix, length,
                              (unsigned)random_next(move->random), &rule) &&
           append_entry(move, rule) != NO_SLOT;
}

/* Returns the length of the longest entry that is within 2 of a prefix of the scalar. */
static int get_prefix_length(const Move *move) {
    const Integer *scalar = move->neighbourhood->scalar;
    int longest = 1, bits = integer_bits(scalar);
    for (SlotSet slots = move->next->members; slots;) {
        int slot = pop_slot(&slots), length = move->values[slot].bits;
        if (length > longest && length <= bits &&
            integer_window(scalar, bits - length) - move->values[slot].low + 2 <= 4)
            longest = length;
    }
    return longest;
}

/* Extends the longest prefix in the table by the length of an entry, most often its own. That
 * builds the ladder for a leading run of ones, or for any other periodic pattern. */
static void extend_prefix(const Move *move, int step_count) {
    const Integer *scalar = move->neighbourhood->scalar;
    int bits = integer_bits(scalar), length = get_prefix_length(move);
    for (int failures = 0; step_count && failures < 3;) {
        int position = bits - 1 - length;
        while (position >= 0 && !test_bit(scalar, position)) position--;
        int next = bits - 1 - position;
        int choice = draw_index(move->random, 100);
        int slot = draw_member(move);
        next += choice < 45   ? length
                : choice < 85 ? move->values[slot].bits
                              : 1 + draw_index(move->random, MIN(length + 2, 12));
        if (append_prefix(move, next))
            length = next, step_count--;
        else
            failures++;
    }
}

/* Appends runs of `scale` times each element of an addition chain for `length` that contains
 * `required`, unless that is below 2. The chain follows the continued fraction of their ratio
 * (Bergeron, Berstel, Brlek and Duboc 1989), with random choices where nothing is required. */
static void append_ladder(const Move *move, int scale, int length, int required) {
    if (length <= 3) {
        for (int i = 2; i <= length; i++) append_prefix(move, scale * i);
        return;
    }
    if (required < 2 || required >= length) {
        int max_shift = 30 - __builtin_clz((unsigned)length);
        bool halves = length % 2 == 0 && draw_chance(move, 60);
        required = length >> (halves ? 1 : 1 + draw_index(move->random, max_shift));
        if (!halves && length > 8) required += draw_chance(move, 30);
    }
    append_ladder(move, scale, required, length % required);
    append_ladder(move, scale * required, length / required, 0);
    if (length % required) append_prefix(move, scale * length);
}

int measure_run(const Integer *scalar, int position) {
    assert(position >= 0);
    int length = 0;
    while (length <= position && test_bit(scalar, position - length)) length++;
    return length;
}

static SlotSet select_long_entries(const Move *move, int max_bits) {
    SlotSet selected = 0;
    for (SlotSet slots = move->next->members; slots;) {
        int slot = pop_slot(&slots);
        if (get_entry_bits(move, slot) > max_bits) selected |= slot_bit(slot);
    }
    return selected;
}

/* Replaces the ladder for the leading run of ones, which has `length` bits, by one that passes
 * through the length of a later run or of an entry. */
static void rebuild_ladder(const Move *move, int length) {
    const Integer *scalar = move->neighbourhood->scalar;
    int position = integer_bits(scalar) - 1 - length, required = 0;
    int max_bits = get_entry_bits(move, draw_member(move));
    remove_entries(move, select_long_entries(move, MIN(max_bits, 12)));
    if (position > 0 && draw_chance(move, 40)) {
        if (draw_chance(move, 50)) position = draw_index(move->random, position);
        assert(position >= 0);
        while (position > 0 && !measure_run(scalar, position)) position--;
        while (test_bit(scalar, position + 1)) position++;
        required = measure_run(scalar, position);
        if (draw_chance(move, 30)) required /= 2 + draw_index(move->random, 2);
    } else if (draw_chance(move, 60)) {
        required = move->values[draw_member(move)].bits;
    }
    if (draw_chance(move, 25)) length -= 1 + draw_index(move->random, 4);
    append_ladder(move, 1, length, required);
}

/* Removes long entries, and grows others from the top of the scalar. */
static void rebuild_prefixes(const Move *move) {
    SlotSet removed = 0;
    int choice = draw_index(move->random, 100);
    if (choice < 50) {
        removed = select_long_entries(move, get_entry_bits(move, draw_member(move)));
        remove_entries(move, removed);
        if (draw_chance(move, 30)) append_sum(move, ~removed, NO_SLOT, 2);
        extend_prefix(move, 1 + draw_index(move->random, 14));
    } else if (choice < 70) {
        /* Exchanges one rung of the ladder. */
        removed = choose_removal(move);
        if (!removed) return;
        int length = get_entry_bits(move, __builtin_ctzll(removed));
        for (int tries = 3;
             tries-- && !append_prefix(move, 2 + draw_index(move->random, 2 * length));)
            continue;
        remove_entries(move, removed);
    } else {
        if (draw_chance(move, 50)) remove_entries(move, choose_removal(move));
        extend_prefix(move, 1 + draw_index(move->random, 3));
    }
}

void propose_neighbour(Neighbourhood *neighbourhood, const Solution *current, Sequence *next) {
    Move move = {neighbourhood, &neighbourhood->random, neighbourhood->store->values, current,
                 next};
    *next = current->sequence;
    if (!draw_chance(&move, neighbourhood->long_move_percent)) {
        change_short_entries(&move);
        return;
    }
    if (neighbourhood->leading_run > 12 && draw_chance(&move, 40))
        rebuild_ladder(&move, neighbourhood->leading_run);
    else if (draw_chance(&move, 20))
        merge_some_terms(&move);
    else
        rebuild_prefixes(&move);
    if (draw_chance(&move, 20)) {
        if (draw_chance(&move, 50)) append_sum(&move, ~(SlotSet)0, NO_SLOT, 8);
        SlotSet removed = choose_removal(&move) & next->members;
        if (removed) remove_entries(&move, removed);
    }
}
