/* The sweep with one scalar in each lane, for the bases 2 and 3 and the digits 1 and -1. Included
 * after sweep.h, whose steps it uses.
 *
 * No lane is wasted on a ragged diagonal, and the band and the way back are shared work as well.
 * Costs are not kept. Their low bits are tags for the axis and the state that they came from, so
 * the least cost brings its own choice, and ties fall as they do in the sweep for one scalar. */

#define Group NAMED(Group)
#define GroupCell NAMED(GroupCell)
#define Choices NAMED(Choices)

/* A byte a lane, so that a group's fit the cache: the tags of each state, and above them a bit for
 * each axis, set where the remainder by its base is 1. */
typedef uint8_t Choices __attribute__((vector_size(LANES)));
#define FROM_STATE 1
#define FROM_TRIPLING 2
#define TAGS (FROM_STATE | FROM_TRIPLING)
#define FIRST_REMAINDER (1 << 2 * GROUP_TAGS)
#include "support/arena.h"

typedef struct {
    Vector cost[2];
    Vector even, zero, one; /* masks of its value's remainders, by 2 and by 3 */
} GroupCell;

typedef struct {
    Shape shape;
    const Problem *problem;
    Price unit;
    int reach, depth;
    Choices **choices; /* by diagonal and j */
    GroupCell *rim;    /* the last `depth` cells of each row, where the band lies */
} Group;

/* The last i of a row. */
static inline int NAMED(row_end)(const Group *group, int j) {
    return (group->reach - j * base_log(3)) / base_log(2);
}

/* Starts each row at an unreached cell with twice the value of (0, j). The remainders by 3 come
 * from long division of the scalars' bytes. */
static inline void NAMED(fill_group_edge)(Context *context, GroupCell *cells, int rows,
                                          const Vector *bytes, int size) {
    Vector *rest = memcpy(ALLOCATE(context, Vector, size), bytes, (size_t)size * sizeof *bytes);
    Vector four_digits = splat(0);
    for (int j = 0; j < rows; j++, four_digits /= 3) {
        for (int i = j % 4 ? 0 : size - j * base_log(3) / base_log(2) / 8; i-- > 0;) {
            Vector part = four_digits << 8 | rest[i];
            rest[i] = part / 81;
            four_digits = part - rest[i] * 81;
        }
        cells[j] = (GroupCell){
            .even = splat(-1), .zero = four_digits % 3 == 0, .one = four_digits % 3 == 2};
    }
}

static inline void NAMED(fill_group)(Context *context, const Group *group,
                                     const Integer *const *scalars, int count) {
    const Problem *problem = group->problem;
    const Shape shape = SHAPE(problem);
    const int diagonals = diagonal_count(shape, group->reach), size = diagonals / 8 + 1;
    Vector *bytes = ALLOCATE_ZEROED(context, Vector, size);
    for (int lane = 0; lane < count; lane++)
        for (int i = 0; i < MIN(size, 8 * scalars[lane]->size); i++)
            ((Lane *)(bytes + i))[lane] = (Lane)(scalars[lane]->limb[i / 8] >> i % 8 * 8 & 255);
    GroupCell *cells = ALLOCATE(context, GroupCell, row_count(shape, group->reach));
    NAMED(fill_group_edge)(context, cells, row_count(shape, group->reach), bytes, size);
    Rates rates;
    UNROLLED for (int axis = 0; axis < 2; axis++) {
        Price addition = problem->step[axis][ADDS_AFFINE] * problem->unit / group->unit;
        rates.step[axis][ADDS_NOTHING] = splat(axis * FROM_TRIPLING);
        rates.step[axis][ADDS_AFFINE] = splat(addition << GROUP_TAGS | axis * FROM_TRIPLING);
    }

    for (int diagonal = 0; diagonal < diagonals; diagonal++) {
        const int top = diagonal_top(shape, group->reach, diagonal);
        Choices *choices = group->choices[diagonal] = ALLOCATE(context, Choices, top + 1);
        Vector even = (bytes[diagonal / 8] >> diagonal % 8 & 1) - 1, aligned[4];
        Vector tripled[2] = {splat(diagonal ? 0 : -unreached_cost(shape.lane_bytes)), splat(0)};
        for (int j = 0; j <= top; j++) {
            const GroupCell before = cells[j];
            const Vector two = ~(before.zero | before.one);
            Vector cost[2] = {tripled[0], tripled[1]};
            relax(cost, true, shape, problem, &rates, before.cost,
                  &(Remainders){before.even, ~before.even}, 0, aligned, nullptr);
            relax(tripled, false, shape, problem, &rates, before.cost,
                  &(Remainders){before.zero, before.one, two}, 1, aligned, nullptr);
            const Vector one = ~before.one & (before.even ^ before.zero);
            cells[j] = (GroupCell){{cost[0] & ~TAGS, (cost[1] & ~TAGS) | FROM_STATE},
                                   even,
                                   before.zero ^ ~(before.even | two),
                                   one};
            Vector choice = (cost[0] & TAGS) | (cost[1] & TAGS) << GROUP_TAGS |
                            (~even & FIRST_REMAINDER) | (one & 2 * FIRST_REMAINDER);
            choices[j] = __builtin_convertvector(choice, Choices);
            even = before.even ^ before.one;
        }
        for (int j = top, depth;
             j >= 0 && (depth = NAMED(row_end)(group, j) - (diagonal - j)) < group->depth; j--)
            group->rim[j * group->depth + depth] = cells[j];
    }
}
