/* The sweep for each lane width, with copies whose shape is a constant for the common searches. */
#include "methods/search/grid_walk.h"

#define WITH_LANES(...) ((Shape){__VA_ARGS__, false, LANE_BITS / 8, VECTOR_BYTES})

#define FIXED 1
#define GROUPS 1
#define SHAPE(problem) WITH_LANES(1, 2, {2, 3}, 1)
#define LANE_BITS 16
#define NAMED(name) name##_double_base_16
#include "methods/search/sweep.h"
#define LANE_BITS 32
#define NAMED(name) name##_double_base_32
#include "methods/search/sweep.h"

#undef GROUPS
#define GROUPS 0
#undef SHAPE
#define SHAPE(problem) WITH_LANES(1, 3, {2, 3, 5}, 1)
#define LANE_BITS 16
#define NAMED(name) name##_triple_base_16
#include "methods/search/sweep.h"
#define LANE_BITS 32
#define NAMED(name) name##_triple_base_32
#include "methods/search/sweep.h"

#undef SHAPE
#define SHAPE(problem) WITH_LANES(2, 2, {2, 3}, 1)
#define LANE_BITS 16
#define NAMED(name) name##_pair_16
#include "methods/search/sweep.h"
#define LANE_BITS 32
#define NAMED(name) name##_pair_32
#include "methods/search/sweep.h"

static inline Shape with_lanes(Shape shape, int lane_bytes) {
    shape.lane_bytes = lane_bytes;
    shape.vector_bytes = VECTOR_BYTES;
    return shape;
}

#undef FIXED
#undef SHAPE
#define FIXED 0
#define SHAPE(problem) with_lanes((problem)->shape, LANE_BITS / 8)
#define LANE_BITS 16
#define NAMED(name) name##_any_16
#include "methods/search/sweep.h"
#define LANE_BITS 32
#define NAMED(name) name##_any_32
#include "methods/search/sweep.h"
#define LANE_BITS 64
#define NAMED(name) name##_any_64
#include "methods/search/sweep.h"
#include "support/arena.h"

void KERNEL(sweep)(Context *context, Grid *grid, Chain *chain, const Problem *problem,
                   const Integer *scalars) {
    static Sweep *const sweeps[][3] = {
        [SHAPE_ANY] = {search_any_16, search_any_32, search_any_64},
        [SHAPE_DOUBLE_BASE] = {search_double_base_16, search_double_base_32, search_any_64},
        [SHAPE_TRIPLE_BASE] = {search_triple_base_16, search_triple_base_32, search_any_64},
        [SHAPE_PAIR] = {search_pair_16, search_pair_32, search_any_64}};
    grid->shape.vector_bytes = VECTOR_BYTES;
    sweeps[shape_kind(grid->shape)][grid->shape.lane_bytes / 4](context, grid, chain, problem,
                                                                scalars);
}

void KERNEL(sweep_group)(Context *context, int lane_bytes, Chain *chains, const Problem *problem,
                         const Integer *const *scalars, int count) {
    for (int first = 0, lanes = VECTOR_BYTES / lane_bytes; first < count; first += lanes) {
        ArenaCheckpoint checkpoint = arena_save(context);
        (lane_bytes == 2 ? search_group_double_base_16 : search_group_double_base_32)(
            context, chains + first, problem, scalars + first, MIN(lanes, count - first));
        arena_restore(context, checkpoint);
    }
}
