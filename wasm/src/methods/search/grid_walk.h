/* The scalar work around a sweep: its inputs, the band where it ends, and the way back. */
#ifndef METHODS_SEARCH_GRID_WALK_H
#define METHODS_SEARCH_GRID_WALK_H

#include <string.h>

#include "methods/search/grid.h"
#include "support/arena.h"

/* Writes the lowest `count` digits of a number, and up to 31 more. */
static inline void expand(uint8_t *digits, int count, const Integer *number, uint32_t base) {
    Limb rest[SCALAR_BITS / 64];
    int size = number->size, per_chunk = 0;
    uint32_t chunk_base = 1;
    for (; chunk_base <= UINT32_MAX / base; per_chunk++) chunk_base *= base;
    memcpy(rest, number->limb, (size_t)size * sizeof(Limb));
    for (int at = 0; at < count; at += per_chunk) {
        uint32_t chunk = limbs_divide(rest, rest, size, chunk_base);
        size = limbs_trimmed(rest, size);
#pragma GCC unroll 4
        for (int i = 0; i < per_chunk; i++, chunk /= base) digits[at + i] = (uint8_t)(chunk % base);
    }
}

static inline void set_lane(Shape shape, void *lanes, int index, int value) {
    if (shape.lane_bytes == 2) ((int16_t *)lanes)[index] = (int16_t)value;
    if (shape.lane_bytes == 4) ((int32_t *)lanes)[index] = value;
    if (shape.lane_bytes == 8) ((int64_t *)lanes)[index] = value;
}

/* Sets edge[j] to the packed residues of cell (0, j), all but the first base's. */
static inline void fill_edge(Context *context, Shape shape, void *edge, int rows,
                             const Integer *number) {
    if (shape.axes == 1) return;
    unsigned second = (unsigned)shape.base[1], residue[MAX_AXES] = {0};
    int count = MAX(rows, integer_bits(number) * 1024 / base_log(shape.base[1]) + 1);
    uint8_t *digits = ALLOCATE(context, uint8_t, count + 32);
    expand(digits, count, number, second);
    for (int j = count; j--;) {
        unsigned packed = (unsigned)digits[j] << 4;
        for (int axis = 2; axis < shape.axes; axis++) {
            residue[axis] = (second * residue[axis] + digits[j]) % (unsigned)shape.base[axis];
            packed |= residue[axis] << 4 * axis;
        }
        if (j < rows) set_lane(shape, edge, j, (int)packed);
    }
}

/* A number's digits in the first base, read from its limbs when that is 2. */
typedef struct {
    const Integer *number;
    uint8_t *digits;
} FirstDigits;

static inline int first_digit_count(Shape shape, int bits) {
    return bits * 1024 / base_log(shape.base[0]) + 1;
}

static inline FirstDigits first_digits(Context *context, Shape shape, const Integer *number,
                                       int count) {
    FirstDigits digits = {number, nullptr};
    if (shape.base[0] == 2) return digits;
    digits.digits = ALLOCATE(context, uint8_t, count + 32);
    expand(digits.digits, count, number, (uint32_t)shape.base[0]);
    return digits;
}

static inline int first_digit(Shape shape, FirstDigits digits, int i) {
    if (shape.base[0] != 2) return digits.digits[i];
    return i >> 6 < digits.number->size ? (int)(digits.number->limb[i >> 6] >> (i & 63) & 1) : 0;
}

/* Fills the guard field of a plane that is about to be swept into `blocks`. */
static inline void fill_guard(Context *context, Shape shape, Plane *plane, void *blocks,
                              const Integer *smaller, int digit_count) {
    unsigned char *at = blocks;
    for (int diagonal = 0; diagonal < diagonal_count(shape, plane->reach); diagonal++) {
        plane->diagonals[diagonal] = at;
        for (int j = 0; j <= diagonal_top(shape, plane->reach, diagonal); j += shape_lanes(shape)) {
            memset(at + shape.scalar_count * shape.vector_bytes, 0, (size_t)shape.vector_bytes);
            at += shape_fields(shape) * shape.vector_bytes;
        }
    }
    Integer row;
    integer_copy(&row, smaller);
    for (int j = 0; j < row_count(shape, plane->reach); j++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        FirstDigits digits = first_digits(context, shape, &row, digit_count);
        for (int i = digit_count, value = 0; i--;) {
            value = MIN(value * shape.base[0] + first_digit(shape, digits, i), shape.largest);
            if (!plane_holds(shape, plane, i, j)) continue;
            unsigned char *cell = (unsigned char *)cell_address(shape, (Cell){plane, i, j});
            set_lane(shape, cell + shape.scalar_count * shape.vector_bytes, 0, value);
        }
        arena_restore(context, checkpoint);
        if (shape.axes > 1) integer_divide_small(&row, &row, (uint32_t)shape.base[1]);
    }
}

static inline BandCell band_start(Shape shape, const FirstDigits *digits, int digit_count) {
    BandCell at = {digit_count, {0, 0}};
    while (MAX(at.value[0], at.value[1]) < band_bottom(shape)) {
        at.i--;
        for (int s = 0; s < shape.scalar_count; s++)
            at.value[s] = at.value[s] * shape.base[0] + first_digit(shape, digits[s], at.i);
    }
    return at;
}

static inline void set_exponents(Term *term, Shape shape, const Problem *problem, Cell cell) {
    for (int axis = 0; axis < shape.axes; axis++)
        term->exponent[problem->position[axis]] = (uint16_t)cell_exponent(cell, axis);
}

typedef struct {
    Cell cell;
    int state;
    Price cost;
} GridState;

/* Takes the first step toward the scalars that accounts for the place's cost, and sets its digits;
 * false at the scalars themselves. */
static inline bool step_back(Shape shape, const Problem *problem, GridState *place, Term *term) {
#pragma GCC unroll 4
    for (int axis = 0; axis < shape.axes; axis++) {
        Cell raised = place->cell;
        if (!cell_raise(&raised, axis)) continue;
        const unsigned char *address = cell_address(shape, raised);
        const Price *prices = prices_between(shape, problem, address, axis, place->state, 0);
        int found = -1; /* without a branch for each state: no processor can predict a chain */
#pragma GCC unroll 2
        for (int row = shape_rows(shape); row--;)
#pragma GCC unroll 2
            for (int column = shape_offsets(shape); column--;) {
                int next = row * shape_offsets(shape) + column;
                Price cost = cost_at(shape, address, next) +
                             prices[get_digit_index(shape, shape.base[axis], column, row)];
                found = cost == place->cost ? next : found;
            }
        if (found < 0) continue;
        for (int s = 0; s < MAX_SCALARS; s++)
            term->digit[s] = (int16_t)digit_between(shape, address, axis, place->state, found, s);
        *place = (GridState){raised, found, cost_at(shape, address, found)};
        return true;
    }
    return false;
}

/* The cheapest way across the band so far. */
typedef struct {
    const Problem *problem;
    Price total;
    GridState place;
    int small;
} GapPlan;

ALWAYS_INLINE void try_crossing(void *data, Shape shape, Cell cell, int state, int small,
                                Price cost) {
    GapPlan *best = data;
    if (cost >= unreached_cost(shape.lane_bytes)) return;
    Price total =
        compute_path_cost(shape, best->problem, cell, cost) + best->problem->small[small].cost;
    if (total < best->total) *best = (GapPlan){best->problem, total, {cell, state, cost}, small};
}

/* Finds the cheapest way across the band, and follows it back to the scalars. */
static inline void recover_chain(Context *context, Shape shape, Grid *grid, Chain *chain,
                                 const Problem *problem) {
    GapPlan best = {problem, PRICE_INFINITE};
    for (const Plane *plane = grid->last_plane; plane; plane = plane->earlier)
        walk_band(shape, problem, plane, try_crossing, &best);
    grid->cost = best.total;
    if (best.total == PRICE_INFINITE) return;

    GridState place = best.place;
    Term at_band = {{0}, {0}};
    set_exponents(&at_band, shape, problem, place.cell);
    append_small_chain(context, chain, problem, best.small, at_band);
    Term *term = chain->terms + chain->length;
    for (; *term = (Term){{0}, {0}}, step_back(shape, problem, &place, term);
         term += (term->digit[0] | term->digit[1]) != 0)
        set_exponents(term, shape, problem, place.cell);
    chain->length = (int)(term - chain->terms);
}

#endif
