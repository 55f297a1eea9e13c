/* "Match the optimum": the player takes a number down to 1. A move writes the number as
 * base * next + digit, for a base of 2 or 3 and a digit of 0, 1 or -1, and goes on with `next`.
 * Read backwards, the moves are exactly the chains among which `optimal` searches. */
#ifndef ANALYSIS_PUZZLE_PUZZLE_H
#define ANALYSIS_PUZZLE_PUZZLE_H

#include "methods/comparison.h"

constexpr int MAX_PUZZLE_BITS = 24;
constexpr int MAX_CHOICES = 3;

typedef struct {
    int doubling, tripling, addition;
} PuzzlePrices;

/* The rounded prices of Jacobian coordinates with a = -3. */
constexpr PuzzlePrices DEFAULT_PUZZLE_PRICES = {7, 13, 10};

typedef struct {
    int base, digit;
    int64_t from, to;
    Price price;
} Move;

typedef struct {
    const Scalars *scalars;
    const CostConfig *config;
    Recoder *optimal;
    Move path[MAX_PUZZLE_BITS + 1];
    int length;
    int64_t value; /* at the end of `path` */
    Price spent;
} Puzzle;

typedef struct {
    int heuristic_count, beaten_count, tied_count;
    const Comparison *ranking; /* of the heuristics, the player's chain and the optimum */
} PuzzleScore;

/* Throws unless `scalars` is one number from 2 to 2^MAX_PUZZLE_BITS - 1. */
Puzzle puzzle_create(Context *context, const Scalars *scalars, PuzzlePrices prices);

/* Lists the moves from the value of `puzzle`, and returns their count: 0 from the value 1. */
int puzzle_list_choices(const Puzzle *puzzle, Move choices[MAX_CHOICES]);
/* Returns a code such as "2", "3p" (plus one) or "2m" (minus one). */
const char *move_format_code(Context *context, const Move *move);
/* Makes the moves whose codes the null-terminated `moves` joins. Throws at an illegal one. */
void puzzle_play(Context *context, Puzzle *puzzle, SourceText moves);

/* Returns the least price of taking `value` down to 1. A move's price depends on the move alone, so
 * this does not depend on the path to `value`. */
Price puzzle_compute_optimum(Context *context, const Puzzle *puzzle, int64_t value);
/* Returns what `move` adds to the least total that can still be reached. */
Price puzzle_compute_loss(Context *context, const Puzzle *puzzle, const Move *move);
/* The value of `puzzle` is 1. */
PuzzleScore puzzle_compute_score(Context *context, const Puzzle *puzzle);

#endif
