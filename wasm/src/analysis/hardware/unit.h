/* The recoding unit at work beside the curve unit, to which it sends each operation as soon as it
 * knows that the operation is due. */
#ifndef ANALYSIS_HARDWARE_UNIT_H
#define ANALYSIS_HARDWARE_UNIT_H

#include "analysis/hardware/assumptions.h"
#include "methods/method.h"

typedef enum { UNIT_TEST, UNIT_SHIFT, UNIT_DIVIDE, UNIT_SELECT, UNIT_ADJUST } UnitStepKind;

typedef struct {
    UnitStepKind kind;
    int64_t start, end;        /* clock cycles */
    int zeros;                 /* factors of 2 that a test found or a shift removed */
    int remainders[MAX_TAPES]; /* of a test */
    int base;                  /* of a division */
    int digit;                 /* of a selection or an adjustment */
    const Integer *value;      /* the register afterwards */
    const WordStep *words;     /* nullptr unless asked for */
} UnitStep;

typedef struct {
    Operation operation; /* OP_NONE copies the point into the empty sum, which takes no time */
    int step;            /* the last step of the recoder before the order, or -1 */
    int64_t start, end;
    int64_t stalled_cycles; /* idle before `start`, once the curve unit has begun */
} CurveStep;

typedef struct {
    Recoder *recoder; /* of the on-the-fly method */
    Datapath path;
    Assumption assumptions[ASSUMPTION_COUNT];
    int detail_from, detail_count; /* the steps that keep their words */
} Unit;

typedef struct {
    UnitStep *steps;
    int step_count, step_capacity;
    CurveStep *curve;
    int curve_count, curve_capacity;
    Chain chain;
    struct {
        int64_t start_up,
            stalled; /* the curve unit is idle, before and after its first operation */
        int64_t stall_count;
        int64_t recoder, curve; /* each unit is busy */
        int64_t total;
    } cycles;
} UnitRun;

/* Returns a unit with the default assumptions, for a scalar of `bits` bits. */
Unit unit_create(Context *context, Recoder *recoder, int word_bits, int bits);

/* The register holds the magnitude of `k`; its sign goes to the chain's digits. */
UnitRun unit_run(Context *context, const Unit *unit, const Integer *k);

#endif
