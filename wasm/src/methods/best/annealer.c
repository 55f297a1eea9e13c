#include "methods/best/annealer.h"

#include <string.h>

#include "ir/chain.h"
#include "methods/best/neighbour.h"
#include "support/arena.h"
#include "support/budget.h"

constexpr int SHORT_ENTRY_BITS = MAX_WIDTH - 1;
constexpr int NO_CAP = SLOT_COUNT + 1;
constexpr int NO_LAG_LIMIT = 1 << 20;
constexpr int BEAM_WIDTH = 24;
constexpr int SHORT_CARRY_BITS = 12;
/* In units of the price of an addition. */
constexpr double INITIAL_TEMPERATURE = 0.7;
constexpr double FINAL_TEMPERATURE = 0.22;
constexpr int WORK_PER_STEP = 1800;
constexpr int WORK_PER_ENTRY = 50;

/* Restrictions on the main chain. They help where the scalar has a structure, such as a long run of
 * zeros, that a greedy step would destroy. */
enum { MODE_NO_TRIPLING = 1, MODE_SHORT_CARRY = 2, MODE_COUNT = 4 };

typedef struct {
    Solution solution;
    Price cost;
    int temporary_count;
    bool is_changed; /* in the archive: not taken yet */
} ScoredSolution;

/* A round cools from a table of the input alone. Descents follow: each lowers the cap on
 * temporaries by one, and anneals briefly under it. */
typedef struct {
    int round, step, step_count;
    int cap;
} Schedule;

struct Annealer {
    SearchPrices prices;
    MainChainSearch *search;
    Neighbourhood neighbourhood;
    bool explores_caps;
    int max_entry_bits;
    Schedule schedule;
    unsigned mode;                /* of this round */
    int width;                    /* of the beam */
    Price mode_costs[MODE_COUNT]; /* the least in each mode */
    double work_left;
    ScoredSolution current, next;
    ScoredSolution archive[2][NO_CAP + 1]; /* by whether the entries are short, then temporaries */
    const ScoredSolution *best;
};

static bool has_short_entries(const Annealer *annealer, const Sequence *sequence) {
    const EntryValue *values = annealer->neighbourhood.store->values;
    for (SlotSet slots = sequence->members; slots;) {
        int slot = pop_slot(&slots);
        if (values[slot].bits + values[slot].zeros > SHORT_ENTRY_BITS) return false;
    }
    return true;
}

static void archive_solution(Annealer *annealer, const ScoredSolution *scored) {
    const Solution *solution = &scored->solution;
    ScoredSolution *kept =
        &annealer
             ->archive[has_short_entries(annealer, &solution->sequence)][scored->temporary_count];
    if (scored->cost >= kept->cost) return;
    EntryTerm *terms = kept->solution.terms;
    *kept = *scored;
    kept->solution.terms =
        memcpy(terms, solution->terms, (size_t)solution->term_count * sizeof *terms);
    kept->is_changed = true;
    if (kept->cost < annealer->best->cost) annealer->best = kept;
}

/* Finds the main chain of `next`, prunes its table, and prices both. */
static bool evaluate_next(Annealer *annealer, int max_lag) {
    ScoredSolution *next = &annealer->next;
    Solution *solution = &next->solution;
    if (!find_main_chain(
            annealer->search, solution,
            (BeamLimits){annealer->width, max_lag, !(annealer->mode & MODE_NO_TRIPLING)}))
        return false;
    SlotSet outputs = solution->digits | slot_bit(solution->terms[solution->term_count - 1].slot);
    int digit_count = __builtin_popcountll(solution->digits & ~slot_bit(0));
    solution_prune(solution, solution->term_count);
    next->cost = sequence_compute_cost(&solution->sequence, &annealer->prices.table) +
                 digit_count * annealer->prices.digit +
                 main_chain_compute_cost(solution, &annealer->prices.chain);
    int live_count = sequence_count_live_entries(&solution->sequence, outputs);
    next->temporary_count = MAX(live_count, digit_count + 1);
    annealer->mode_costs[annealer->mode] = MIN(annealer->mode_costs[annealer->mode], next->cost);
    archive_solution(annealer, next);
    return true;
}

/* Returns the terms of `solution` as a percentage of those that a random scalar needs. A low
 * density means a scalar with structure, for which long entries matter more than a wide beam. */
static int get_density(const Annealer *annealer, const Solution *solution) {
    constexpr int bits_per_term = 7;
    int bits = integer_bits(annealer->neighbourhood.scalar);
    assert(bits > 0);
    return 100 * bits_per_term * solution->term_count / bits;
}

static void accept_next(Annealer *annealer) {
    ScoredSolution previous = annealer->current;
    annealer->current = annealer->next;
    annealer->next = previous;
    main_chain_set_reference(annealer->search, &annealer->current.solution,
                             annealer->mode & MODE_SHORT_CARRY ? SHORT_CARRY_BITS : MAX_CARRY_BITS);
    int density = get_density(annealer, &annealer->current.solution);
    annealer->neighbourhood.long_move_percent = MAX(70 - density * 7 / 10, 18);
    annealer->width = MAX(BEAM_WIDTH * MIN(density, 80) / 80, 4);
}

/* Rounds double in length up to a limit, which is low where restarts pay more than long rounds. */
static int get_round_length(const Annealer *annealer, int round) {
    assert(round >= 0);
    int density = round ? get_density(annealer, &annealer->best->solution) : 0;
    return MIN(600 << MIN(round, 8), density < 35 ? 1000 : 12000);
}

/* Two rounds in three take the mode that has done best; the others take the modes in turn. */
static unsigned choose_mode(const Annealer *annealer, int round) {
    unsigned best = 0, step = annealer->prices.chain.has_tripling ? 1 : MODE_SHORT_CARRY;
    if (round < 2) return round * (step & MODE_NO_TRIPLING);
    if (round % 3 == 0) return (1 + round / 3) * step % MODE_COUNT;
    for (unsigned mode = step; mode < MODE_COUNT; mode += step)
        if (annealer->mode_costs[mode] < annealer->mode_costs[best]) best = mode;
    return best;
}

static void start_round(Annealer *annealer, int round) {
    annealer->mode = choose_mode(annealer, round);
    annealer->width = 1;
    annealer->schedule = (Schedule){round, 0, get_round_length(annealer, round), NO_CAP};
    annealer->neighbourhood.max_entry_bits = annealer->max_entry_bits;
    annealer->next.solution.sequence = (Sequence){.members = slot_bit(0), .count = 1};
    if (evaluate_next(annealer, NO_LAG_LIMIT)) accept_next(annealer);
}

/* Starts the next descent, or after the last one the next round. Most later rounds have no
 * descents, and those of an odd round follow a shorter round with short entries only. */
static void advance_schedule(Annealer *annealer) {
    Schedule *schedule = &annealer->schedule;
    int round = schedule->round, cap = MIN(schedule->cap, annealer->current.temporary_count) - 1;
    if (!annealer->explores_caps || cap < 2 || (round > 3 && round % 8 > 1)) {
        start_round(annealer, round + 1);
        return;
    }
    int *max_entry_bits = &annealer->neighbourhood.max_entry_bits;
    if (schedule->cap == NO_CAP && round % 2 && *max_entry_bits > SHORT_ENTRY_BITS) {
        start_round(annealer, round);
        *max_entry_bits = SHORT_ENTRY_BITS;
        schedule->step_count /= 3;
        return;
    }
    if (schedule->cap == NO_CAP) schedule->step_count = schedule->step_count / (5 * cap) + 20;
    schedule->step = 0;
    schedule->cap = cap;
}

/* Draws the largest increase in cost that this step accepts: -temperature * ln(u) for a uniform u.
 * It uses only exactly rounded operations, so every host draws the same. */
static Price draw_tolerance(Annealer *annealer) {
    const Schedule *schedule = &annealer->schedule;
    double progress = (double)schedule->step / schedule->step_count;
    uint32_t draw = (uint32_t)random_next(&annealer->neighbourhood.random) | 1;
    int zeros = __builtin_clz(draw);
    double exponential = 0.693 * (zeros + 2 - (double)(draw << zeros) / 0x1p31);
    return (Price)((INITIAL_TEMPERATURE + (FINAL_TEMPERATURE - INITIAL_TEMPERATURE) * progress) *
                   exponential * (double)annealer->prices.chain.addition[1]);
}

static int count_excess(const Annealer *annealer, const ScoredSolution *scored) {
    return MAX(scored->temporary_count - annealer->schedule.cap, 0);
}

static void take_step(Annealer *annealer) {
    const ScoredSolution *current = &annealer->current, *next = &annealer->next;
    Sequence *sequence = &annealer->next.solution.sequence;
    propose_neighbour(&annealer->neighbourhood, &current->solution, sequence);
    if (sequence->members == current->solution.sequence.members) return;

    /* The search stops early if the chain falls behind by more than the table could save. */
    const SearchPrices *prices = &annealer->prices;
    Price tolerance = draw_tolerance(annealer);
    Price saving = sequence_compute_cost(&current->solution.sequence, &prices->table) -
                   sequence_compute_cost(sequence, &prices->table);
    Price slack = MAX(saving + tolerance, 0) / MAX(prices->chain.addition[1], 1);
    int excess = count_excess(annealer, current);
    int max_lag = excess ? NO_LAG_LIMIT : (int)MIN(slack + 1, NO_LAG_LIMIT);
    if (!evaluate_next(annealer, max_lag)) return;
    int next_excess = count_excess(annealer, next);
    if (next_excess < excess || (next_excess == excess && next->cost <= current->cost + tolerance))
        accept_next(annealer);
}

void annealer_run(Context *context, Annealer *annealer, double work) {
    Schedule *schedule = &annealer->schedule;
    for (annealer->work_left += work; annealer->work_left > 0;) {
        if (schedule->step % 256 == 0) budget_charge(context, 0);
        if (schedule->step++ == schedule->step_count) advance_schedule(annealer);
        take_step(annealer);
        annealer->work_left -= (double)main_chain_take_work(annealer->search) + WORK_PER_STEP +
                               WORK_PER_ENTRY * annealer->current.solution.sequence.count +
                               (double)annealer->neighbourhood.work;
        annealer->neighbourhood.work = 0;
    }
}

Annealer *annealer_create(Context *context, const Integer *scalar, const AnnealerConfig *config) {
    const SearchPrices *prices = &config->prices;
    Annealer *annealer = ALLOCATE_ZEROED(context, Annealer, 1);
    EntryStore *store = store_create(context, prices->chain.has_tripling);
    annealer->prices = *prices;
    annealer->search = main_chain_search_create(context, scalar, &prices->chain, store);
    annealer->neighbourhood = (Neighbourhood){scalar,
                                              &annealer->prices.table,
                                              store,
                                              annealer->search,
                                              random_stream(config->seed, 0),
                                              measure_run(scalar, integer_bits(scalar) - 1)};
    annealer->explores_caps = config->explores_caps;
    annealer->max_entry_bits = MIN(config->max_entry_bits, integer_bits(scalar) + 1);
    int capacity = get_max_term_count(scalar);
    annealer->current.solution.terms = ALLOCATE(context, EntryTerm, capacity);
    annealer->next.solution.terms = ALLOCATE(context, EntryTerm, capacity);
    for (int is_short = 0; is_short < 2; is_short++)
        for (int count = 0; count <= NO_CAP; count++)
            annealer->archive[is_short][count] = (ScoredSolution){
                {.terms = ALLOCATE(context, EntryTerm, capacity)}, .cost = PRICE_INFINITE};
    for (int mode = 0; mode < MODE_COUNT; mode++) annealer->mode_costs[mode] = PRICE_INFINITE;
    annealer->best = annealer->archive[0];
    start_round(annealer, 0);
    assert(annealer->best->cost < PRICE_INFINITE); /* the binary chain always exists */
    return annealer;
}

const Solution *annealer_take_improvement(Annealer *annealer) {
    for (int count = 0; count <= NO_CAP; count++)
        for (int is_short = 2; is_short--;) {
            ScoredSolution *kept = &annealer->archive[is_short][count];
            if (!kept->is_changed) continue;
            kept->is_changed = false;
            return &kept->solution;
        }
    return nullptr;
}

const Solution *annealer_get_best(const Annealer *annealer, Price *cost) {
    *cost = annealer->best->cost;
    return &annealer->best->solution;
}
