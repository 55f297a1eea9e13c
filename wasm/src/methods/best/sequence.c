#include "methods/best/sequence.h"

#include <string.h>

#include "support/arena.h"

/* Adds `slot` to the residue indexes, or removes it. */
static void toggle_index(EntryStore *store, int slot) {
    const EntryValue *value = &store->values[slot];
    if (!value->bits) return;
    for (int bits = 1; bits <= INDEX_BITS; bits++)
        store->by_twos[get_residue_index(value->low, bits)] ^= slot_bit(slot);
    for (int threes = 1, modulus = 3; store->indexes_threes && threes <= INDEX_THREES;
         threes++, modulus *= 3)
        for (int residue = value->residue % modulus; residue < INDEX_MODULUS; residue += modulus)
            store->by_threes[threes][residue] ^= slot_bit(slot);
}

static void set_value(EntryStore *store, int slot, const Integer *odd, int zeros) {
    Integer quotient;
    toggle_index(store, slot);
    integer_copy(&store->odd_parts[slot], odd);
    store->values[slot] = (EntryValue){
        odd->limb[0], integer_bits(odd), zeros,
        store->indexes_threes ? (int)integer_divide_small(&quotient, odd, INDEX_MODULUS) : 0};
    toggle_index(store, slot);
}

EntryStore *store_create(Context *context, bool indexes_threes) {
    EntryStore *store = ALLOCATE(context, EntryStore, 1);
    memset(store, 0, offsetof(EntryStore, odd_parts));
    store->indexes_threes = indexes_threes;
    Integer one;
    integer_set(&one, 1);
    set_value(store, 0, &one, 0);
    return store;
}

void store_get_value(const EntryStore *store, Integer *value, int slot, int shift) {
    integer_shift_left(value, &store->odd_parts[slot], store->values[slot].zeros + shift);
}

/* Divides a non-zero `value` by its largest power of two, and returns the exponent. */
static int remove_twos(Integer *value) {
    int zeros = integer_trailing_zeros(value);
    if (zeros) integer_shift_right(value, value, zeros);
    return zeros;
}

static void apply_rule(const EntryStore *store, Integer *value, Rule rule) {
    Integer right;
    store_get_value(store, value, rule.left, rule.left_shift);
    store_get_value(store, &right, rule.right, rule.right_shift + (rule.kind == RULE_TRIPLE));
    (rule.kind == RULE_DIFFERENCE ? integer_subtract : integer_add)(value, value, &right);
}

int store_find_word(const EntryStore *store, SlotSet slots, Limb odd) {
    for (slots &= store->by_twos[get_residue_index(odd, INDEX_BITS)]; slots;) {
        int slot = pop_slot(&slots);
        if (store->values[slot].low == odd && store->values[slot].bits <= 64) return slot;
    }
    return NO_SLOT;
}

/* Returns the slot among `slots` whose odd part is the magnitude of `odd`, or NO_SLOT. */
static int find_odd_part(const EntryStore *store, SlotSet slots, const Integer *odd) {
    for (slots &= store->by_twos[get_residue_index(odd->limb[0], INDEX_BITS)]; slots;) {
        int slot = pop_slot(&slots);
        if (!integer_compare_magnitudes(&store->odd_parts[slot], odd)) return slot;
    }
    return NO_SLOT;
}

static void push_entry(Sequence *sequence, int slot) {
    Rule rule = sequence->rules[slot];
    uint16_t *doublings = sequence->doublings;
    sequence->order[sequence->count++] = (uint8_t)slot;
    sequence->members |= slot_bit(slot);
    doublings[slot] = 0;
    doublings[rule.left] = MAX(doublings[rule.left], rule.left_shift);
    doublings[rule.right] = MAX(doublings[rule.right], rule.right_shift);
}

int sequence_append(Sequence *sequence, EntryStore *store, SlotSet reserved, Rule rule,
                    int max_bits) {
    SlotSet free_slots = ~(sequence->members | reserved);
    Integer value;
    apply_rule(store, &value, rule);
    if (!value.size || value.negative || integer_bits(&value) > max_bits) return NO_SLOT;
    int zeros = remove_twos(&value), slot = find_odd_part(store, sequence->members, &value);
    if (slot != NO_SLOT || !free_slots) return slot;
    slot = pop_slot(&free_slots);
    set_value(store, slot, &value, zeros);
    sequence->rules[slot] = rule;
    push_entry(sequence, slot);
    return slot;
}

static Price get_rule_price(const StepPrices *prices, Rule rule) {
    if (rule.kind == RULE_TRIPLE) return prices->tripling;
    return prices->addition[(rule.left || rule.left_shift) && (rule.right || rule.right_shift)];
}

typedef struct {
    const Sequence *sequence;
    const EntryStore *store;
    const StepPrices *prices;
    SlotSet operands;
    int max_new_doublings;
    Rule rule;
    Price price;
} RuleSearch;

static void consider_rule(RuleSearch *search, Rule rule) {
    const uint16_t *doublings = search->sequence->doublings;
    int left = MAX(rule.left_shift - doublings[rule.left], 0);
    int right = MAX(rule.right_shift - doublings[rule.right], 0);
    int new_doublings = rule.left == rule.right ? MAX(left, right) : left + right;
    Price price = get_rule_price(search->prices, rule) + new_doublings * search->prices->doubling;
    if (new_doublings > search->max_new_doublings || price >= search->price) return;
    search->rule = rule;
    search->price = price;
}

/* Considers value = remainder + sign * (slot << shift), where the magnitude of the remainder is
 * the odd part of `other` shifted by `zeros`. */
static void consider_operands(RuleSearch *search, int slot, int shift, int sign, int other,
                              int zeros, bool is_negative) {
    if (other == NO_SLOT || zeros < search->store->values[other].zeros) return;
    int other_shift = zeros - search->store->values[other].zeros;
    if (!is_negative)
        consider_rule(
            search, (Rule){sign < 0 ? RULE_DIFFERENCE : RULE_SUM, other, slot, other_shift, shift});
    else if (search->prices->has_negation)
        consider_rule(search, (Rule){RULE_DIFFERENCE, slot, other, shift, other_shift});
}

static void try_operand(RuleSearch *search, const Integer *value, int slot, int shift, int sign) {
    const EntryStore *store = search->store;
    const EntryValue *entry = &store->values[slot];
    if (entry->bits + entry->zeros + shift <= WORD_VALUE_BITS &&
        integer_bits(value) <= WORD_VALUE_BITS) {
        int64_t rest =
            integer_to_small(value) - sign * (int64_t)(entry->low << (entry->zeros + shift));
        if (!rest) return;
        int zeros = __builtin_ctzll((Limb)rest);
        int other = store_find_word(store, search->operands, (Limb)llabs(rest) >> zeros);
        consider_operands(search, slot, shift, sign, other, zeros, rest < 0);
        return;
    }
    Integer rest;
    store_get_value(store, &rest, slot, shift);
    (sign < 0 ? integer_add : integer_subtract)(&rest, value, &rest);
    if (!rest.size) return;
    int zeros = remove_twos(&rest);
    consider_operands(search, slot, shift, sign, find_odd_part(store, search->operands, &rest),
                      zeros, rest.negative);
}

static void try_tripling(RuleSearch *search, const Integer *value) {
    Integer third;
    if (integer_divide_small(&third, value, 3)) return;
    int zeros = remove_twos(&third), slot = find_odd_part(search->store, search->operands, &third);
    if (slot == NO_SLOT || zeros < search->store->values[slot].zeros) return;
    int shift = zeros - search->store->values[slot].zeros;
    consider_rule(search, (Rule){RULE_TRIPLE, slot, slot, shift, shift});
}

bool sequence_find_rule(const Sequence *sequence, const EntryStore *store, const StepPrices *prices,
                        SlotSet operands, const Integer *value, int max_new_doublings,
                        unsigned rotation, Rule *rule) {
    RuleSearch search = {sequence, store, prices, operands, max_new_doublings, {}, PRICE_INFINITE};
    int zeros = integer_trailing_zeros(value);
    if (prices->has_tripling) try_tripling(&search, value);
    for (int i = 0; i < sequence->count; i++) {
        int slot = sequence->order[(i + rotation % SLOT_COUNT) % sequence->count];
        if (!(operands & slot_bit(slot))) continue;
        /* One operand of a sum has at most as many trailing zeros as the sum. */
        int max_shift =
            MIN(zeros - store->values[slot].zeros, sequence->doublings[slot] + max_new_doublings);
        for (int shift = 0; shift <= max_shift; shift++) {
            try_operand(&search, value, slot, shift, 1);
            if (prices->has_negation) try_operand(&search, value, slot, shift, -1);
        }
    }
    *rule = search.rule;
    return search.price < PRICE_INFINITE;
}

/* Resets `sequence` to the input alone. Copies its other members but `excluded` to `pending`, and
 * returns their count. */
static int take_entries(Sequence *sequence, SlotSet excluded, uint8_t *pending) {
    int count = 0;
    for (int i = 1; i < sequence->count; i++) {
        pending[count] = sequence->order[i];
        count += !(excluded & slot_bit(pending[count]));
    }
    sequence->members = slot_bit(0);
    sequence->count = 1;
    sequence->doublings[0] = 0;
    return count;
}

static SlotSet get_operands(Rule rule) { return slot_bit(rule.left) | slot_bit(rule.right); }

void sequence_remove(Sequence *sequence, const EntryStore *store, const StepPrices *prices,
                     SlotSet slots, unsigned rotation) {
    /* A small entry is not worth a long run of new doublings. */
    constexpr int small_bits = 12;
    uint8_t pending[SLOT_COUNT];
    int count = take_entries(sequence, slots, pending);
    for (bool found_rule = true; count && found_rule;) {
        int remaining = 0;
        for (int i = 0; i < count; i++)
            if (get_operands(sequence->rules[pending[i]]) & ~sequence->members)
                pending[remaining++] = pending[i];
            else
                push_entry(sequence, pending[i]);
        found_rule = false;
        count = remaining;
        Integer value;
        for (int i = 0; i < count && !found_rule; i++) {
            int slot = pending[i], bits = store->values[slot].bits;
            Rule rule;
            store_get_value(store, &value, slot, 0);
            found_rule = sequence_find_rule(sequence, store, prices, sequence->members, &value,
                                            bits > small_bits ? bits : 1, rotation, &rule);
            if (found_rule) sequence->rules[slot] = rule;
        }
    }
}

void sequence_prune(Sequence *sequence, SlotSet outputs) {
    for (int i = sequence->count - 1; i > 0; i--)
        if (outputs & slot_bit(sequence->order[i]))
            outputs |= get_operands(sequence->rules[sequence->order[i]]);
    uint8_t kept[SLOT_COUNT];
    int count = take_entries(sequence, ~outputs, kept);
    for (int i = 0; i < count; i++) push_entry(sequence, kept[i]);
}

Price sequence_compute_cost(const Sequence *sequence, const StepPrices *prices) {
    Price total = sequence->doublings[0] * prices->doubling;
    for (int i = 1; i < sequence->count; i++) {
        int slot = sequence->order[i];
        total += get_rule_price(prices, sequence->rules[slot]) +
                 sequence->doublings[slot] * prices->doubling;
    }
    return total;
}

int sequence_count_live_entries(const Sequence *sequence, SlotSet outputs) {
    SlotSet live = outputs | slot_bit(0);
    int peak = __builtin_popcountll(live) - 1;
    for (int i = sequence->count - 1; i > 0; i--) {
        int slot = sequence->order[i];
        Rule rule = sequence->rules[slot];
        live &= ~slot_bit(slot);
        /* A shifted operand needs a register of its own if the unshifted one stays live. */
        bool needs_copy =
            (rule.left_shift && (live & slot_bit(rule.left) || rule.left == rule.right)) ||
            (rule.right_shift && live & slot_bit(rule.right));
        live |= get_operands(rule);
        peak = MAX(peak, __builtin_popcountll(live) - 1 + needs_copy);
    }
    return peak;
}
