/* Finds a Horner chain over the bases 2 and 3 whose digits are the entries of an addition sequence,
 * by a beam search from the least significant term. */
#ifndef METHODS_BEST_MAIN_CHAIN_H
#define METHODS_BEST_MAIN_CHAIN_H

#include "methods/best/sequence.h"

/* +-(entry << shift) * 2^twos * 3^threes. */
typedef struct {
    uint16_t twos, threes;
    uint8_t slot;
    bool is_negative;
    uint8_t shift;
} EntryTerm;

/* A table and the main chain over it. */
typedef struct {
    Sequence sequence;
    SlotSet digits;   /* the entries that the chain adds to its leading term */
    EntryTerm *terms; /* from the least significant; the last is the leading term */
    int term_count;
} Solution;

typedef struct MainChainSearch MainChainSearch;

/* For a positive `scalar`. Triplings are used if `prices` has them. */
MainChainSearch *main_chain_search_create(Context *context, const Integer *scalar,
                                          const StepPrices *prices, const EntryStore *store);
/* The capacity that Solution.terms needs. */
static inline int get_max_term_count(const Integer *scalar) { return integer_bits(scalar) + 2; }

typedef struct {
    int width;   /* about how many partial chains of each length are kept */
    int max_lag; /* the search gives up this many terms behind the reference */
    bool allows_tripling;
} BeamLimits;

constexpr int MAX_CARRY_BITS = 54;

/* Sets the chain of `solution` over its sequence. Returns false if it finds none. */
bool find_main_chain(MainChainSearch *search, Solution *solution, BeamLimits limits);
/* Removes the entries and doublings that the first `term_count` terms do not need. */
void solution_prune(Solution *solution, int term_count);
/* Returns the number of the leading entry's doublings that the table and the chain share. */
int count_shared_doublings(const Solution *solution);
/* Returns the chain's price, without the table's. */
Price main_chain_compute_cost(const Solution *solution, const StepPrices *prices);

/* Makes the last search, which found `solution`, the reference. From now on a digit may overlap the
 * following ones by `max_carry_bits`, but not the long terms of `solution`. */
void main_chain_set_reference(MainChainSearch *search, const Solution *solution,
                              int max_carry_bits);
/* Estimates how many bits the reference search would gain from a digit with these low bits. */
int main_chain_estimate_gain(const MainChainSearch *search, Limb odd);
/* Returns the work done since the last call, in the budget's units. */
int64_t main_chain_take_work(MainChainSearch *search);

#endif
