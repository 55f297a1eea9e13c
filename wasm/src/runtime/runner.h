/* Runs a program on a curve with the model's own formulas, and counts what it executes. Wherever a
 * formula fails, the affine law takes over for that step, so the point is always right. */
#ifndef RUNTIME_RUNNER_H
#define RUNTIME_RUNNER_H

#include "group/curve/curve.h"
#include "methods/result.h"

constexpr int MAX_DEPARTURES = 100;

/* A step whose count is not its price. */
typedef struct {
    int step;
    const char *reason;
    FieldCount priced, counted;
} Departure;

typedef struct {
    FieldCount counted;
    int negations;                 /* which no price includes, and so no count either */
    bool assumed[OPERATION_COUNT]; /* done another way, and counted at the price that is stated */
    int departure_count;           /* may be more than are listed */
    Departure *departures;
} Run;

typedef struct Runner Runner;

/* Steps run the formulas of `formulas`, which must fit `curve`, and their counts are compared with
 * `prices`. The two differ only if `prices` is a plain price list. */
Runner *runner_create(Context *context, const Curve *curve, const Model *prices,
                      const Model *formulas);
/* `program` evaluates the result's chain. `points` are P and, for a pair, Q. */
Run runner_execute(Runner *runner, const Program *program, const Result *result,
                   const Point *points);
/* Returns `operand` of the last run in affine form. A step with no result gives the neutral point.
 */
Point runner_get_point(Runner *runner, Operand operand);

#endif
