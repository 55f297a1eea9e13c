#include "methods/best/class_search.h"

#include "methods/search/optimum.h"
#include "support/error.h"
#include "support/random.h"

/* Bit d stands for the digit d, and bit i of a BaseMask for BASE_VALUES[i]. */
typedef uint64_t DigitMask;
typedef unsigned BaseMask;

static constexpr int BASE_VALUES[MAX_BASES] = {2, 3, 5, 7, 11};
constexpr BaseMask BASE_TWO = 1;
constexpr DigitMask DIGIT_ONE = 2;
constexpr int LARGEST_DIGIT = 63;
constexpr int MAX_TRIALS = 4096;
constexpr double SETUP_WORK = 120000; /* of a cost table and an optimizer */

/* The arguments of solve_class. */
typedef struct {
    BaseMask bases;
    DigitMask digits;
    bool is_exact;     /* false plans the table heuristically, and solves for one table only */
    Price proved_cost; /* unless zero, a chain of any other cost is no candidate */
} ClassChoice;

typedef struct {
    ClassChoice choice;
    Price cost;
    double pending_work; /* what it needs, if it was too expensive to solve so far */
    DigitMask used_digits;
} Trial;

struct ClassSearch {
    Ranking *ranking;
    BaseMask priced_bases, main_bases; /* the main ones are 2 and the next */
    Random random;
    /* Classes of three or more bases take far longer, so they save up work of their own. */
    double work_left[2];
    int call_count, trial_count;
    Trial trials[MAX_TRIALS];
};

/* Keeps the table that looks cheaper, at about one stored point added in seven bits. */
static void keep_one_table(CostTable *cost_table, int bits) {
    Table *tables = cost_table->tables;
    Price saving =
        cost_table->join[ADDEND_PROJECTIVE][1].extra - cost_table->join[ADDEND_AFFINE][1].extra;
    if (cost_table->table_count == 2 && tables[1].price - tables[0].price < saving * (bits / 7))
        tables[0] = tables[1];
    cost_table->table_count = 1;
}

static const Optimizer *create_optimizer(Context *context, const Instance *instance,
                                         const ClassChoice *choice) {
    int digits[LARGEST_DIGIT], count = 0;
    for (int digit = 1; digit <= LARGEST_DIGIT; digit++)
        if (choice->digits >> digit & 1) digits[count++] = digit;
    ChainClass class = {1, {}, digits_create(context, digits, count)};
    for (int i = 0; i < MAX_BASES; i++)
        if (choice->bases >> i & 1) class.bases.value[class.bases.count++] = (Base){BASE_VALUES[i]};
    CostTable *cost_table = ALLOCATE(context, CostTable, 1);
    *cost_table = *cost_table_create(context, instance->config, &class,
                                     &(CostStrategy){.use_heuristic = !choice->is_exact});
    if (!choice->is_exact) keep_one_table(cost_table, integer_bits(instance->scalar));
    return optimizer_create(context, cost_table);
}

static Candidate run_optimizer(Context *context, const Instance *instance,
                               const Optimizer *optimizer, bool is_exact, Observer *observer) {
    const CostTable *cost_table = optimizer->cost_table;
    Chain chain = {.needs_no_table = integer_bits(instance->scalar) == 1};
    optimize(context, optimizer, &chain, instance->scalar, observer);
    is_exact |= cost_table->class.digits.count == 1;
    return (Candidate){cost_table, chain, is_exact && !cost_table->strategy.evaluate,
                       "the search over classes"};
}

/* A trial in progress. A copy of it rebuilds the winner, by its choice alone. */
typedef struct {
    ClassChoice choice;
    Trial *trial; /* nullptr for a class that is solved whatever it takes */
    double *work_left;
} Attempt;

static Candidate solve_class(Context *context, const Instance *instance, const void *arguments,
                             Observer *observer) {
    const Attempt *attempt = arguments;
    const ClassChoice *choice = &attempt->choice;
    const Optimizer *optimizer = create_optimizer(context, instance, choice);
    Trial *trial =
        attempt->trial && attempt->trial->cost == PRICE_INFINITE ? attempt->trial : nullptr;
    ResourceEstimate needed =
        optimizer_estimate_resources(optimizer, integer_bits(instance->scalar));
    if (trial) {
        if (needed.bytes > MAX_CLASS_BYTES) return (Candidate){};
        if (needed.work > *attempt->work_left) {
            trial->pending_work = needed.work + SETUP_WORK;
            return (Candidate){};
        }
        *attempt->work_left -= needed.work;
    }
    Candidate candidate = run_optimizer(context, instance, optimizer, choice->is_exact, observer);
    for (int i = 0; trial && i < candidate.chain.length; i++)
        trial->used_digits |= (DigitMask)1 << abs(candidate.chain.terms[i].digit[0]);
    if (choice->proved_cost &&
        chain_compute_cost(context, candidate.cost_table, &candidate.chain) != choice->proved_cost)
        return (Candidate){};
    return candidate;
}

static Price offer_class(Context *context, ClassSearch *search, Attempt attempt) {
    return ranking_offer(context, search->ranking, solve_class, &attempt, sizeof attempt);
}

static Trial *find_trial(ClassSearch *search, BaseMask bases, DigitMask digits) {
    for (Trial *trial = search->trials; trial < search->trials + search->trial_count; trial++)
        if (trial->choice.digits == digits && trial->choice.bases == bases) return trial;
    return nullptr;
}

/* Returns the cost of a class; PRICE_INFINITE if it has none, or is too expensive to solve yet. */
static Price try_class(Context *context, ClassSearch *search, BaseMask bases, DigitMask digits) {
    digits |= DIGIT_ONE;
    double *work_left = &search->work_left[__builtin_popcount(bases) > 2];
    Trial *trial = find_trial(search, bases, digits);
    if (trial && (!trial->pending_work || trial->pending_work > *work_left)) return trial->cost;
    if (*work_left < SETUP_WORK || (!trial && search->trial_count == MAX_TRIALS))
        return PRICE_INFINITE;
    if (!trial) trial = &search->trials[search->trial_count++];
    *trial = (Trial){{bases, digits}, PRICE_INFINITE, 0, DIGIT_ONE};
    *work_left -= SETUP_WORK;
    trial->cost = offer_class(context, search, (Attempt){trial->choice, trial, work_left});
    if (trial->cost < PRICE_INFINITE && trial->used_digits != digits)
        try_class(context, search, bases, trial->used_digits);
    return trial->cost;
}

/* Returns the first `count` digits that no base divides, or with `has_helpers` also 2 and 4, which
 * a table of those builds anyway. */
static DigitMask get_first_digits(int count, bool skips_threes, bool has_helpers) {
    DigitMask digits = DIGIT_ONE;
    for (int digit = 2; count && digit <= LARGEST_DIGIT; digit++)
        if (digit % 2 ? !skips_threes || digit % 3 : has_helpers && digit <= 4) {
            digits |= (DigitMask)1 << digit;
            count--;
        }
    return digits;
}

/* Enlarges a digit set; stops after two consecutive sizes above 3 that do not reduce the cost. */
static void try_family(Context *context, ClassSearch *search, BaseMask bases, bool skips_threes,
                       bool has_helpers) {
    Price least = PRICE_INFINITE;
    for (int count = 0, failures = 0; failures < 2; count += 1 + count / 8) {
        Price cost =
            try_class(context, search, bases, get_first_digits(count, skips_threes, has_helpers));
        failures = cost < least ? 0 : failures + (count > 3 || cost == PRICE_INFINITE);
        least = MIN(least, cost);
    }
}

/* Returns the cheapest trial above `min_cost` with at most `max_points` stored points, whose bases
 * are among `bases` and number at most `max_base_count`; nullptr if there is none. */
static Trial *find_cheapest(ClassSearch *search, BaseMask bases, int max_base_count, int max_points,
                            Price min_cost) {
    Trial *best = nullptr;
    for (Trial *trial = search->trials; trial < search->trials + search->trial_count; trial++)
        if (trial->cost > min_cost && trial->cost < (best ? best->cost : PRICE_INFINITE) &&
            !(trial->choice.bases & ~bases) &&
            __builtin_popcount(trial->choice.bases) <= max_base_count &&
            __builtin_popcountll(trial->choice.digits) - 1 <= max_points)
            best = trial;
    return best;
}

/* Adds, removes or swaps digits at random, mostly in the cheapest set, and at times in the cheapest
 * one with fewer digits. */
static void try_neighbours(Context *context, ClassSearch *search, int max_base_count) {
    constexpr int max_stale_count = 100;
    for (int stale_count = 0;
         search->work_left[max_base_count > 2] > SETUP_WORK && stale_count < max_stale_count;) {
        uint64_t draw = random_next(&search->random);
        int max_points = draw % 4 ? LARGEST_DIGIT : 1 + (int)(draw >> 8 & 3);
        const Trial *parent = find_cheapest(search, ~0u, max_base_count, max_points, -1);
        if (!parent) return;
        DigitMask digits = parent->choice.digits;
        int reach = MIN(MAX(64 - __builtin_clzll(digits), 12) * 3 / 2, LARGEST_DIGIT);
        for (int change_count = 1 + (int)((draw >> 16) % 3); change_count > 0;) {
            draw = random_next(&search->random);
            int digit = 2 + (int)(draw % (uint64_t)(reach - 1));
            bool is_useful = digits >> digit & 1 || digit % 2 || digit <= 4 || draw >> 61 == 0;
            digits ^= (DigitMask)is_useful << digit;
            change_count -= is_useful;
        }
        int previous_count = search->trial_count;
        Price cost = try_class(context, search, parent->choice.bases, digits);
        if (cost == PRICE_INFINITE && search->trial_count > previous_count) return;
        stale_count = search->trial_count == previous_count ? stale_count + 1 : 0;
    }
}

/* More bases never cost more. Tries every set of `base_count` bases with no stored point, and if it
 * has the main bases, with the `digit_set_count` cheapest digit sets that were found with fewer. */
static void try_base_sets(Context *context, ClassSearch *search, int base_count,
                          int digit_set_count) {
    for (BaseMask bases = BASE_TWO; bases <= search->priced_bases; bases += 2) {
        if (bases & ~search->priced_bases || __builtin_popcount(bases) != base_count) continue;
        Price min_cost = -1;
        for (int i = 0; !(search->main_bases & ~bases) && i < digit_set_count; i++) {
            const Trial *parent =
                find_cheapest(search, bases, base_count - 1, LARGEST_DIGIT, min_cost);
            if (!parent) break;
            min_cost = parent->cost;
            try_class(context, search, bases, parent->choice.digits);
        }
        try_class(context, search, bases, DIGIT_ONE);
    }
}

ClassSearch *class_search_create(Context *context, Ranking *ranking) {
    const Model *model = ranking->instance.config->model;
    if (model->forbids_negation || !model->has[OP_DBL]) return nullptr;
    ClassSearch *search = ALLOCATE(context, ClassSearch, 1);
    search->ranking = ranking;
    search->random = random_stream(ranking->instance.seed, 1);
    search->work_left[0] = search->work_left[1] = 0;
    search->priced_bases = search->call_count = search->trial_count = 0;
    for (int i = 0; i < MAX_BASES; i++)
        if (model->has[get_multiplication((Base){BASE_VALUES[i]}, FORM_PLAIN)])
            search->priced_bases |= 1u << i;
    BaseMask odd_bases = search->priced_bases & ~BASE_TWO;
    search->main_bases = BASE_TWO | (odd_bases & -odd_bases);
    return search;
}

void class_search_run(Context *context, ClassSearch *search, double work) {
    BaseMask main_bases = search->main_bases;
    double wide_share = main_bases == search->priced_bases ? 0 : 0.6;
    search->work_left[0] += (1 - wide_share) * work;
    search->work_left[1] += wide_share * work;
    search->call_count++;

    /* A class that an earlier call solved is only looked up. */
    try_base_sets(context, search, 2, 0);
    try_class(context, search, main_bases, search->ranking->leading_digits);
    try_family(context, search, BASE_TWO, false, false);
    try_family(context, search, main_bases, false, false);
    try_family(context, search, main_bases, true, false);
    try_family(context, search, main_bases, true, true);
    try_neighbours(context, search, 2);
    for (int base_count = 3; base_count <= MAX_AXES; base_count++)
        try_base_sets(context, search, base_count, MIN(4 * search->call_count, 32));
    if (search->call_count % 4 == 2) try_neighbours(context, search, MAX_AXES);

    /* An exact table can take long to plan, so only a class that leads overall gets one. */
    Trial *best = find_cheapest(search, ~0u, MAX_AXES, LARGEST_DIGIT, -1);
    if (!best || best->choice.is_exact || best->cost > search->ranking->least_cost) return;
    best->choice.is_exact = true;
    offer_class(context, search, (Attempt){best->choice});
}

void class_search_prove_winner(Context *context, ClassSearch *search) {
    const Ranking *ranking = search->ranking;
    if (ranking->winner.build != solve_class || ranking->winner.is_exact) return;
    ClassChoice choice = ((const Attempt *)ranking->winner.arguments)->choice;
    choice.is_exact = true;
    choice.proved_cost = ranking->winner.cost;
    if (choice.proved_cost) offer_class(context, search, (Attempt){choice});
}

int class_search_count_solved(const ClassSearch *search) {
    int count = 0;
    for (int i = 0; i < search->trial_count; i++) count += search->trials[i].cost < PRICE_INFINITE;
    return count;
}
