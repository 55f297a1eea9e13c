/* A trial on which a formula disagrees with the affine law, and its description. */
#ifndef GROUP_FORMULA_COUNTER_EXAMPLE_H
#define GROUP_FORMULA_COUNTER_EXAMPLE_H

#include "group/formula/role.h"

typedef struct {
    const Formula *formula;
    Role role;
    Family family; /* that `curve` was drawn from */
    Curve curve;
    Constants constants; /* as the formula sees them: c need not be 1 */
    Coordinates inputs[2];
    Point expected, actual; /* `actual` is infinite if the formula gave no point */
    const char *defect;     /* what is wrong although x and y are correct; or nullptr */
} CounterExample;

typedef struct {
    struct {
        const char *name, *value;
    } bindings[INPUT_COUNT];
    int count;
} BindingList;

typedef struct {
    const char *x, *y; /* nullptr if there is no point */
} FormattedPoint;

typedef struct {
    const char *field;
    BindingList constants, inputs;
    FormattedPoint expected, actual;
    const char *sentence; /* all of the above */
} FormattedCounterExample;

FormattedCounterExample counter_example_format(Context *context, const CounterExample *example);

#endif
