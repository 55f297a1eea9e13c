/* A program reduced to calls of the user's group functions. It has no step that the result does
 * not need, and none whose operands are equal, opposite or neutral for every point. */
#ifndef CODEGEN_LISTING_H
#define CODEGEN_LISTING_H

#include "group/curve/curve.h"
#include "ir/program.h"

typedef enum {
    FUNCTION_IDENTITY,      /* of no operand */
    FUNCTION_TO_PROJECTIVE, /* of one, from here on */
    FUNCTION_NEGATE,
    FUNCTION_DOUBLE,
    FUNCTION_TRIPLE,
    FUNCTION_QUINTUPLE,
    FUNCTION_SEPTUPLE,
    FUNCTION_TIMES_ELEVEN,
    FUNCTION_FROBENIUS,
    FUNCTION_VERSCHIEBUNG,
    FUNCTION_ADD, /* of two, from here on */
    FUNCTION_SUBTRACT,
    FUNCTION_ADD_MIXED, /* whose second operand is an input */
    FUNCTION_DOUBLE_ADD,
    FUNCTION_COUNT
} PointFunction;

static inline int function_get_arity(PointFunction function) {
    return (function >= FUNCTION_TO_PROJECTIVE) + (function >= FUNCTION_ADD);
}
/* What it multiplies its first operand by: a base, or 1. */
Base function_get_factor(PointFunction function);

/* Variables are numbered: p, q, and then the temporaries. */
enum { FIRST_TEMPORARY = FIRST_STEP_VALUE };

typedef struct {
    PointFunction function;
    int target, operands[2];
} Line;

typedef struct {
    Line *lines;
    int length, temporary_count;
    int table_length; /* the lines before it build the table */
    int result;       /* a variable */
    int bits;         /* each sum or difference of two operands is below 2^bits times a point */
} Listing;

typedef struct {
    bool available[FUNCTION_COUNT]; /* the others are written with these */
    bool separate_target;           /* a call may not overwrite its operand */
    bool overwrites_left;           /* an addition may overwrite its first operand only */
    int mu;
} ListingRules;

/* If FUNCTION_TO_PROJECTIVE is available, only that and FUNCTION_ADD_MIXED read the inputs. */
Listing listing_create(Context *context, const Program *program, const ChainClass *class,
                       const ListingRules *rules);

/* Whether, from these points, a step meets a neutral operand, or an addition equal or opposite
 * ones. */
bool listing_meets_exception(Context *context, const Listing *listing, const Curve *curve,
                             const Point *points);

#endif
