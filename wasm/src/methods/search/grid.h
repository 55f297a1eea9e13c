/* The grid that a sweep fills, and how to read it.
 *
 * The two smallest bases span a plane of cells (i, j); there is one plane for each power of the
 * others. A plane is stored by diagonals i + j, and a diagonal in blocks of as many cells as a
 * vector has lanes. A block holds one vector per field: each scalar's residues, four bits a base,
 * and then the cost of each state. */
#ifndef METHODS_SEARCH_GRID_H
#define METHODS_SEARCH_GRID_H

#include "methods/search/problem.h"
#include "support/budget.h"
#include "support/kernel.h"

/* A cell of some row, with its values. */
typedef struct {
    int i, value[MAX_SCALARS];
} BandCell;

typedef struct Plane {
    BandCell band_start; /* the smallest cell of the band in row 0 */
    const unsigned char **diagonals;
    int reach; /* cells with i log(first base) + j log(second) up to this, in 1/1024 bit */
    int exponent[MAX_AXES];              /* of the further bases */
    const struct Plane *above[MAX_AXES]; /* the plane with one less of each further base */
    struct Plane *earlier;               /* in the order of the sweep */
    int index;
} Plane;

typedef struct {
    const Plane *plane;
    int i, j;
} Cell;

typedef struct {
    Shape shape;
    Plane *last_plane;
    Price cost; /* of the cheapest chain, or PRICE_INFINITE */
} Grid;

/* Sweeps the grid of scalars whose larger is at least band_top, with lanes of grid->shape's width,
 * and writes the cheapest chain, if there is one, into an empty chain that has room for it. */
typedef void Sweep(Context *, Grid *, Chain *, const Problem *, const Integer *scalars);
DECLARE_KERNELS(Sweep, sweep);

/* The same chains for many scalars, with lanes from group_lane_bytes. */
typedef void GroupSweep(Context *, int lane_bytes, Chain *chains, const Problem *,
                        const Integer *const *scalars, int count);
DECLARE_KERNELS(GroupSweep, sweep_group);

/* Sweeps each plane after those above it, with `numbers` the scalars at its cell (0, 0) and `bits`
 * the length of the larger. */
typedef void PlaneSweep(Context *, const Problem *, Plane *, const Integer *numbers, int bits);
void sweep_planes(Context *context, Grid *grid, const Problem *problem, const Integer *scalars,
                  PlaneSweep *sweep);

/* The shapes that have a sweep of their own. */
typedef enum { SHAPE_ANY, SHAPE_DOUBLE_BASE, SHAPE_TRIPLE_BASE, SHAPE_PAIR } ShapeKind;

static inline ShapeKind shape_kind(Shape shape) {
    if (shape.largest > 1 || shape.adding_saves || shape.axes < 2 || shape.base[1] != 3)
        return SHAPE_ANY;
    if (shape.axes == 2) return shape.scalar_count == 1 ? SHAPE_DOUBLE_BASE : SHAPE_PAIR;
    return shape.axes == 3 && shape.base[2] == 5 && shape.scalar_count == 1 ? SHAPE_TRIPLE_BASE
                                                                            : SHAPE_ANY;
}

/* A grid with the narrowest lanes that cannot overflow on scalars of this many bits. */
Grid grid_create(const Problem *problem, int bits);
ResourceEstimate grid_effort(const Problem *problem, int bits);

/* A group's costs have GROUP_TAGS more bits, and a unit that also divides the plain prices. */
enum { GROUP_TAGS = 2, GROUP_MOST_BITS = 640 /* longer scalars outgrow the caches */ };
Price group_unit(const Problem *problem);
/* The narrowest lanes for a group sweep; 8, which it lacks, if it cannot solve this problem. */
int group_lane_bytes(const Problem *problem, int bits);

/* A lane holds its cost less this, so that zero means that no path leads there. */
static inline Price unreached_cost(int lane_bytes) {
    return lane_bytes == 8 ? PRICE_INFINITE : (Price)1 << (8 * lane_bytes - 1);
}

/* log2, in 1/1024 bit and rounded down, so that a reach never falls short. */
static inline int base_log(int base) {
    return base == 2 ? 1024 : base == 3 ? 1623 : base == 5 ? 2377 : base == 7 ? 2874 : 3542;
}

/* Covers every cell whose value reaches the band, for a scalar of this many bits. */
static inline int reach_for(Shape shape, int bits) {
    return 1024 * (bits - (31 - __builtin_clz((unsigned)band_bottom(shape))));
}

static inline int diagonal_count(Shape shape, int reach) {
    return reach / base_log(shape.base[0]) + 1;
}

static inline int row_count(Shape shape, int reach) {
    return shape.axes == 1 ? 1 : reach / base_log(shape.base[1]) + 1;
}

/* The largest j on a diagonal. */
static inline int diagonal_top(Shape shape, int reach, int diagonal) {
    if (shape.axes == 1) return 0;
    unsigned spare = (unsigned)(reach - diagonal * base_log(shape.base[0]));
    return MIN(diagonal,
               (int)(spare / (unsigned)(base_log(shape.base[1]) - base_log(shape.base[0]))));
}

static inline bool plane_holds(Shape shape, const Plane *plane, int i, int j) {
    return i + j < diagonal_count(shape, plane->reach) &&
           j <= diagonal_top(shape, plane->reach, i + j);
}

static inline int shape_lanes(Shape shape) { return shape.vector_bytes / shape.lane_bytes; }

/* At least the number of blocks in a plane. */
static inline int block_bound(Shape shape, int reach) {
    int diagonals = diagonal_count(shape, reach), rows = row_count(shape, reach);
    return diagonals + (diagonals + 2) * rows / 2 / shape_lanes(shape) + 1;
}

/* With wide digits, the smaller of a pair could turn negative above the band. An extra field then
 * holds its value, capped at the largest digit. */
static inline bool shape_is_guarded(Shape shape) {
    return shape.scalar_count == 2 && shape.largest > 1;
}
static inline int first_cost_field(Shape shape) {
    return shape.scalar_count + shape_is_guarded(shape);
}
static inline int shape_fields(Shape shape) {
    return first_cost_field(shape) + shape_states(shape);
}

/* The address of a cell's first field. */
static inline const unsigned char *cell_address(Shape shape, Cell cell) {
    unsigned j = (unsigned)cell.j, lanes = (unsigned)shape_lanes(shape);
    return cell.plane->diagonals[cell.i + cell.j] +
           j / lanes * (unsigned)(shape_fields(shape) * shape.vector_bytes) +
           j % lanes * (unsigned)shape.lane_bytes;
}

static inline int64_t field_at(Shape shape, const unsigned char *address, int field) {
    const void *lane = address + field * shape.vector_bytes;
    return shape.lane_bytes == 2   ? *(const int16_t *)lane
           : shape.lane_bytes == 4 ? *(const int32_t *)lane
                                   : *(const int64_t *)lane;
}

static inline int residue_at(Shape shape, const unsigned char *address, int scalar, int axis) {
    return scalar < shape.scalar_count ? (int)(field_at(shape, address, scalar) >> 4 * axis & 15)
                                       : 0;
}

/* The cheapest way from a state up to the scalars, as the problem's `step` counts it. */
static inline Price cost_at(Shape shape, const unsigned char *address, int state) {
    return field_at(shape, address, first_cost_field(shape) + state) +
           unreached_cost(shape.lane_bytes);
}

static inline int cell_exponent(Cell cell, int axis) {
    return axis == 0 ? cell.i : axis == 1 ? cell.j : cell.plane->exponent[axis];
}

/* Returns the path cost: `cost * problem->unit` plus the multiplications for the exponents of
 * `cell`. */
static inline Price compute_path_cost(Shape shape, const Problem *problem, Cell cell, Price cost) {
    Price price = cost * problem->unit;
    for (int axis = 0; axis < shape.axes; axis++)
        price += cell_exponent(cell, axis) * problem->plain[axis];
    return price;
}

/* Moves one multiplication toward the scalars; false if that exponent is zero. */
static inline bool cell_raise(Cell *cell, int axis) {
    if (axis == 0) return --cell->i >= 0;
    if (axis == 1) return --cell->j >= 0;
    return (cell->plane = cell->plane->above[axis]);
}

/* The digit that leads from `state` to state `next` of the raised cell at `address`. */
static inline int digit_between(Shape shape, const unsigned char *address, int axis, int state,
                                int next, int scalar) {
    return state_offset(shape, next, scalar) + residue_at(shape, address, scalar, axis) -
           shape.base[axis] * state_offset(shape, state, scalar);
}

/* Where that step's part of a cost lies in the problem's `by_digit`. */
static inline const Price *prices_between(Shape shape, const Problem *problem,
                                          const unsigned char *address, int axis, int state,
                                          int next) {
    return problem->by_digit[axis] +
           get_digit_index(shape, shape.base[axis],
                           digit_between(shape, address, axis, state, next, 0),
                           digit_between(shape, address, axis, state, next, 1));
}

/* Visits a state of the band, whose value has the index `small` among the small chains. */
typedef void BandVisitor(void *data, Shape shape, Cell cell, int state, int small, Price cost);

/* The band is a staircase, along which values stay small enough to follow exactly: up a row by the
 * stored remainders, and into the next row by a division. */
ALWAYS_INLINE void walk_band(Shape shape, const Problem *problem, const Plane *plane,
                             BandVisitor *visit, void *data) {
    const int next_bottom = shape.axes > 1 ? band_bottom(shape) * shape.base[1] : INT32_MAX;
    BandCell next_row = plane->band_start;
    for (int j = 0; next_row.i >= 0; j++) {
        BandCell at = next_row;
        next_row.i = -1;
        const unsigned char *address = cell_address(shape, (Cell){plane, at.i, j});
        for (;;) {
            int larger = MAX(at.value[0], at.value[1]);
            if (next_row.i < 0 && larger >= next_bottom) next_row = at;
            if (larger >= band_top(shape)) break;
            for (int state = 0; state < shape_states(shape); state++) {
                int first = at.value[0] + state_offset(shape, state, 0);
                int second = at.value[1] + state_offset(shape, state, 1);
                if (shape_is_guarded(shape) && (first < 0 || second < 0)) continue;
                visit(data, shape, (Cell){plane, at.i, j}, state,
                      first + second * problem->small_side, cost_at(shape, address, state));
            }
            if (!at.i--) break;
            address = cell_address(shape, (Cell){plane, at.i, j});
            for (int s = 0; s < shape.scalar_count; s++)
                at.value[s] = at.value[s] * shape.base[0] + residue_at(shape, address, s, 0);
        }
        for (int s = 0; next_row.i >= 0 && s < shape.scalar_count; s++)
            next_row.value[s] = (int)((unsigned)next_row.value[s] / (unsigned)shape.base[1]);
    }
}

#endif
