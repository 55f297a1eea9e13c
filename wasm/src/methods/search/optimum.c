#include "methods/search/optimum.h"

#include "methods/search/grid.h"
#include "methods/search/grid_trace.h"
#include "support/arena.h"
#include "support/budget.h"

const Optimizer *optimizer_create(Context *context, const CostTable *cost_table) {
    Optimizer *optimizer = ALLOCATE_ZEROED(context, Optimizer, 1);
    optimizer->cost_table = cost_table;
    for (int t = 0; t < cost_table->table_count; t++)
        optimizer->problems[t] = problem_create(context, cost_table, &cost_table->tables[t]);
    if (cost_table->prepare_inputs)
        optimizer->divider = divider_create(context, cost_table->class.bases);
    return optimizer;
}

ResourceEstimate optimizer_estimate_resources(const Optimizer *optimizer, int bits) {
    ResourceEstimate total = {0};
    for (int t = 0; t < optimizer->cost_table->table_count; t++) {
        ResourceEstimate one = grid_effort(optimizer->problems[t], bits);
        total = (ResourceEstimate){total.work + one.work, MAX(total.bytes, one.bytes)};
    }
    return total;
}

/* A cheapest small chain meets no value twice, and the values over the largest digit grow. */
static int longest_chain(const Problem *problem, int bits) {
    return bits + shape_states(problem->shape) + 4 * MAX_WIDTH;
}

/* Solves one problem. The chain's memory outlasts the grid's. */
static bool solve(Context *context, const Problem *problem, Chain *chain, const Integer *scalars,
                  Observer *observer) {
    int bits = 0, index = 0;
    bool small = true;
    for (int s = problem->shape.scalar_count; s--;) {
        bits = MAX(bits, integer_bits(&scalars[s]));
        small &= bits < 31 && integer_to_small(&scalars[s]) < band_top(problem->shape);
        if (small) index = index * problem->small_side + (int)integer_to_small(&scalars[s]);
    }
    if (small) return append_small_chain(context, chain, problem, index, (Term){0});

    chain_reserve(context, chain, longest_chain(problem, bits));
    ArenaCheckpoint checkpoint = arena_save(context);
    Grid grid = grid_create(problem, bits);
    KERNEL_FOR(context, sweep)(context, &grid, chain, problem, scalars);
    if (observer) trace_grid(context, observer, &grid, problem);
    arena_restore(context, checkpoint);
    return grid.cost < PRICE_INFINITE;
}

/* The digit that makes one term of `k`, where `peeled` is k without its bases and the term has
 * these exponents; 0 if there is none. */
static int digit_for(const ChainClass *class, const Residual *peeled, const Term *term) {
    Limb digit = peeled->limb[0];
    for (int b = 0; b < class->bases.count; b++) {
        if (peeled->term.exponent[b] < term->exponent[b]) return 0;
        for (int e = term->exponent[b]; e < peeled->term.exponent[b] && digit <= MAX_DIGIT; e++)
            digit *= (Limb)class->bases.value[b].integer;
    }
    return digit <= MAX_DIGIT && digits_find(class->digits, (int)digit) >= 0 ? (int)digit : 0;
}

/* A chain that adds also pays to prepare P, which no step of the search accounts for. So the chains
 * of one term are tried on their own. */
static void try_single_terms(Context *context, const Optimizer *optimizer, Chain *chain,
                             const Integer *scalars) {
    const CostTable *cost_table = optimizer->cost_table;
    const ChainClass *class = &cost_table->class;
    Residual peeled[MAX_SCALARS];
    for (int s = 0; s < class->scalar_count; s++) {
        if (!scalars[s].size) continue;
        peeled[s] = residual_create(context, &scalars[s]);
        divider_reduce(optimizer->divider, &peeled[s], &peeled[s], 0);
        if (peeled[s].size > 1 || peeled[s].limb[0] > MAX_DIGIT) return;
    }
    int lead = !scalars[0].size;
    for (int d = 0; d < class->digits.count; d++) {
        Limb limbs[2] = {(Limb)class->digits.value[d]};
        Residual digit = {1, limbs};
        divider_reduce(optimizer->divider, &digit, &digit, 0);
        Term term = {0};
        bool fits = true;
        for (int b = 0; b < class->bases.count; b++)
            term.exponent[b] =
                (uint16_t)MAX(peeled[lead].term.exponent[b] - digit.term.exponent[b], 0);
        for (int s = 0; s < class->scalar_count; s++)
            if (scalars[s].size)
                fits &= (term.digit[s] = (int16_t)digit_for(class, &peeled[s], &term)) != 0;
        if (!fits || chain_compute_cost(context, cost_table, &(Chain){&term, 1, 1}) >=
                         chain_compute_cost(context, cost_table, chain))
            continue;
        chain->terms[0] = term;
        chain->length = 1;
    }
}

bool optimize(Context *context, const Optimizer *optimizer, Chain *chain, const Integer *scalars,
              Observer *observer) {
    const CostTable *cost_table = optimizer->cost_table;
    bool choice = cost_table->table_count == 2;
    if (observer) observer->kind = TRACE_GRID;
    if (!solve(context, optimizer->problems[0], chain, scalars, choice ? nullptr : observer))
        return false;
    if (choice) {
        Chain other = {.needs_no_table = chain->needs_no_table};
        solve(context, optimizer->problems[1], &other, scalars, nullptr);
        if (chain_compute_cost(context, cost_table, &other) <
            chain_compute_cost(context, cost_table, chain))
            *chain = other;
        if (observer) {
            bool second = chain_compile(context, cost_table, chain).table == &cost_table->tables[1];
            solve(context, optimizer->problems[second], &(Chain){0}, scalars, observer);
        }
    }
    if (optimizer->divider && chain->length > 1)
        try_single_terms(context, optimizer, chain, scalars);
    return true;
}

bool optimize_group(Context *context, const Optimizer *optimizer, Chain *chains,
                    const Integer *const *scalars, int count) {
    /* Fewer scalars leave too many lanes empty, and wider lanes than one scalar needs undo the
     * gain. */
    enum { FEWEST = 24 };
    const Problem *problem = optimizer->problems[0];
    int longest = 0, shortest = SCALAR_BITS;
    for (int i = 0; i < count; i++) {
        longest = MAX(longest, integer_bits(scalars[i]));
        shortest = MIN(shortest, integer_bits(scalars[i]));
    }
    int lane_bytes = group_lane_bytes(problem, longest);
    if (lane_bytes > MIN(grid_create(problem, longest).shape.lane_bytes, 4) || count < FEWEST ||
        longest > GROUP_MOST_BITS || shortest < 4 || longest - shortest > 32 ||
        !budget_has_capacity(context, (ResourceEstimate){0, 16 << 20}))
        return false;
    for (int i = 0; i < count; i++)
        chain_reserve(context, &chains[i], longest_chain(problem, longest));
    KERNEL_FOR(context, sweep_group)(context, lane_bytes, chains, problem, scalars, count);
    for (int i = 0; optimizer->divider && i < count; i++)
        try_single_terms(context, optimizer, &chains[i], scalars[i]);
    return true;
}
