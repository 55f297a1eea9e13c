/* The cheapest chain in tau and tau-bar with one term a cell. A state is a cell and one value of
 * each scalar there; its cost is that of the cheapest chain for those values with at least one
 * multiplication. The sweep runs from the tail back to the scalars, and keeps every state. */
#include "methods/koblitz/quotient_grid.h"
#include "support/arena.h"
#include "support/budget.h"

/* A cost is shifted up to hold its move, so that one minimum picks both. */
enum { MOVE_BASE = 1, MOVE_SECOND_SIDE = 2, MOVE_FIRST_SIDE = 4, MOVE_ENDS = 8, MOVES = 16 };
enum { CELL_STATES = CELL_VALUES * CELL_VALUES };
typedef int64_t Cost;
static const Cost UNREACHABLE = INT64_C(1) << 62;

/* By base, and by how many of the digits that follow the multiplication are not zero. */
typedef struct {
    Cost step[2][3];
    Cost opening[2][3]; /* of an affine leading point */
    bool joint_is_affine;
} Rates;

/* A cell of both grids, with its states' costs row by row. */
typedef struct {
    const Cell *x, *y;
    Cost *cost;
} GridState;

static Rates rates_of(const CostTable *cost_table, const Table *table) {
    Rates rates = {.joint_is_affine = table->stored == ADDEND_AFFINE};
    Price conversion = cost_table->converts ? cost_table->config->model->price[OP_CONVERSION] : 0;
    for (int base = 0; base < 2; base++)
        for (int digits = 0; digits < 3; digits++) {
            Price step = cost_table->multiply[base], opening = cost_table->open[base];
            if (digits) {
                Addend addend = table_get_addend(table, 1, digits - 1);
                step += cost_table->join[addend][1 << base].extra + conversion;
                opening = MIN(step, opening + cost_table->add[addend] + conversion);
            }
            rates.step[base][digits] = step * MOVES + base;
            rates.opening[base][digits] = opening * MOVES + base;
        }
    return rates;
}

static bool is_leading_term(const Node *x, const Node *y) {
    return x->digit != NOT_A_DIGIT && y->digit != NOT_A_DIGIT && (x->digit || y->digit);
}

/* Moves that go on from the next state. */
static void take_steps(const Rates *rates, GridState here, const GridState next[2]) {
    Cost *out = here.cost;
    const int columns = here.y->count;
    for (const Node *x = here.x->nodes; x < here.x->nodes + here.x->count; x++) {
        const Cost *row[2][2], *step[2];
        for (int base = 0; base < 2; base++) {
            for (int side = 0; side < 2; side++)
                row[base][side] = next[base].cost + x->next[base][side] * next[base].y->count;
            step[base] = rates->step[base] + node_is_odd(x, base);
        }
        for (const Node *y = here.y->nodes; y < here.y->nodes + columns; y++) {
            Cost best[2];
            for (int base = 0; base < 2; base++) {
                int less = y->next[base][0], more = y->next[base][1];
                Cost first = MIN(row[base][0][less], row[base][0][more] + MOVE_SECOND_SIDE);
                Cost second = MIN(row[base][1][less], row[base][1][more] + MOVE_SECOND_SIDE);
                best[base] = MIN(first, second + MOVE_FIRST_SIDE) + step[base][less != more];
            }
            *out++ = MIN(best[TAU], best[TAU_BAR]);
        }
    }
}

/* Moves whose next state is the leading term. */
static void take_openings(const Rates *rates, GridState here, GridState next, int base) {
    Cost *cost = here.cost;
    for (const Node *x = here.x->nodes; x < here.x->nodes + here.x->count; x++)
        for (const Node *y = here.y->nodes; y < here.y->nodes + here.y->count; y++, cost++)
            for (int sides = 0; sides < 4; sides++) {
                const Node *first = &next.x->nodes[x->next[base][sides / 2]];
                const Node *second = &next.y->nodes[y->next[base][sides % 2]];
                if (!is_leading_term(first, second)) continue;
                bool affine = !first->digit || !second->digit || rates->joint_is_affine;
                int digits = node_is_odd(x, base) + node_is_odd(y, base);
                Cost rate = (affine ? rates->opening : rates->step)[base][digits];
                *cost = MIN(*cost, rate + MOVE_SECOND_SIDE * sides + MOVE_ENDS);
            }
}

static int state_count(GridState place) { return place.x->count * place.y->count; }

static void solve(const Rates *rates, GridState here, const GridState next[2],
                  uint8_t *restrict moves) {
    take_steps(rates, here, next);
    for (int base = 0; base < 2; base++)
        if (next[base].x->has_digit && next[base].y->has_digit)
            take_openings(rates, here, next[base], base);
    for (int i = 0, count = state_count(here); i < count; i++) {
        moves[i] = here.cost[i] & (MOVES - 1);
        here.cost[i] &= -MOVES;
    }
}

/* The tail leads to itself, so it is relaxed until nothing improves. Only a strictly better cost
 * changes a move, or free steps could close a loop. */
static void solve_tail(const Rates *rates, GridState tail, uint8_t *moves) {
    Cost costs[CELL_STATES];
    uint8_t better_moves[CELL_STATES];
    for (int i = 0; i < state_count(tail); i++) tail.cost[i] = UNREACHABLE;
    for (bool improved = true; improved;) {
        improved = false;
        solve(rates, (GridState){tail.x, tail.y, costs}, (GridState[]){tail, tail}, better_moves);
        for (int i = 0; i < state_count(tail); i++)
            if (costs[i] < tail.cost[i])
                tail.cost[i] = costs[i], moves[i] = better_moves[i], improved = true;
    }
}

/* Returns each cell's best moves. */
static uint8_t **sweep(Context *context, const QuotientGrid grids[MAX_SCALARS],
                       const Rates *rates) {
    const int depth = grids->depth;
    uint8_t **moves = ALLOCATE(context, uint8_t *, cell_count(depth));
    GridState tail = {grids[0].cells, grids[1].cells, ALLOCATE(context, Cost, CELL_STATES)};
    solve_tail(rates, tail, moves[0] = ALLOCATE_ZEROED(context, uint8_t, CELL_STATES));
    GridState *row =
        ALLOCATE(context, GridState, depth + 1); /* up to a from row b + 1, beyond it from row b */
    Cost *costs[] = {ALLOCATE(context, Cost, depth * CELL_STATES),
                     ALLOCATE(context, Cost, depth * CELL_STATES)};
    for (int b = depth; b--;) {
        budget_charge(context, 0);
        Cost *room = costs[b % 2];
        row[depth - b] = row[depth - b - 1] = tail;
        for (int a = depth - b; a--;) {
            int index = cell_index(depth, a, b);
            GridState here = {&grids[0].cells[index], &grids[1].cells[index], room};
            moves[index] = ALLOCATE(context, uint8_t, state_count(here));
            solve(rates, here, (GridState[]){row[a + 1], row[a]}, moves[index]);
            row[a] = here;
            room += state_count(here);
        }
    }
    return moves;
}

/* A state on the way from the scalars to the leading term. */
typedef struct {
    const QuotientGrid *grids;
    Term term; /* its exponents are the cell */
    int index, place[MAX_SCALARS];
} Cursor;

static Cursor cursor_start(const QuotientGrid *grids) {
    return (Cursor){grids, .index = cell_index(grids->depth, 0, 0)};
}

static const Node *node_of(const Cursor *cursor, int s) {
    return &cursor->grids[s].cells[cursor->index].nodes[cursor->place[s]];
}

static void advance(Context *context, Cursor *cursor, Chain *chain, int move) {
    int base = move & MOVE_BASE;
    Term *term = &cursor->term;
    for (int s = 0; s < MAX_SCALARS; s++) {
        bool side = move & (s ? MOVE_SECOND_SIDE : MOVE_FIRST_SIDE);
        const Node *node = node_of(cursor, s);
        term->digit[s] = !node_is_odd(node, base) ? 0 : side ? -1 : 1;
        cursor->place[s] = node->next[base][side];
    }
    if (term->digit[0] || term->digit[1]) chain_append(context, chain, *term);
    term->exponent[base]++;
    cursor->index = cell_index(cursor->grids->depth, term->exponent[TAU], term->exponent[TAU_BAR]);
}

static void finish(Context *context, Cursor *cursor, Chain *chain) {
    for (int s = 0; s < MAX_SCALARS; s++) cursor->term.digit[s] = node_of(cursor, s)->digit;
    chain_append(context, chain, cursor->term);
    chain_reverse(chain);
}

static Chain follow(Context *context, const QuotientGrid *grids, uint8_t *const *moves) {
    Chain chain = {0};
    Cursor cursor = cursor_start(grids);
    for (int move = 0; !(move & MOVE_ENDS); advance(context, &cursor, &chain, move)) {
        int columns = grids[1].cells[cursor.index].count;
        move = moves[cursor.index][cursor.place[0] * columns + cursor.place[1]];
    }
    finish(context, &cursor, &chain);
    return chain;
}

/* Empty if there is none. The sweep cannot see that such a chain prepares no point. */
static Chain one_term_chain(Context *context, const QuotientGrid *grids) {
    Chain chain = {0};
    Cursor cursor = cursor_start(grids);
    for (int base = 0; base < 2; base++)
        while (!node_is_odd(node_of(&cursor, 0), base) && !node_is_odd(node_of(&cursor, 1), base))
            advance(context, &cursor, &chain, base);
    if (is_leading_term(node_of(&cursor, 0), node_of(&cursor, 1))) finish(context, &cursor, &chain);
    return chain;
}

static void prepare(Context *context, Recoder *recoder) {
    recoder->state = (void *)ring_of(context, &recoder->config->koblitz);
    recoder_set_class(context, recoder, KOBLITZ_BASES, digits_get_unit(), EVALUATION_HORNER,
                      nullptr);
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    int depth = MIN(recoder->config->koblitz.degree + 2, 2 * bits) + 5;
    double cells = cell_count(depth), states = recoder->scalar_count == 1 ? 10 : 90;
    int sweeps = recoder->cost_table->table_count;
    return (ResourceEstimate){20000 + cells * (100 * recoder->scalar_count + 3 * states * sweeps),
                              cells * (140 + (states + 8) * sweeps) + 8000.0 * depth * sweeps};
}

static void recode_cheapest(Context *context, Recoder *recoder, Chain *chain,
                            const Integer *scalars, Observer *observer) {
    (void)observer;
    Integer pair[MAX_SCALARS];
    integer_set(&pair[1], 0);
    for (int s = 0; s < recoder->scalar_count; s++) integer_copy(&pair[s], &scalars[s]);
    QuotientGrid grids[MAX_SCALARS];
    quotient_grids_make(context, grids, recoder->state, pair, MAX_SCALARS);
    Cursor start = cursor_start(grids);
    if (!node_of(&start, 0)->digit && !node_of(&start, 1)->digit) return;

    const CostTable *cost_table = recoder->cost_table;
    Chain best = one_term_chain(context, grids);
    Price least = best.length ? chain_compute_cost(context, cost_table, &best) : PRICE_INFINITE;
    for (int i = 0; i < cost_table->table_count && !chain->needs_no_table; i++) {
        Rates rates = rates_of(cost_table, &cost_table->tables[i]);
        Chain found = follow(context, grids, sweep(context, grids, &rates));
        Price price = chain_compute_cost(context, cost_table, &found);
        if (price < least) best = found, least = price;
    }
    chain->terms = best.terms, chain->length = chain->capacity = best.length;
}

const Method tau_optimal_method = {
    .id = "tau-optimal",
    .name = "tau-optimal",
    .summary =
        "The cheapest chain in tau and tau-bar with digits 0, 1 and -1 and one term for each "
        "pair of exponents, by an exact search.",
    .citation = "Chainlab, over the chains of Doche and Sutantyo 2014",
    .arity = TAKES_ONE | TAKES_PAIR,
    .koblitz = true,
    .exact = true,
    .variants = VARIANTS({VARIANT_QUICK, .arity = TAKES_ONE}, {VARIANT_SLOW, .arity = TAKES_PAIR}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = recode_cheapest,
    .describe = describe_reduction,
};
