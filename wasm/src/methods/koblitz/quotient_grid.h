/* Every value that can be left of one reduced scalar after a divisions by tau and b by tau-bar,
 * with a digit 0, 1 or -1 taken off before each.
 *
 * The digits move a value by less than 1/sqrt 2 + 1/2 + ... = 1 + sqrt 2 from the exact quotient,
 * and a disc of that radius holds at most CELL_VALUES elements. Once the exact quotient is under
 * 0.23, every value is one of the 13 elements of norm at most 5, which a step maps to one another.
 * So all cells from that depth on are one cell, the tail, and the grid is finite with nothing left
 * out. */
#ifndef METHODS_KOBLITZ_QUOTIENT_GRID_H
#define METHODS_KOBLITZ_QUOTIENT_GRID_H

#include "methods/koblitz/ring.h"

enum { CELL_VALUES = 20, NOT_A_DIGIT = 2 };

typedef struct {
    /* By base, the place in the next cell of (value - 1) / base and of (value + 1) / base; or twice
     * that of value / base, if the base divides the value. */
    uint8_t next[2][2];
    int8_t digit; /* the value itself, or NOT_A_DIGIT */
} Node;

typedef struct {
    const Node *nodes;
    int count;
    bool has_digit;
} Cell;

typedef struct {
    int depth;   /* the least a + b in the tail */
    Cell *cells; /* see cell_index; (0, 0) holds the scalar alone */
} QuotientGrid;

/* The tail comes first. */
static inline int cell_index(int depth, int a, int b) {
    return a + b >= depth ? 0 : 1 + b * depth - b * (b - 1) / 2 + a;
}
static inline int cell_count(int depth) { return 1 + depth * (depth + 1) / 2; }

static inline bool node_is_odd(const Node *node, int base) {
    return node->next[base][0] != node->next[base][1];
}

/* Builds one grid a scalar, all of one depth. */
void quotient_grids_make(Context *context, QuotientGrid *grids, const Ring *ring,
                         const Integer *scalars, int count);

#endif
