/* The band and the way back for a whole group, and the search that joins them to its sweep.
 * Included after sweep_group.h. */

#define Least NAMED(Least)
#include "support/arena.h"

/* For each value of the band and each state, the least price and the first cell with it. */
typedef struct {
    Vector price, i, j;
} Least;

static inline void NAMED(scan_rim)(Least (*found)[2], const Group *group) {
    const int bottom = band_bottom(group->shape), top = band_top(group->shape);
    const Price full = unreached_cost(group->shape.lane_bytes), *plain = group->problem->plain;
    const Price doubling = plain[0] / group->unit, tripling = plain[1] / group->unit;
    for (int value = bottom; value < top; value++)
        found[value][0] = found[value][1] = (Least){splat(full - 1)};
    for (int j = 0; j < row_count(group->shape, group->reach); j++) {
        Vector values = splat(0);
        for (int depth = 0, i = NAMED(row_end)(group, j); depth < group->depth && i >= 0;
             depth++, i--) {
            const GroupCell *cell = &group->rim[j * group->depth + depth];
            Vector start = splat(MIN(i * doubling + j * tripling + (full >> GROUP_TAGS), full - 1));
            values = least(values + values + 1 + cell->even, splat(top));
            for (int value = bottom; value < top; value++)
                for (int state = 0; state < 2; state++) {
                    Least *best = &found[value][state];
                    Vector price = start + (cell->cost[state] >> GROUP_TAGS);
                    Vector better = (values == (Lane)value) & (price < best->price);
                    *best = (Least){choose(better, price, best->price),
                                    choose(better, splat(i), best->i),
                                    choose(better, splat(j), best->j)};
                }
        }
    }
}

/* Where a lane's chain crosses the band. */
static inline GapPlan NAMED(lane_crossing)(Least (*found)[2], const Group *group, int lane) {
    const Problem *problem = group->problem;
    GapPlan best = {problem, PRICE_INFINITE};
    for (int value = band_bottom(group->shape); value < band_top(group->shape); value++)
        for (int state = 0; state < 2; state++) {
            const Least *at = &found[value][state];
            GridState place = {{nullptr, (int)at->i[lane], (int)at->j[lane]}, state};
            Price total = at->price[lane] * group->unit + problem->small[value + state].cost;
            if (total < best.total || (total == best.total && place.cell.j < best.place.cell.j))
                best = (GapPlan){problem, total, place, value + state};
        }
    return best;
}

/* Follows every lane back from the cell (start - j, j). On each diagonal, steps[diagonal] gets the
 * j of the lane's cell, times four, plus 1 or 3 where the digit there is 1 or -1. */
static inline void NAMED(walk_back)(Vector *steps, const Group *group, Vector start, Vector j,
                                    Vector state) {
    Vector tags = splat(0);
    for (int diagonal = diagonal_count(group->shape, group->reach); diagonal--;) {
        Vector moving = start > (Lane)diagonal, choice;
        Vector tripled = moving & ((tags & FROM_TRIPLING) != 0);
        Vector next = choose(moving, (tags & FROM_STATE) != 0, state);
        j += tripled;
        Vector rows = j & (start >= (Lane)diagonal);
        Lane gathered[LANES];
        UNROLLED for (int lane = 0; lane < LANES; lane++) gathered[lane] =
            ((const uint8_t *)(group->choices[diagonal] + rows[lane]))[lane];
        memcpy(&choice, gathered, sizeof choice);
        Vector adds = choose(tripled, (choice & 2 * FIRST_REMAINDER) != 0,
                             ((choice & FIRST_REMAINDER) != 0) ^ state);
        steps[diagonal] = j << 2 | (state & 2) | (moving & (adds | (next ^ state)) & 1);
        state = next;
        tags = choose(state, choice >> GROUP_TAGS, choice);
    }
}

static inline void NAMED(append_steps)(Chain *chain, const Group *group, const Lane *steps) {
    uint16_t adding[GROUP_MOST_BITS + 2];
    int count = 0, first = group->problem->position[0];
    for (int diagonal = diagonal_count(group->shape, group->reach); diagonal--;) {
        adding[count] = (uint16_t)diagonal;
        count += steps[diagonal * LANES] & 1;
    }
    Term *terms = chain->terms + chain->length;
    for (int t = 0; t < count; t++) {
        int diagonal = adding[t], step = steps[diagonal * LANES];
        int leading = first ? step >> 2 : diagonal - (step >> 2);
        terms[t] = (Term){{(int16_t)(1 - (step & 2))},
                          {(uint16_t)leading, (uint16_t)(diagonal - leading)}};
    }
    chain->length += count;
}

SPECIALIZED void NAMED(search_group)(Context *context, Chain *chains, const Problem *problem,
                                     const Integer *const *scalars, int count) {
    const Shape shape = SHAPE(problem);
    int longest = 0, shortest = SCALAR_BITS;
    for (int lane = 0; lane < count; lane++) {
        longest = MAX(longest, integer_bits(scalars[lane]));
        shortest = MIN(shortest, integer_bits(scalars[lane]));
    }
    Group group = {shape, problem, group_unit(problem), 1024 * longest, longest - shortest + 5};
    const int diagonals = diagonal_count(shape, group.reach);
    group.choices = ALLOCATE(context, Choices *, diagonals);
    group.rim = ALLOCATE(context, GroupCell, group.depth * row_count(shape, group.reach));
    NAMED(fill_group)(context, &group, scalars, count);
    Least found[6][2];
    NAMED(scan_rim)(found, &group);

    Vector start = splat(0), j = splat(0), state = splat(0);
    for (int lane = 0; lane < count; lane++) {
        GapPlan best = NAMED(lane_crossing)(found, &group, lane);
        Term at_band = {{0}, {0}};
        set_exponents(&at_band, shape, problem, best.place.cell);
        append_small_chain(context, &chains[lane], problem, best.small, at_band);
        start[lane] = (Lane)(best.place.cell.i + best.place.cell.j);
        j[lane] = (Lane)best.place.cell.j;
        state[lane] = (Lane)-best.place.state;
    }
    Vector *steps = ALLOCATE(context, Vector, diagonals);
    NAMED(walk_back)(steps, &group, start, j, state);
    for (int lane = 0; lane < count; lane++)
        NAMED(append_steps)(&chains[lane], &group, (const Lane *)steps + lane);
}
