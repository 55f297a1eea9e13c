/* The sweep over one shape of grid. Included once per shape and lane width, with:
 *   SHAPE(problem)  the shape, a constant for the common ones
 *   GROUPS          1 to add the sweep for many scalars at once
 *   FIXED           1 if it is a constant, so that loops unroll and scratch lives in registers
 *
 * Cells on a diagonal depend only on the diagonal before, so a vector of them is done at once. The
 * residues travel along with the costs, and no big number is touched inside a plane. Reached costs
 * are negative (see unreached_cost), so a mask alone makes a lane unreached. */
#include "methods/search/lanes.h"

#undef UNROLLED
#undef SCRATCH
#undef SPECIALIZED
#if FIXED && !defined(CHAINLAB_SANITIZE) /* which would take minutes to compile */
#define SPECIALIZED static FLATTEN
#if defined(__clang__) /* which takes a count as an order to make that many copies */
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif
#define SCRATCH(name, count) Vector name[16]
#else
#define SPECIALIZED static
#define UNROLLED
#define SCRATCH(name, count) Vector *const name = ALLOCATE(context, Vector, count)
#endif

#define Rates NAMED(Rates)
#define align NAMED(align)
#define relax NAMED(relax)
#define Remainders NAMED(Remainders)

typedef struct {
    Vector step[MAX_AXES][STEP_KINDS];
} Rates;

/* For each remainder of a value by a base, the mask of the lanes that have it. */
typedef Vector Remainders[11];

static inline Vector NAMED(residues)(Shape shape, Vector packed, int axis) {
    if (axis == shape.axes - 1 && axis < 3) return packed >> 4 * axis; /* nothing lies above */
    return packed >> 4 * axis & 15;
}

/* out[u * stride] = in[(u - remainder) * stride] in each lane: indexes the costs by offset plus
 * remainder, which is what the next offset and the digit depend on. */
ALWAYS_INLINE void align(Vector *out, const Vector *in, int stride, int offsets,
                         const Remainders remainders, int base) {
    UNROLLED for (int u = 0; u < offsets; u++) out[u * stride] = in[u * stride] & remainders[0];
    UNROLLED for (int m = 1; m < base; m++) {
        Vector moved = remainders[m];
        out[(m + offsets - 1) * stride] = in[(offsets - 1) * stride] & moved;
        UNROLLED for (int u = 0; u < offsets - 1; u++) out[(m + u) * stride] =
            fill_in(moved, in[u * stride], out[(m + u) * stride]);
    }
}

/* The cheapest step of one kind into a state, before the step's own price. A fixed shape has the
 * digits 1 and -1, so its steps are known when it is compiled; others look theirs up. */
ALWAYS_INLINE Vector NAMED(cheapest_source)(Shape shape, const Problem *problem,
                                            const Vector *aligned, int axis, int state,
                                            StepKind kind) {
    Vector cost = splat(0);
#if FIXED
    (void)problem;
    bool any = false;
    UNROLLED for (int near = 0; near < 9; near++) {
        int place = source_place(shape, axis, state, near % 3 - 1, near / 3 - 1);
        if (place < 0 || step_kind(near % 3 - 1, near / 3 - 1) != kind) continue;
        cost = any ? least(cost, aligned[place]) : aligned[place];
        any = true;
    }
#else
    const int *start =
        problem->source_start + (axis * shape_states(shape) + state) * STEP_KINDS + kind;
    for (int edge = start[0]; edge < start[1]; edge++)
        cost = least(cost, aligned[problem->sources[edge]]);
#endif
    return cost;
}

/* Divides a cell's values by one base. Sets `out` to each state's cost, or with `merge` lowers it.
 */
ALWAYS_INLINE void relax(Vector *out, bool merge, Shape shape, const Problem *problem,
                         const Rates *rates, const Vector *costs, Remainders *remainders, int axis,
                         Vector *aligned, Vector *half_aligned) {
    const int base = shape.base[axis], offsets = shape_offsets(shape), side = offsets + base - 1;
    const StepKind kinds = FIXED && shape.scalar_count == 1 ? ADDS_STORED : STEP_KINDS;
    UNROLLED for (int row = 0; row < shape_rows(shape); row++)
        align((shape.scalar_count == 2 ? half_aligned : aligned) + row * side,
              costs + row * offsets, 1, offsets, remainders[0], base);
    if (shape.scalar_count == 2) {
        UNROLLED for (int u = 0; u < side; u++)
            align(aligned + u, half_aligned + u, side, offsets, remainders[1], base);
    }

    UNROLLED for (int state = 0; state < shape_states(shape); state++) {
        Vector cost = {0};
        UNROLLED for (StepKind kind = 0; kind < kinds; kind++) {
            Vector offer = NAMED(cheapest_source)(shape, problem, aligned, axis, state, kind) +
                           rates->step[axis][kind];
            cost = kind ? least(cost, offer) : offer;
        }
        out[state] = merge ? least(out[state], cost) : cost;
    }
}

ALWAYS_INLINE void NAMED(relax_block)(Vector *out, bool merge, Shape shape, const Problem *problem,
                                      const Rates *rates, const Vector *block, int axis,
                                      Vector *aligned, Vector *half_aligned) {
    Remainders remainders[MAX_SCALARS];
    UNROLLED for (int s = 0; s < shape.scalar_count; s++) {
        Vector residues = NAMED(residues)(shape, block[s], axis);
        UNROLLED for (int m = 0; m < shape.base[axis]; m++) remainders[s][m] = residues == (Lane)m;
        if (shape.base[axis] == 2) remainders[s][1] = ~remainders[s][0];
    }
    relax(out, merge, shape, problem, rates, block + first_cost_field(shape), remainders, axis,
          aligned, half_aligned);
}

/* The residues after a division by the first base, all but that base's own. Its residue comes from
 * the neighbouring cell instead, through a division by the second base: that is *sideways. */
static inline Vector NAMED(divide_residues)(Shape shape, Vector packed, Vector *sideways) {
    Vector first = packed & 15, others = splat(0);
    *sideways = splat(0);
    UNROLLED for (int axis = 1; axis < shape.axes; axis++) {
        Vector residue = NAMED(residues)(shape, packed, axis);
        others |= divide_residue(residue, shape.base[axis], first, shape.base[0]) << 4 * axis;
        if (axis == 1) *sideways = divide_residue(first, shape.base[0], residue, shape.base[1]);
    }
    return others;
}

SPECIALIZED void NAMED(sweep_plane)(Context *context, const Problem *problem, Plane *plane,
                                    const Integer *numbers, int bits) {
    const Shape shape = SHAPE(problem);
    const int states = shape_states(shape), fields = shape_fields(shape), reach = plane->reach;
    const int diagonals = diagonal_count(shape, reach), rows = row_count(shape, reach);
    const int costs = first_cost_field(shape), digit_count = first_digit_count(shape, bits);
    Vector *out = ALLOCATE(context, Vector, (size_t)block_bound(shape, reach) * (size_t)fields);
    const unsigned char **starts = plane->diagonals =
        ALLOCATE(context, const unsigned char *, diagonals);

    Rates rates;
    UNROLLED for (int axis = 0; axis < shape.axes; axis++) for (StepKind kind = 0;
                                                                kind < STEP_KINDS; kind++)
        rates.step[axis][kind] =
        splat(FIXED && kind == ADDS_NOTHING ? 0 : problem->step[axis][kind]);
    FirstDigits digits[MAX_SCALARS];
    Vector *edges[MAX_SCALARS];
    for (int s = 0; s < shape.scalar_count; s++) {
        digits[s] = first_digits(context, shape, &numbers[s], digit_count);
        edges[s] = ALLOCATE_ZEROED(context, Vector, rows / LANES + 1);
        fill_edge(context, shape, edges[s], rows, &numbers[s]);
    }
    int smaller = shape.scalar_count == 2 && integer_compare(&numbers[1], &numbers[0]) < 0;
    if (shape_is_guarded(shape))
        fill_guard(context, shape, plane, out, &numbers[smaller], digit_count);

    ArenaCheckpoint scratch = arena_save(context);
    const Vector *blank = ALLOCATE_ZEROED(context, Vector, fields);
    int side = shape_offsets(shape) + shape.base[shape.axes - 1] - 1;
    SCRATCH(aligned, shape.scalar_count == 2 ? side * side : side);
    SCRATCH(half_aligned, shape.scalar_count == 2 ? side * side : 0);
    SCRATCH(next, states);
    SCRATCH(sideways, states);
    SCRATCH(carry, states);
    (void)side;

    const Vector *before = nullptr;
    int blocks_before = 0;
    for (int diagonal = 0; diagonal < diagonals; diagonal++) {
        const int blocks = diagonal_top(shape, reach, diagonal) / LANES + 1;
        if (!FIXED) budget_charge(context, 0);
        starts[diagonal] = (const unsigned char *)out;
        Vector residue_carry[MAX_SCALARS], row = (Vector){FROM(0)};
        UNROLLED for (int s = 0; s < shape.scalar_count; s++) residue_carry[s] =
            splat(first_digit(shape, digits[s], diagonal));
        UNROLLED for (int state = 0; state < states; state++) {
            bool is_start = !diagonal && !plane->earlier && !state_offset(shape, state, 0) &&
                            !state_offset(shape, state, 1);
            carry[state] = splat(is_start ? -unreached_cost(shape.lane_bytes) : 0);
        }
        for (int block = 0; block < blocks; block++, out += fields, row += LANES) {
            const Vector *in = block < blocks_before ? before + block * fields : blank;
            NAMED(relax_block)(next, false, shape, problem, &rates, in, 0, aligned, half_aligned);
            if (shape.axes > 1)
                NAMED(relax_block)(sideways, false, shape, problem, &rates, in, 1, aligned,
                                   half_aligned);
            UNROLLED for (int axis = 2; axis < shape.axes; axis++) {
                if (!plane->above[axis]) continue;
                const Vector *above = (const Vector *)plane->above[axis]->diagonals[diagonal];
                NAMED(relax_block)(next, true, shape, problem, &rates, above + block * fields, axis,
                                   aligned, half_aligned);
            }
            UNROLLED for (int s = 0; s < shape.scalar_count; s++) {
                Vector first, others = NAMED(divide_residues)(shape, in[s], &first);
                out[s] = choose(row >= (Lane)diagonal, edges[s][block], others) |
                         shift_in(residue_carry[s], first);
                residue_carry[s] = first;
            }
            UNROLLED for (int state = 0; state < states; state++) {
                Vector beside = shape.axes > 1 ? sideways[state] : splat(0);
                Vector cost = least(least(next[state], splat(0)), shift_in(carry[state], beside));
                carry[state] = beside;
                if (shape_is_guarded(shape))
                    cost &= out[shape.scalar_count] >= (Lane)-state_offset(shape, state, smaller);
                out[costs + state] = cost;
            }
        }
        before = (const Vector *)starts[diagonal];
        blocks_before = blocks;
    }
    arena_restore(context, scratch);
    plane->band_start = band_start(shape, digits, digit_count);
}

SPECIALIZED void NAMED(search)(Context *context, Grid *grid, Chain *chain, const Problem *problem,
                               const Integer *scalars) {
    sweep_planes(context, grid, problem, scalars, NAMED(sweep_plane));
    recover_chain(context, SHAPE(problem), grid, chain, problem);
}

#if GROUPS
#include "methods/search/sweep_group.h"
#include "methods/search/sweep_group_walk.h"
#include "support/arena.h"
#include "support/budget.h"
#endif

#undef NAMED
#undef LANE_BITS
