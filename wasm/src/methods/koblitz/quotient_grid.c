/* Values are known only modulo 2^16. A division loses the top bit of that, and the cell's anchor,
 * one of its values that is followed exactly, gives it back. */
#include "methods/koblitz/quotient_grid.h"

#include <string.h>

#include "methods/koblitz/dividend.h"
#include "support/arena.h"
#include "support/budget.h"

enum { KNOWN_BITS = 16, SLOTS = 32, TAIL_NORM = 5 };

/* A cell while its values arrive. */
typedef struct {
    QuadraticElement anchor, value[CELL_VALUES + 1];
    int count;
    uint8_t place[SLOTS]; /* of the value in each slot, plus one */
} Gathering;

/* Two values in one disc differ by less than 8 in r0 and 4 in r1, so they never share a slot. */
static inline uint8_t gather(Gathering *cell, QuadraticElement x) {
    x.r0 = cell->anchor.r0 + (int8_t)(x.r0 - cell->anchor.r0);
    x.r1 = cell->anchor.r1 + (int8_t)(x.r1 - cell->anchor.r1);
    uint8_t *place = &cell->place[(x.r0 & 7) + 8 * (x.r1 & 3)];
    int fresh = !*place;
    cell->value[cell->count] = x;
    cell->count += fresh;
    *place |= -fresh & cell->count;
    assert(cell->count <= CELL_VALUES);
    return *place - 1;
}

static void open_cell(Gathering *cell, QuadraticElement anchor) {
    cell->anchor = (QuadraticElement){(int16_t)anchor.r0, (int16_t)anchor.r1};
    cell->count = 0;
    memset(cell->place, 0, sizeof cell->place);
}

/* `small` says that the cell's values fit KNOWN_BITS; if not, none is a digit. */
static Cell close_cell(Context *context, const Gathering *cell, Gathering *next[2], bool small,
                       int mu) {
    Node *nodes = ALLOCATE(context, Node, cell->count);
    Cell closed = {nodes, cell->count};
    for (int i = 0; i < closed.count; i++) {
        QuadraticElement x = cell->value[i];
        for (int base = 0; base < 2; base++)
            for (int side = 0, odd = element_is_odd(x, base); side < 2; side++) {
                QuadraticElement even = {x.r0 + (side ? odd : -odd), x.r1};
                nodes[i].next[base][side] = gather(next[base], element_divide(even, base, mu));
            }
        bool is_digit = small && !x.r1 && llabs(x.r0) <= 1;
        nodes[i].digit = is_digit ? (int8_t)x.r0 : NOT_A_DIGIT;
        closed.has_digit |= is_digit;
    }
    return closed;
}

static void step_down(Dividend *x, int base) {
    x->low.r0 -= element_is_odd(dividend_look(x, base, 1), base);
    dividend_divide(x, base);
}

static void open_row(Gathering *row, int length, const Dividend *start) {
    Dividend x;
    dividend_copy(&x, start);
    for (int a = 0; a < length; a++, step_down(&x, TAU)) {
        dividend_look(&x, TAU_BAR, KNOWN_BITS);
        open_cell(&row[a], dividend_look(&x, TAU, KNOWN_BITS));
    }
}

static void fill_grid(Context *context, QuotientGrid *grid, const Ring *ring, const Integer *scalar,
                      int norm_bits) {
    const int depth = grid->depth, mu = ring->mu;
    grid->cells = ALLOCATE(context, Cell, cell_count(depth));
    Gathering tail,
        *rows[] = {ALLOCATE(context, Gathering, depth), ALLOCATE(context, Gathering, depth)};
    open_cell(&tail, (QuadraticElement){0});
    for (int r0 = -2; r0 <= 2; r0++)
        for (int r1 = -1; r1 <= 1; r1++)
            if (element_norm((QuadraticElement){r0, r1}, mu) <= TAIL_NORM)
                gather(&tail, (QuadraticElement){r0, r1});
    grid->cells[0] = close_cell(context, &tail, (Gathering *[]){&tail, &tail}, true, mu);

    Dividend start;
    dividend_start(&start, ring, scalar);
    open_row(rows[0], depth, &start);
    gather(rows[0], rows[0]->anchor);
    for (int b = 0; b < depth; b++) {
        budget_charge(context, 0);
        Gathering *row = rows[b % 2], *below = rows[!(b % 2)];
        step_down(&start, TAU_BAR);
        open_row(below, depth - b - 1, &start);
        for (int a = 0; a + b < depth; a++) {
            bool last = a + b + 1 == depth;
            Gathering *next[] = {last ? &tail : &row[a + 1], last ? &tail : &below[a]};
            grid->cells[cell_index(depth, a, b)] =
                close_cell(context, &row[a], next, norm_bits - (a + b) <= KNOWN_BITS, mu);
        }
    }
}

void quotient_grids_make(Context *context, QuotientGrid *grids, const Ring *ring,
                         const Integer *scalars, int count) {
    int norm_bits[MAX_SCALARS] = {0};
    for (int s = 0; s < count; s++) {
        Kleinian reduced;
        ring_reduce(ring, &reduced, &scalars[s]);
        kleinian_norm(&reduced.r0, &reduced, ring->mu);
        norm_bits[s] = integer_bits(&reduced.r0);
    }
    for (int s = 0; s < count; s++) {
        grids[s].depth = MAX(norm_bits[0], norm_bits[1]) + 5; /* 2^(-5/2) < 0.23 */
        fill_grid(context, &grids[s], ring, &scalars[s], norm_bits[s]);
    }
}
