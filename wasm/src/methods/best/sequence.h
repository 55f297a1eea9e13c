/* An addition sequence: a free-form table in which each entry is computed from earlier ones. */
#ifndef METHODS_BEST_SEQUENCE_H
#define METHODS_BEST_SEQUENCE_H

#include <stdlib.h>

#include "arithmetic/integer.h"
#include "cost/model.h"

/* Entries are identified by a slot. Slot 0 holds 1, the input. */
constexpr int SLOT_COUNT = 64;
constexpr int NO_SLOT = -1;
/* Bit s stands for slot s. */
typedef uint64_t SlotSet;

/* A value of at most this many bits is handled in one machine word. */
constexpr int WORD_VALUE_BITS = 58;
/* Entries are indexed by their residues modulo 2^1 .. 2^INDEX_BITS and 3^1 .. 3^INDEX_THREES. */
constexpr int INDEX_BITS = 8;
constexpr int INDEX_THREES = 5;
constexpr int INDEX_MODULUS = 243;

/* The prices that guide the search. The final price comes from the cost table. */
typedef struct {
    bool has_negation, has_tripling;
    Price doubling, tripling;
    Price addition[2]; /* of the input, and of another entry */
} StepPrices;

typedef struct {
    StepPrices chain, table;
    Price digit; /* for each entry but the input that the main chain adds */
} SearchPrices;

typedef enum : uint8_t { RULE_SUM, RULE_DIFFERENCE, RULE_TRIPLE } RuleKind;

/* entry = (left << left_shift) +- (right << right_shift), or 3 * (left << left_shift), in which
 * case the right operand equals the left. */
typedef struct {
    RuleKind kind;
    uint8_t left, right;
    uint16_t left_shift, right_shift;
} Rule;

typedef struct {
    SlotSet members;
    int count;
    uint8_t order[SLOT_COUNT];      /* the members, each after its operands */
    Rule rules[SLOT_COUNT];         /* by slot */
    uint16_t doublings[SLOT_COUNT]; /* by slot: the largest shift that a rule applies to it */
} Sequence;

/* An entry's value is odd << zeros. No two members of a sequence have the same odd part. */
typedef struct {
    Limb low; /* of the odd part */
    int bits; /* of the odd part */
    int zeros;
    int residue; /* of the odd part, modulo INDEX_MODULUS */
} EntryValue;

/* The values in the slots, shared by a sequence and the neighbours proposed for it. */
typedef struct {
    EntryValue values[SLOT_COUNT];
    SlotSet by_twos[1 << INDEX_BITS];                   /* at get_residue_index */
    SlotSet by_threes[INDEX_THREES + 1][INDEX_MODULUS]; /* [b][r]: congruent to r modulo 3^b */
    bool indexes_threes;
    Integer odd_parts[SLOT_COUNT];
} EntryStore;

static inline SlotSet slot_bit(int slot) { return (SlotSet)1 << slot; }
/* Removes the lowest slot of a non-empty set and returns it. */
static inline int pop_slot(SlotSet *set) {
    int slot = __builtin_ctzll(*set);
    *set &= *set - 1;
    return slot;
}
/* The index of an odd `value` modulo 2^bits in a complete binary tree of residues. */
static inline unsigned get_residue_index(Limb value, int bits) {
    return (unsigned)((value & ((1u << bits) - 1)) | 1u << bits) >> 1;
}

/* Returns a store that holds the input. */
EntryStore *store_create(Context *context, bool indexes_threes);
/* Sets `value` to the entry in `slot`, shifted left. */
void store_get_value(const EntryStore *store, Integer *value, int slot, int shift);
/* Returns the slot among `slots` whose odd part is `odd`, or NO_SLOT. */
int store_find_word(const EntryStore *store, SlotSet slots, Limb odd);

/* Appends the entry that `rule` computes, in a slot outside `reserved`, and returns the slot. If a
 * member has the same odd part, returns that member. Returns NO_SLOT if no slot is free, or if the
 * value is not positive or has more than `max_bits` bits. */
int sequence_append(Sequence *sequence, EntryStore *store, SlotSet reserved, Rule rule,
                    int max_bits);
/* Finds the cheapest rule that computes the positive `value` from `operands`. Returns false if each
 * needs more than `max_new_doublings`. `rotation` breaks ties. */
bool sequence_find_rule(const Sequence *sequence, const EntryStore *store, const StepPrices *prices,
                        SlotSet operands, const Integer *value, int max_new_doublings,
                        unsigned rotation, Rule *rule);
/* Removes `slots`. An entry that loses an operand gets another rule, or is removed as well. */
void sequence_remove(Sequence *sequence, const EntryStore *store, const StepPrices *prices,
                     SlotSet slots, unsigned rotation);
/* Removes the entries that `outputs` do not depend on. */
void sequence_prune(Sequence *sequence, SlotSet outputs);

Price sequence_compute_cost(const Sequence *sequence, const StepPrices *prices);
/* Estimates the most entries besides the input that are live at once while `outputs` are built. */
int sequence_count_live_entries(const Sequence *sequence, SlotSet outputs);

#endif
