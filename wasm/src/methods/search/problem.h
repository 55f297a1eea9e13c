/* The optimal search's problem, as prices and digits fix it for every scalar.
 *
 * A chain reaches k by steps t -> base * t + digit. Read backwards, every partial value is
 * floor(k / (2^i 3^j ...)) plus an offset between 1 - D and D, where D is the largest digit. So the
 * cheapest chain is a shortest path over a grid of exponents with a few offsets in each cell. Near
 * the leading digit the values are small, and a table of their cheapest chains takes over. */
#ifndef METHODS_SEARCH_PROBLEM_H
#define METHODS_SEARCH_PROBLEM_H

#include "cost/cost_table.h"

enum { MAX_AXES = 4 };

/* What the inner loops depend on. It is passed by value so that constants fold into them. */
typedef struct {
    int scalar_count;
    int axes, base[MAX_AXES]; /* in increasing order */
    int largest;              /* D */
    bool adding_saves;        /* some step is cheaper with an addition than without */
    int lane_bytes, vector_bytes;
} Shape;

/* The kind of a step: what it adds after multiplying. */
typedef enum { ADDS_NOTHING, ADDS_AFFINE, ADDS_STORED, STEP_KINDS } StepKind;

/* The cheapest chain for a small value, by its last step. */
typedef struct {
    Price cost; /* PRICE_INFINITE if there is none with at least one step */
    int before; /* the index of the value before that step */
    int16_t digit[MAX_SCALARS];
    uint8_t axis;
} SmallChain;

typedef struct {
    Shape shape;
    int position[MAX_AXES]; /* each axis's place among the class's bases */
    const bool *allowed;    /* by a digit's magnitude, 0 included */

    /* Every path to a cell takes the same multiplications, so the sweep leaves out the price of an
     * axis's cheapest step. `step` is what each kind costs on top of that, in units of `unit`. */
    Price plain[MAX_AXES], unit, step[MAX_AXES][STEP_KINDS];

    /* The same prices by a step's digits, at get_digit_index; infinite where those are not allowed.
     */
    const Price *by_digit[MAX_AXES];

    /* For each axis, target state and kind, where its steps come from: see source_place. */
    const int *source_start, *sources;
    int edges;

    const SmallChain *small; /* indexed by first + second * small_side */
    int small_side;
} Problem;

const Problem *problem_create(Context *context, const CostTable *cost_table, const Table *table);

static inline Price step_price(const Problem *problem, int axis, StepKind kind) {
    return problem->plain[axis] + problem->unit * problem->step[axis][kind];
}

static inline int shape_offsets(Shape shape) { return 2 * shape.largest; }
/* The offsets of the second scalar: one, which stands for zero, when there is no such scalar. */
static inline int shape_rows(Shape shape) {
    return shape.scalar_count == 2 ? shape_offsets(shape) : 1;
}
static inline int shape_states(Shape shape) { return shape_offsets(shape) * shape_rows(shape); }

/* A state's offset for one scalar. */
static inline int state_offset(Shape shape, int state, int scalar) {
    if (scalar >= shape.scalar_count) return 0;
    if (shape.scalar_count == 2)
        state = scalar ? state / shape_offsets(shape) : state % shape_offsets(shape);
    return state + 1 - shape.largest;
}

/* Offset plus remainder, u = base * (next offset) + digit, runs from 1 - D to D + base - 1, and the
 * sweep aligns its costs by u. This is the place there of a step into `state`, or -1 if none. */
static inline int source_place(Shape shape, int axis, int state, int first_digit,
                               int second_digit) {
    int base = shape.base[axis], side = shape_offsets(shape) + base - 1, low = 1 - shape.largest;
    int first = base * state_offset(shape, state, 0) + first_digit - low;
    int second = base * state_offset(shape, state, 1) + second_digit - low;
    if (first < 0 || first >= side) return -1;
    if (shape.scalar_count == 1) return second_digit ? -1 : first;
    return second < 0 || second >= side ? -1 : first + second * side;
}

/* Two states of neighbouring cells differ by digits no larger than this. */
static inline int digit_reach(Shape shape, int base) { return (base + 1) * shape.largest + base; }

static inline int get_digit_index(Shape shape, int base, int first, int second) {
    return first + second * (2 * digit_reach(shape, base) + 1);
}

static inline StepKind step_kind(int first_digit, int second_digit) {
    return (StepKind)MIN(abs(first_digit) + abs(second_digit), ADDS_STORED);
}

/* Every path crosses the band of cells whose larger value lies from here up to band_top. In it no
 * partial value is a digit, and above it none is negative. */
static inline int band_bottom(Shape shape) { return 2 * shape.largest; }
static inline int band_top(Shape shape) { return band_bottom(shape) * shape.base[shape.axes - 1]; }

/* Appends the cheapest chain for a small value, whose last term would have the exponents of `at`.
 * Returns false if there is none. */
bool append_small_chain(Context *context, Chain *chain, const Problem *problem, int index, Term at);

#endif
