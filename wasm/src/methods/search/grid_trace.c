/* The slack takes a second pass, from the band back to the scalars, which only a trace pays for. */
#include "methods/search/grid_trace.h"

#include "support/arena.h"
#include "support/budget.h"

enum { SHOWN_DIAGONALS = 300 };
/* Past these the slack is left out. */
static const double most_slack_steps = 2e8, most_slack_states = 12e6;

typedef struct {
    const Grid *grid;
    const Problem *problem;
    Price **starts;   /* by plane, cell and state: the cheapest way there from a leading digit */
    int **first_cell; /* by plane and diagonal */
    int stride, columns;
    Price *cost, *slack; /* by shown diagonal and column */
} Picture;

static Price *starts_at(const Picture *picture, Cell cell) {
    int plane = cell.plane->index, index = picture->first_cell[plane][cell.i + cell.j] + cell.j;
    return picture->starts[plane] + (size_t)index * (size_t)shape_states(picture->grid->shape);
}

static Price *infinite_prices(Context *context, size_t count) {
    Price *prices = ALLOCATE(context, Price, count);
    for (size_t i = 0; i < count; i++) prices[i] = PRICE_INFINITE;
    return prices;
}

static void start_at_band(void *data, Shape shape, Cell cell, int state, int small, Price cost) {
    const Picture *picture = data;
    (void)shape, (void)cost;
    starts_at(picture, cell)[state] = picture->problem->small[small].cost;
}

/* Makes room for the second pass and starts it at the band; false if it would be too large. */
static bool begin_slack(Context *context, Picture *picture) {
    const Grid *grid = picture->grid;
    Shape shape = grid->shape;
    int planes = grid->last_plane->index + 1, states = shape_states(shape);
    double total = 0;
    for (const Plane *plane = grid->last_plane; plane; plane = plane->earlier)
        total += 0.5 * states * (diagonal_count(shape, plane->reach) + 1) *
                 (row_count(shape, plane->reach) + 1);
    if (total > most_slack_states || total * states * shape.axes > most_slack_steps) return false;
    budget_charge(context, 4 * total * states * shape.axes);

    picture->starts = ALLOCATE(context, Price *, planes);
    picture->first_cell = ALLOCATE(context, int *, planes);
    for (const Plane *plane = grid->last_plane; plane; plane = plane->earlier) {
        int diagonals = diagonal_count(shape, plane->reach), cells = 0;
        int *first = picture->first_cell[plane->index] = ALLOCATE(context, int, diagonals);
        for (int d = 0; d < diagonals; cells += diagonal_top(shape, plane->reach, d++) + 1)
            first[d] = cells;
        picture->starts[plane->index] = infinite_prices(context, (size_t)cells * (size_t)states);
    }
    for (const Plane *plane = grid->last_plane; plane; plane = plane->earlier)
        walk_band(shape, picture->problem, plane, start_at_band, picture);
    return true;
}

static void pass_on(const Picture *picture, Cell cell, int state, Price start) {
    const Problem *problem = picture->problem;
    Shape shape = picture->grid->shape;
    for (int axis = 0; axis < shape.axes; axis++) {
        Cell raised = cell;
        if (!cell_raise(&raised, axis)) continue;
        const unsigned char *address = cell_address(shape, raised);
        Price *starts = starts_at(picture, raised);
        for (int next = 0; next < shape_states(shape); next++) {
            Price price = *prices_between(shape, problem, address, axis, state, next);
            if (price < PRICE_INFINITE)
                starts[next] =
                    MIN(starts[next], start + problem->plain[axis] + problem->unit * price);
        }
    }
}

static void visit(const Picture *picture, Cell cell) {
    const Grid *grid = picture->grid;
    int diagonal = cell.i + cell.j, stride = picture->stride;
    bool shown = diagonal % stride == 0 && cell.j % stride == 0;
    int at = diagonal / stride * picture->columns + cell.j / stride;
    if (!shown && !picture->starts) return;
    for (int state = 0; state < shape_states(grid->shape); state++) {
        Price cost = cost_at(grid->shape, cell_address(grid->shape, cell), state);
        if (cost >= unreached_cost(grid->shape.lane_bytes)) continue;
        cost = compute_path_cost(grid->shape, picture->problem, cell, cost);
        if (shown) picture->cost[at] = MIN(picture->cost[at], cost);
        Price start = picture->starts ? starts_at(picture, cell)[state] : PRICE_INFINITE;
        if (start == PRICE_INFINITE) continue;
        if (shown) picture->slack[at] = MIN(picture->slack[at], start + cost - grid->cost);
        pass_on(picture, cell, state, start);
    }
}

void trace_grid(Context *context, Observer *observer, const Grid *grid, const Problem *problem) {
    Shape shape = grid->shape;
    const Plane *top = grid->last_plane;
    while (top->earlier) top = top->earlier;
    int diagonals = diagonal_count(shape, top->reach), stride = diagonals / SHOWN_DIAGONALS + 1;
    Picture picture = {grid, problem, .stride = stride,
                       .columns = row_count(shape, top->reach) / stride + 1};
    size_t shown = (size_t)(diagonals / stride + 1) * (size_t)picture.columns;
    picture.cost = infinite_prices(context, shown);
    picture.slack = infinite_prices(context, shown);
    observer->stride = stride;
    observer->cut |= !begin_slack(context, &picture);

    for (const Plane *plane = grid->last_plane; plane; plane = plane->earlier)
        for (int d = diagonal_count(shape, plane->reach); d--; budget_charge(context, 0))
            for (int j = diagonal_top(shape, plane->reach, d); j >= 0; j--)
                visit(&picture, (Cell){plane, d - j, j});

    for (int d = 0; d < diagonals; d += stride) {
        if (!observer_reserve_event(observer)) return;
        int first = d / stride * picture.columns,
            count = diagonal_top(shape, top->reach, d) / stride + 1;
        TraceEvent event = {EVENT_DIAGONAL,
                            .diagonal = {d, count, picture.cost + first, picture.slack + first}};
        observer->on_event(observer->data, &event);
    }
}
