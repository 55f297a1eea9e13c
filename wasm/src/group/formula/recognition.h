/* Determines which operation a formula computes, and whether a model can use it. */
#ifndef GROUP_FORMULA_RECOGNITION_H
#define GROUP_FORMULA_RECOGNITION_H

#include "group/formula/check.h"

typedef struct {
    Operation operation; /* OP_NONE for a negation */
    Role role;
    const CounterExample *counter_example; /* nullptr if the formula computes `operation` */
    const char *unusable_reason;           /* nullptr if a model can use it for `operation` */
} CheckResult;

/* Checks `formula` as *operation in a model for the curves of `family`. If `operation` is nullptr,
 * returns the most general operation for which `formula` is correct and usable; else the first for
 * which it is correct; else its failure as an addition or a doubling. */
CheckResult formula_recognize(Context *context, const Formula *formula, const Operation *operation,
                              const Family *family);

#endif
