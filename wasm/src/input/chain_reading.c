#include "input/chain_reading.h"

#include <stdlib.h>
#include <string.h>

#include "methods/koblitz/ladder.h"
#include "methods/koblitz/tau_window.h"
#include "support/budget.h"

/* With more choices of digits than this, only the first term's are all tried. */
constexpr int MAX_EXHAUSTIVE_CHOICES = 128;
/* A table with a larger digit takes long to plan exactly, so readings are ranked by an estimate. */
constexpr int MAX_PLANNED_DIGIT = 127;
constexpr int MAX_JOINT_DIGITS = 128;

typedef enum { ORDER_WRITTEN, ORDER_BY_POWER, ORDER_BY_SMOOTH_PART, ORDER_COUNT } Order;

/* A reading with a lower penalty wins at any cost. */
typedef enum {
    PENALTY_NONE,
    PENALTY_UNSUGGESTED_TABLE, /* 2^2*3 + 1 has a tripling, however cheap a table is */
    PENALTY_EVEN_DIGIT,        /* 32 - 1 has doublings */
    PENALTY_NO_READING
} Penalty;

typedef struct {
    Chain chain;
    ChainClass class;
    Pairing pairing;
    Penalty penalty;
    Price total;
} Reading;

typedef struct {
    Context *context;
    const Result *result;
    const ChainDraft *draft;
    const ChainRules *rules;
    bool has_odd_options, has_one_pairing;
    Evaluation evaluation;
    const DraftTerm **order;
    Term *in_digit; /* in the order of `order`: the least exponents that move into each digit */
    Reading current, best;
    bool has_error;
    Error error; /* of the first reading that could not be priced */
} Search;

typedef struct {
    int primary, secondary, index;
} SortKey;

static int compare_keys(const void *left, const void *right) {
    const SortKey *a = left, *b = right;
    if (a->primary != b->primary) return b->primary - a->primary;
    return a->secondary != b->secondary ? b->secondary - a->secondary : a->index - b->index;
}

/* Sets search->order, and returns whether that changed it. Ties keep the written order. */
static bool sort_terms(Search *search, Order order) {
    const ChainDraft *draft = search->draft;
    SortKey *keys = ALLOCATE(search->context, SortKey, draft->length);
    for (int i = 0; i < draft->length; i++) {
        const DraftTerm *term = &draft->terms[i];
        int degree = term->optional[0], optional_degree = 0;
        for (int b = 0; b < MAX_BASES; b++) degree += term->term.exponent[b];
        for (int b = 1; b < MAX_BASES; b++) optional_degree += term->optional[b];
        keys[i] = order == ORDER_BY_POWER         ? (SortKey){degree, optional_degree, i}
                  : order == ORDER_BY_SMOOTH_PART ? (SortKey){degree + optional_degree, 0, i}
                                                  : (SortKey){0, 0, i};
    }
    if (draft->length && order != ORDER_WRITTEN)
        qsort(keys, (size_t)draft->length, sizeof *keys, compare_keys);
    bool has_changed = order == ORDER_WRITTEN;
    for (int i = 0; i < draft->length; i++) {
        has_changed |= search->order[i] != &draft->terms[keys[i].index];
        search->order[i] = &draft->terms[keys[i].index];
    }
    return has_changed;
}

/* Sets *out to the reading of `draft` that has the largest exponents within those of `above`, which
 * may be nullptr, and at least `in_digit` in its digit. Returns false if there is none. */
static bool resolve_term(Term *out, const DraftTerm *draft, const Term *above,
                         const Term *in_digit) {
    *out = draft->term;
    int s = !out->digit[0], digit = out->digit[s];
    for (int b = 0; b < MAX_BASES; b++) {
        int power = draft->optional[b] - in_digit->exponent[b];
        if (above) power = MIN(power, above->exponent[b] - out->exponent[b]);
        if (power < 0) return false;
        out->exponent[b] += power;
        for (int i = power; i < draft->optional[b]; i++) {
            digit *= PRIME_BASES[b];
            if (abs(digit) > MAX_DIGIT) return false;
        }
    }
    out->digit[s] = (int16_t)digit;
    return true;
}

/* Sets the terms of search->current, and returns whether they form a chain. */
static bool build_terms(Search *search) {
    Chain *chain = &search->current.chain;
    bool is_joint = search->current.pairing == PAIRING_JOINT;
    bool must_nest = search->evaluation < EVALUATION_LADDER;
    chain->length = 0;
    budget_charge(search->context, 100.0 * search->draft->length);
    for (int i = 0; i < search->draft->length; i++) {
        Term term, *above = i ? &chain->terms[chain->length - 1] : nullptr;
        if (!resolve_term(&term, search->order[i], must_nest ? above : nullptr,
                          &search->in_digit[i]))
            return false;
        int s = !term.digit[0];
        if (is_joint && above && search->order[i]->may_merge && !above->digit[s] &&
            !memcmp(above->exponent, term.exponent, sizeof term.exponent)) {
            above->digit[s] = term.digit[s];
            continue;
        }
        chain->terms[chain->length++] = term;
        if (is_joint || !term.digit[0] || !term.digit[1]) continue;
        chain->terms[chain->length - 1].digit[1] = term.digit[0] = 0;
        chain->terms[chain->length++] = term;
    }
    return true;
}

/* Keeps the bases that occur, or base 2 if none does. */
static void drop_unused_bases(Bases *bases, Chain *chain) {
    int kept = 0;
    for (int b = 0; b < bases->count; b++) {
        bool occurs = false;
        for (int i = 0; i < chain->length; i++) {
            Term *term = &chain->terms[i];
            uint16_t exponent = term->exponent[b];
            term->exponent[b] = 0;
            term->exponent[kept] = exponent;
            occurs |= exponent != 0;
        }
        if (occurs) bases->value[kept++] = bases->value[b];
    }
    if (!kept) bases->value[kept++] = (Base){2};
    bases->count = kept;
}

static DigitSet collect_digits(Context *context, const Chain *chain) {
    int count = MAX_SCALARS * chain->length, *magnitudes = ALLOCATE(context, int, count);
    for (int i = 0; i < count; i++)
        magnitudes[i] = abs(chain->terms[i / MAX_SCALARS].digit[i % MAX_SCALARS]);
    return digits_create(context, magnitudes, count);
}

/* Sets the class and the penalty of search->current from its terms. */
static void classify_reading(Search *search) {
    Reading *reading = &search->current;
    const Scalars *scalars = search->result->scalars;
    DigitSet used = collect_digits(search->context, &reading->chain);
    bool is_stated = search->rules->digits.count;
    reading->class = (ChainClass){scalars->count, search->draft->bases,
                                  is_stated ? search->rules->digits : used, search->evaluation};
    if (search->evaluation == EVALUATION_HORNER && reading->pairing > PAIRING_JOINT)
        reading->class.evaluation = EVALUATION_INTERLEAVED;
    if (bases_are_integers(&reading->class.bases))
        drop_unused_bases(&reading->class.bases, &reading->chain);
    reading->chain.needs_no_table = true;
    for (int s = 0; s < scalars->count; s++)
        reading->chain.needs_no_table &= integer_bits(&scalars->value[s]) <= 1;
    reading->penalty = used.count > 1 && !search->draft->suggests_digits ? PENALTY_UNSUGGESTED_TABLE
                                                                         : PENALTY_NONE;
    for (int i = 0; i < used.count; i++)
        if (used.value[i] % 2 == 0) reading->penalty = PENALTY_EVEN_DIGIT;
}

static const CostTable *create_cost_table(const Search *search, const Reading *reading,
                                          bool use_heuristic) {
    Context *context = search->context;
    const ChainClass *class = &reading->class;
    if (reading->pairing == PAIRING_JOINT && class->digits.count > MAX_JOINT_DIGITS)
        throw_limit_exceeded_at(context, search->draft->location,
                                "a joint table may have %d digits at most", MAX_JOINT_DIGITS);
    CostStrategy strategy = {.use_heuristic = use_heuristic};
    if (!bases_are_integers(&class->bases)) {
        strategy = tau_window_rules;
        for (int i = 0; i < reading->chain.length; i++)
            strategy.first_base_only &= !reading->chain.terms[i].exponent[TAU_BAR];
    }
    if (class->evaluation == EVALUATION_LADDER) {
        budget_charge(context, (double)reading->chain.length * reading->chain.length);
        strategy.evaluate =
            reading->pairing == PAIRING_SEPARATE ? evaluate_separate_ladders : evaluate_one_ladder;
        strategy.separate_tables = reading->pairing != PAIRING_JOINT;
    }
    const CostTable *cost_table =
        cost_table_create(context, search->result->config, class, &strategy);
    budget_charge(context, 2000 + 200.0 * class_count_stored_points(&cost_table->class) +
                               digits_get_max(class->digits));
    return cost_table;
}

static void price_current(Context *context, void *data) {
    Search *search = data;
    Reading *reading = &search->current;
    ArenaCheckpoint checkpoint = arena_save(context);
    const CostTable *cost_table = create_cost_table(
        search, reading, digits_get_max(reading->class.digits) > MAX_PLANNED_DIGIT);
    reading->total =
        cost_table->table_count ? chain_compute_cost(context, cost_table, &reading->chain) : 0;
    arena_restore(context, checkpoint);
}

static bool is_better(const Reading *a, const Reading *b) {
    if (a->penalty != b->penalty) return a->penalty < b->penalty;
    return a->total != b->total ? a->total < b->total
                                : a->class.digits.count < b->class.digits.count;
}

static void try_reading(Search *search) {
    if (!build_terms(search)) return;
    ArenaCheckpoint checkpoint = arena_save(search->context);
    classify_reading(search);
    Error error;
    bool has_rivals = search->has_odd_options || !search->has_one_pairing ||
                      search->current.penalty == PENALTY_EVEN_DIGIT;
    if (search->current.penalty > search->best.penalty) {
        /* It cannot win, so it needs no price. */
    } else if (has_rivals && !try_call(search->context, &error, price_current, search)) {
        if (!search->has_error) search->error = error;
        search->has_error = true;
    } else if (is_better(&search->current, &search->best)) {
        Chain spare = search->best.chain;
        search->best = search->current;
        search->current.chain = spare;
        return;
    }
    arena_restore(search->context, checkpoint);
}

static void try_pairings(Search *search) {
    Pairing first = search->rules->pairing, last = first;
    if (search->result->scalars->count == 1) {
        first = last = PAIRING_ANY;
    } else if (first == PAIRING_ANY) {
        first = PAIRING_JOINT;
        last = search->evaluation == EVALUATION_LADDER ? PAIRING_SEPARATE : PAIRING_INTERLEAVED;
    }
    for (int pairing = (int)last; pairing >= (int)first; pairing--) {
        search->current.pairing = pairing;
        try_reading(search);
    }
}

/* Steps search->in_digit through the odd optional factors of the first `term_count` terms, like an
 * odometer. Returns false once it is back at zero. */
static bool advance_choice(Search *search, int term_count) {
    for (int i = 0; i < term_count; i++)
        for (int b = 1; b < MAX_BASES; b++) {
            uint16_t *count = &search->in_digit[i].exponent[b];
            if (++*count <= MIN(search->order[i]->optional[b], MAX_WIDTH)) return true;
            *count = 0;
        }
    return false;
}

static void try_digit_choices(Search *search) {
    int length = search->draft->length, choice_count = 1;
    for (int i = 0; i < length; i++)
        for (int b = 1; b < MAX_BASES && choice_count <= MAX_EXHAUSTIVE_CHOICES; b++)
            choice_count *= 1 + search->order[i]->optional[b];
    bool is_exhaustive = choice_count <= MAX_EXHAUSTIVE_CHOICES;
    search->in_digit = ALLOCATE_ZEROED(search->context, Term, length);
    do try_pairings(search);
    while (advance_choice(search, is_exhaustive ? length : 1));
    if (is_exhaustive) return;
    for (int i = 0; i < length; i++) /* every odd factor in its digit */
        for (int b = 1; b < MAX_BASES; b++)
            search->in_digit[i].exponent[b] = search->order[i]->optional[b];
    try_pairings(search);
}

static void try_orders(Search *search, Evaluation evaluation) {
    search->evaluation = evaluation;
    int order_count = evaluation < EVALUATION_LADDER ? ORDER_COUNT : 1;
    for (int order = 0; order < order_count; order++) {
        if (sort_terms(search, order)) try_digit_choices(search);
        if (!search->has_odd_options && search->best.penalty < PENALTY_EVEN_DIGIT) return;
    }
}

void chain_draft_price(Context *context, Result *result, const ChainDraft *draft,
                       const ChainRules *rules) {
    Search search = {context, result, draft, rules, .best.penalty = PENALTY_NO_READING};
    search.has_one_pairing = rules->pairing || result->scalars->count == 1;
    for (int i = 0; i < draft->length; i++)
        for (int b = 1; b < MAX_BASES; b++)
            search.has_odd_options |= draft->terms[i].optional[b] != 0;
    search.order = ALLOCATE_ZEROED(context, const DraftTerm *, draft->length);
    chain_reserve(context, &search.current.chain, MAX_SCALARS * draft->length);
    chain_reserve(context, &search.best.chain, MAX_SCALARS * draft->length);
    try_orders(&search, rules->evaluation);
    bool needs_ladder = search.best.penalty == PENALTY_NO_READING && !search.has_error &&
                        !bases_are_integers(&draft->bases) && !rules->evaluation;
    if (needs_ladder) try_orders(&search, EVALUATION_LADDER);
    if (search.best.penalty == PENALTY_NO_READING) {
        if (search.has_error) throw_error(context, &search.error);
        throw_invalid_at(context, draft->location,
                         "these terms add up but form no chain, so they have no price: from each "
                         "term to the next, no exponent may grow");
    }
    result->chain = search.best.chain;
    result_price(context, result, create_cost_table(&search, &search.best, false));
}
