/* The size of a grid, and the order of its planes. */
#include "methods/search/grid.h"

#include "support/arena.h"
#include "support/budget.h"

/* No cheapest chain costs more than this. */
static double price_bound(const Problem *problem, int bits) {
    Shape shape = problem->shape;
    Price max_price = 0, doubling = step_price(problem, 0, ADDS_NOTHING);
    for (int axis = 0; axis < (shape.base[0] == 2 ? 1 : shape.axes); axis++)
        for (StepKind kind = 0; kind < STEP_KINDS; kind++)
            max_price = MAX(max_price, step_price(problem, axis, kind));
    if (shape.base[0] != 2 || shape.scalar_count == 2) return (bits + 2.0) * (double)max_price;
    /* The NAF adds at every second step at most. Its first step may cost more in the grid. */
    return (bits / 2 + 2.0) *
           (double)(doubling + MAX(doubling, step_price(problem, 0, ADDS_AFFINE)));
}

/* Nor does it pay more than this on top of the plain prices, from the band on. */
static double extra_bound(const Problem *problem, int bits) {
    Shape shape = problem->shape;
    double per_bit = (double)PRICE_INFINITE;
    for (int axis = 0; axis < shape.axes; axis++)
        per_bit =
            MIN(per_bit, 1024.0 * (double)problem->plain[axis] / (base_log(shape.base[axis]) + 1));
    int above_band = bits - 1 - (32 - __builtin_clz((unsigned)band_top(shape)));
    return price_bound(problem, bits) - per_bit * MAX(above_band, 0);
}

static double dearest_step(const Problem *problem) {
    Price max_price = 0;
    for (int axis = 0; axis < problem->shape.axes; axis++)
        for (StepKind kind = 0; kind < STEP_KINDS; kind++)
            max_price = MAX(max_price, problem->step[axis][kind]);
    return (double)max_price;
}

static int lane_bytes_for(double most) { return most < INT16_MAX ? 2 : most < INT32_MAX ? 4 : 8; }

Grid grid_create(const Problem *problem, int bits) {
    double extra = extra_bound(problem, bits) / (double)problem->unit, step = dearest_step(problem);
    Grid grid = {.shape = problem->shape};
    grid.shape.lane_bytes = lane_bytes_for(MAX(MIN(extra, (bits + 2) * step), step));
    return grid;
}

Price group_unit(const Problem *problem) {
    return price_gcd(price_gcd(problem->unit, problem->plain[0]), problem->plain[1]);
}

int group_lane_bytes(const Problem *problem, int bits) {
    if (shape_kind(problem->shape) != SHAPE_DOUBLE_BASE) return 8;
    double unit = (double)group_unit(problem);
    double extra = MAX(extra_bound(problem, bits), dearest_step(problem) * (double)problem->unit);
    /* At the band, the plain prices take three quarters of a lane. */
    return lane_bytes_for(
        MAX((extra / unit + 1) * (1 << GROUP_TAGS), price_bound(problem, bits) / unit * 4 / 3 + 2));
}

/* Blocks in the planes from `reach` down, over the bases from `axis` on. Where the planes are many,
 * one stands for the next few. */
static double count_blocks(Shape shape, int reach, int axis) {
    if (axis >= MIN(shape.axes, MAX_AXES)) return block_bound(shape, reach);
    double blocks = 0;
    int step = base_log(shape.base[axis]), few = reach / step / (shape.axes == 3 ? 256 : 64) + 1;
    for (; reach > 0; reach -= few * step) blocks += few * count_blocks(shape, reach, axis + 1);
    return blocks;
}

ResourceEstimate grid_effort(const Problem *problem, int bits) {
    Shape shape = grid_create(problem, bits).shape;
    int reach = MAX(reach_for(shape, bits), 0);
    double aligning = 0;
    for (int axis = 0; axis < shape.axes; axis++)
        aligning += shape_states(shape) * shape.base[axis] * shape.scalar_count;
    double per_block = shape_kind(shape) != SHAPE_ANY && shape.lane_bytes <= 4
                           ? 0.2 * aligning + 2
                           : 0.8 * aligning + 0.4 * problem->edges + 12 * shape.axes;
    shape.vector_bytes = 16;
    double work = 1500 + (shape.axes == 1 ? 2 : 1) * per_block * count_blocks(shape, reach, 2);
    shape.vector_bytes = 64; /* the most wasteful */
    return (ResourceEstimate){
        work, (64.0 * shape_fields(shape) + 24) * count_blocks(shape, reach, 2) + 65536};
}

typedef struct {
    Context *context;
    Grid *grid;
    const Problem *problem;
    PlaneSweep *sweep;
} Sweeper;

/* The length of the larger number, or 0 if it lies under the band. */
static int bits_in_band(Shape shape, const Integer *numbers) {
    int bits = 0;
    for (int s = 0; s < shape.scalar_count; s++)
        if (numbers[s].size > 1 || integer_window(&numbers[s], 0) >= (Limb)band_bottom(shape))
            bits = MAX(bits, integer_bits(&numbers[s]));
    return bits;
}

static Plane *add_plane(const Sweeper *sweeper, Plane like, const Integer *numbers, int bits) {
    Grid *grid = sweeper->grid;
    Plane *plane = ALLOCATE(sweeper->context, Plane, 1);
    *plane = like;
    plane->reach = reach_for(grid->shape, bits);
    plane->earlier = grid->last_plane;
    plane->index = grid->last_plane ? grid->last_plane->index + 1 : 0;
    grid->last_plane = plane;
    sweeper->sweep(sweeper->context, sweeper->problem, plane, numbers, bits);
    return plane;
}

static void divide_all(Shape shape, Integer *numbers, int axis) {
    for (int s = 0; s < shape.scalar_count; s++)
        integer_divide_small(&numbers[s], &numbers[s], (uint32_t)shape.base[axis]);
}

void sweep_planes(Context *context, Grid *grid, const Problem *problem, const Integer *scalars,
                  PlaneSweep *sweep) {
    const Sweeper sweeper = {context, grid, problem, sweep};
    const Shape shape = grid->shape;
    int bits = bits_in_band(shape, scalars);
    if (shape.axes <= 2) {
        add_plane(&sweeper, (Plane){0}, scalars, bits);
        return;
    }
    const Plane **line =
        ALLOCATE_ZEROED(context, const Plane *, bits); /* the latest for each third exponent */
    Integer outer[MAX_SCALARS], inner[MAX_SCALARS];
    for (int s = 0; s < shape.scalar_count; s++) integer_copy(&outer[s], &scalars[s]);
    for (int fourth = 0; bits_in_band(shape, outer); fourth++) {
        for (int s = 0; s < shape.scalar_count; s++) integer_copy(&inner[s], &outer[s]);
        for (int third = 0; (bits = bits_in_band(shape, inner)); third++) {
            Plane like = {
                .exponent = {0, 0, third, fourth},
                .above = {nullptr, nullptr, third ? line[third - 1] : nullptr, line[third]}};
            budget_charge(context, 0);
            line[third] = add_plane(&sweeper, like, inner, bits);
            divide_all(shape, inner, 2);
        }
        if (shape.axes == 3) break;
        divide_all(shape, outer, 3);
    }
}
