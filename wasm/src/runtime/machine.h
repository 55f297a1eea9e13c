/* One point operation at a time: by its formula where that works, else by the affine law. */
#ifndef RUNTIME_MACHINE_H
#define RUNTIME_MACHINE_H

#include "cost/model.h"
#include "group/formula/formula.h"

typedef struct {
    enum { ABSENT, IN_SYSTEM, OUTSIDE_SYSTEM } form;
    bool has_t;
    union {
        Coordinates at;
        Point point; /* one that the system has no coordinates for */
    };
    Operation prepared_by; /* with a cache */
    const Element *cache;  /* the values of that operation's formula; or nullptr */
} Value;

typedef struct {
    const Formula *formula;
    unsigned assumes; /* its own assumptions, and those under which it was checked */
    Element *values;
    const int *cached_at[2]; /* in the cache of `prepare`, and of `prepare_projective` */
} BoundFormula;

typedef struct {
    Context *context;
    const System *system;
    const Curve *curve;
    Curve counting; /* the same, but it adds its operations to `counted` */
    BoundFormula bound[OPERATION_COUNT];
    FieldCount counted;
    int negations;
    const char *fallback_reason; /* why the last operations left their formula; or nullptr */
    Value co_z_operand;          /* after a co-Z step, its left operand with the result's Z */
} Machine;

void machine_init(Context *context, Machine *machine, const Model *model, const Curve *curve);

/* Neither conversion is counted. */
Value value_from_point(const Machine *machine, const Point *point);
Point value_to_point(const Machine *machine, const Value *value);

void machine_negate(Machine *machine, Value *value);
/* The operation's effect on `left`, and on `right` (which may be negated) if it adds. For
 * `normalize`, `right` holds 1/Z as its X. */
void machine_operate(Machine *machine, Operation operation, Value *left, const Value *right,
                     bool negated);
/* `operation` is `prepare` or `prepare_projective`. */
void machine_prepare(Machine *machine, Operation operation, Value *value);

#endif
