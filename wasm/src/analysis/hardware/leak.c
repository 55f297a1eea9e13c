#include "analysis/hardware/leak.h"

#include <string.h>

#include "analysis/hardware/options.h"
#include "methods/recoder.h"
#include "support/arena.h"
#include "support/budget.h"

static constexpr int MAX_LEAKED_BITS = 28;
static constexpr int MAX_TRACE_TERMS = 20;

typedef struct {
    Context *context;
    Recoder *recoder;
    const Chain *observed;
    CandidateSet found;
} Search;

static bool has_same_trace(Search *search, int64_t value) {
    Integer k;
    integer_set(&k, value);
    ArenaCheckpoint checkpoint = arena_save(search->context);
    Chain chain = recode(search->context, search->recoder, &k, nullptr);
    bool same = chain.length == search->observed->length;
    for (int i = 0; same && i < chain.length; i++)
        same = !memcmp(chain.terms[i].exponent, search->observed->terms[i].exponent,
                       sizeof chain.terms->exponent);
    arena_restore(search->context, checkpoint);
    return same;
}

/* Undoes the recoding from the top. `residual` is what the register held when the digit of `term`
 * was chosen, and the unit chooses a digit only when no base divides the register. */
static void invert_recoding(Search *search, int term, int64_t residual) {
    const Bases *bases = &search->recoder->cost_table->class.bases;
    const Term *terms = search->observed->terms;
    bool last = term + 1 == search->observed->length;
    budget_charge(search->context, 50);
    for (int b = 0; b < bases->count; b++)
        if (residual % bases->value[b].integer == 0 || (term && residual == 1)) return;
    for (int b = 0; b < bases->count; b++)
        for (int e = last ? 0 : terms[term + 1].exponent[b]; e < terms[term].exponent[b]; e++)
            residual *= bases->value[b].integer;
    if (!last) {
        invert_recoding(search, term + 1, residual - 1);
        invert_recoding(search, term + 1, residual + 1);
        return;
    }
    if (recoder_get_selection(search->recoder) != SELECT_RANDOM &&
        !has_same_trace(search, residual))
        return;
    CandidateSet *found = &search->found;
    if (found->count == found->capacity)
        found->values =
            arena_grow(search->context, found->values, &found->capacity, sizeof residual);
    found->values[found->count++] = residual;
}

/* Returns the members of `a` that are in `b`. */
static CandidateSet intersect_candidates(Context *context, const CandidateSet *a,
                                         const CandidateSet *b) {
    CandidateSet common = {ALLOCATE(context, int64_t, a->count), 0, a->count};
    for (int i = 0, j = 0; i < a->count; i++) {
        while (j < b->count && b->values[j] < a->values[i]) j++;
        if (j < b->count && b->values[j] == a->values[i])
            common.values[common.count++] = a->values[i];
    }
    return common;
}

static void record_trace(Context *context, Observation *observation, const Chain *chain,
                         Bases bases) {
    int length = chain->length;
    for (int b = 0; b < bases.count; b++) length += chain->terms[0].exponent[b];
    Operation *operation = observation->trace = ALLOCATE(context, Operation, length);
    observation->trace_length = length;
    Term reached = {};
    for (int i = chain->length; i--; *operation++ = OP_ADD)
        for (int b = 0; b < bases.count; b++)
            for (; reached.exponent[b] < chain->terms[i].exponent[b]; reached.exponent[b]++)
                *operation++ = get_multiplication(bases.value[b], FORM_PLAIN);
}

const Observation *observe_runs(Context *context, Recoder *recoder, const Integer *k,
                                int run_count) {
    if (k->negative || !k->size || integer_bits(k) > MAX_LEAKED_BITS)
        throw_limit_exceeded(context, "scalars[0]",
                             "every choice of signs is tried, so give a scalar from 1 to 2^%d - 1",
                             MAX_LEAKED_BITS);
    Observation *observations = ALLOCATE(context, Observation, run_count);
    int64_t first_seed = recoder_get_seed(recoder);
    for (int i = 0; i < run_count; i++) {
        recoder_set_seed(recoder, first_seed + i);
        Chain chain = recode(context, recoder, k, nullptr);
        if (chain.length > MAX_TRACE_TERMS)
            throw_limit_exceeded(context, "scalars[0]",
                                 "its trace has %d additions, and up to %d would fit", chain.length,
                                 MAX_TRACE_TERMS);
        Search search = {context, recoder, &chain};
        invert_recoding(&search, 0, 1);
        observations[i] = (Observation){
            first_seed + i, .fitting_count = search.found.count,
            .remaining =
                i ? intersect_candidates(context, &observations[i - 1].remaining, &search.found)
                  : search.found};
        record_trace(context, &observations[i], &chain, recoder->cost_table->class.bases);
    }
    return observations;
}
