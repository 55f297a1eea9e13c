/* A tau-adic expansion as a walk in the complex plane. */
#ifndef ANALYSIS_WALK_WALK_H
#define ANALYSIS_WALK_WALK_H

#include "arithmetic/kleinian.h"
#include "methods/result.h"

/* An element of Z[tau]. */
typedef struct {
    Complex point;
    double log2_norm; /* NAN for 0 */
    bool is_small;    /* its coefficients have at most 53 bits, and are set */
    int64_t coefficients[2];
} WalkPosition;

typedef struct {
    int digit;
    WalkPosition value;    /* of Horner's rule; set if the walk `has_values` */
    WalkPosition sum;      /* of the terms so far */
    WalkPosition residual; /* target - sum */
} WalkStep;

typedef struct {
    Complex tau;
    WalkPosition target; /* the reduced scalar */
    WalkStep *steps;     /* one for each term */
    int step_count;
    bool has_values;
} Walk;

/* Follows the chain of `result` for its scalar at `scalar_index`. Throws unless the first base is
 * tau. */
Walk walk_create(Context *context, const Result *result, int scalar_index);

#endif
