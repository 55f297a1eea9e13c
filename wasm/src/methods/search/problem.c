#include "methods/search/problem.h"

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

/* The digits of a step, signed and with zero, for one scalar or a pair. */
typedef struct {
    int16_t (*of)[MAX_SCALARS];
    int count;
} StepDigits;

static StepDigits step_digits(Context *context, const ChainClass *class) {
    int n = class->digits.count, reach = class->scalar_count == 2 ? n : 0;
    StepDigits digits = {
        arena_allocate(context, (size_t)(2 * n + 1), (size_t)(2 * reach + 1) * sizeof *digits.of)};
    for (int j = -reach; j <= reach; j++)
        for (int i = -n; i <= n; i++, digits.count++)
            for (int s = 0, at = i; s < MAX_SCALARS; s++, at = j) {
                int size = at ? class->digits.value[abs(at) - 1] : 0;
                digits.of[digits.count][s] = (int16_t)(at < 0 ? -size : size);
            }
    return digits;
}

static Addend addend_of(const Table *table, StepKind kind) {
    return kind == ADDS_STORED ? table->stored : ADDEND_AFFINE;
}

static void set_steps(Problem *problem, const CostTable *cost_table, const Table *table) {
    Shape *shape = &problem->shape;
    for (int base = 2; base <= 11; base++)
        for (int b = 0; b < cost_table->class.bases.count; b++) {
            if (cost_table->class.bases.value[b].integer != base) continue;
            Price *step = problem->step[shape->axes], *plain = &problem->plain[shape->axes];
            problem->position[shape->axes] = b;
            shape->base[shape->axes++] = base;
            *plain = step[ADDS_NOTHING] = cost_table->multiply[b];
            for (StepKind kind = ADDS_AFFINE; kind < STEP_KINDS; kind++) {
                step[kind] = step[0] + cost_table->join[addend_of(table, kind)][1 << b].extra;
                *plain = MIN(*plain, step[kind]);
            }
            shape->adding_saves |= *plain < step[ADDS_NOTHING];
            for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
                step[kind] -= *plain;
                problem->unit = price_gcd(problem->unit, step[kind]);
            }
        }
    problem->unit = MAX(problem->unit, 1);
    for (int axis = 0; axis < shape->axes; axis++)
        for (StepKind kind = 0; kind < STEP_KINDS; kind++)
            problem->step[axis][kind] /= problem->unit;
}

static void price_by_digit(Context *context, Problem *problem, StepDigits digits) {
    Shape shape = problem->shape;
    for (int axis = 0; axis < shape.axes; axis++) {
        int base = shape.base[axis], reach = digit_reach(shape, base);
        int middle = get_digit_index(shape, base, reach, shape.scalar_count == 2 ? reach : 0);
        Price *prices = ALLOCATE(context, Price, 2 * middle + 1) + middle;
        for (int i = -middle; i <= middle; i++) prices[i] = PRICE_INFINITE;
        for (int d = 0; d < digits.count; d++)
            prices[get_digit_index(shape, base, digits.of[d][0], digits.of[d][1])] =
                problem->step[axis][step_kind(digits.of[d][0], digits.of[d][1])];
        problem->by_digit[axis] = prices;
    }
}

static void list_sources(Context *context, Problem *problem, StepDigits digits) {
    Shape shape = problem->shape;
    int states = shape_states(shape),
        *start = ALLOCATE(context, int, shape.axes * states * STEP_KINDS + 1);
    int *sources = nullptr, capacity = 0;
    problem->source_start = start;
    for (int axis = 0; axis < shape.axes; axis++)
        for (int state = 0; state < states; state++)
            for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
                *start++ = problem->edges;
                for (int d = 0; d < digits.count; d++) {
                    const int16_t *digit = digits.of[d];
                    if (step_kind(digit[0], digit[1]) != kind) continue;
                    int place = source_place(shape, axis, state, digit[0], digit[1]);
                    if (place < 0) continue;
                    if (problem->edges == capacity)
                        sources = arena_grow(context, sources, &capacity, sizeof *sources);
                    sources[problem->edges++] = place;
                }
            }
    *start = problem->edges;
    problem->sources = sources;
}

static bool is_digit(const Problem *problem, int first, int second) {
    int largest = problem->shape.largest;
    return first + second && first <= largest && second <= largest && problem->allowed[first] &&
           problem->allowed[second];
}

typedef struct {
    const Problem *problem;
    const CostTable *cost_table;
    const Table *table;
    StepDigits digits;
    SmallChain *chains;
} SmallSearch;

/* Offers every step from one value. Returns whether that improved a value already passed. */
static bool step_from(const SmallSearch *search, int first, int second) {
    const Problem *problem = search->problem;
    int side = problem->small_side, from = first + second * side;
    bool leads = is_digit(problem, first, second), went_back = false;
    bool affine = leads && table_get_addend(search->table, first, second) == ADDEND_AFFINE;
    Price spent = leads ? 0 : search->chains[from].cost;
    for (int axis = 0; axis < problem->shape.axes && spent < PRICE_INFINITE; axis++) {
        int base = problem->shape.base[axis];
        if (base * MAX(first, second) - problem->shape.largest >= side) break;
        Price price[STEP_KINDS];
        for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
            Price opened = search->cost_table->open[problem->position[axis]] +
                           (kind ? search->cost_table->add[addend_of(search->table, kind)] : 0);
            price[kind] = step_price(problem, axis, kind);
            if (affine) price[kind] = MIN(price[kind], opened);
        }
        for (int d = 0; d < search->digits.count; d++) {
            const int16_t *digit = search->digits.of[d];
            int x = base * first + digit[0], y = base * second + digit[1], to = x + y * side;
            if (x < 0 || y < 0 || x >= side || y >= side || !to) continue;
            Price cost = spent + price[step_kind(digit[0], digit[1])];
            if (cost >= search->chains[to].cost) continue;
            search->chains[to] = (SmallChain){cost, from, {digit[0], digit[1]}, (uint8_t)axis};
            went_back |= to < from && !is_digit(problem, x, y);
        }
    }
    return went_back;
}

/* A value above the largest digit only grows, so these chains never leave the table. */
static void find_small_chains(Context *context, Problem *problem, SmallSearch search) {
    int side = problem->small_side, rows = problem->shape.scalar_count == 2 ? side : 1;
    problem->small = search.chains = ALLOCATE(context, SmallChain, side * rows);
    for (int i = 0; i < side * rows; i++) search.chains[i].cost = PRICE_INFINITE;
    for (bool again = true; again;) {
        again = false;
        budget_charge(context, 0);
        for (int second = 0; second < rows; second++)
            for (int first = 0; first < side; first++) again |= step_from(&search, first, second);
    }
}

const Problem *problem_create(Context *context, const CostTable *cost_table, const Table *table) {
    const ChainClass *class = &cost_table->class;
    Problem *problem = ALLOCATE_ZEROED(context, Problem, 1);
    problem->shape =
        (Shape){.scalar_count = class->scalar_count, .largest = digits_get_max(class->digits)};
    set_steps(problem, cost_table, table);
    problem->small_side = band_top(problem->shape) + problem->shape.largest;
    bool *allowed = ALLOCATE_ZEROED(context, bool, problem->shape.largest + 1);
    allowed[0] = true;
    for (int i = 0; i < class->digits.count; i++) allowed[class->digits.value[i]] = true;
    problem->allowed = allowed;

    double size = (double)problem->small_side * (2 * class->digits.count + 1);
    ResourceEstimate estimate_resources = {4 * (class->scalar_count == 2 ? size * size : size) *
                                           problem->shape.axes};
    estimate_resources.bytes = estimate_resources.work;
    if (!budget_has_capacity(context, estimate_resources))
        throw_limit_exceeded(context, "options.digits",
                             "an exact search over these digits is past the budget; "
                             "fewer or smaller digits would fit");
    budget_charge(context, estimate_resources.work);
    StepDigits digits = step_digits(context, class);
    price_by_digit(context, problem, digits);
    list_sources(context, problem, digits);
    find_small_chains(context, problem, (SmallSearch){problem, cost_table, table, digits});
    return problem;
}

bool append_small_chain(Context *context, Chain *chain, const Problem *problem, int index,
                        Term at) {
    int side = problem->small_side;
    assert(!chain->length);
    while (!is_digit(problem, index % side, index / side)) {
        const SmallChain *last = &problem->small[index];
        if (last->cost == PRICE_INFINITE) return false;
        at.digit[0] = last->digit[0];
        at.digit[1] = last->digit[1];
        if (at.digit[0] || at.digit[1]) chain_append(context, chain, at);
        at.exponent[problem->position[last->axis]]++;
        index = last->before;
    }
    at.digit[0] = (int16_t)(index % side);
    at.digit[1] = (int16_t)(index / side);
    chain_append(context, chain, at);
    chain_reverse(chain);
    return true;
}
