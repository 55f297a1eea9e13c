/* The unit's divisibility test and exact division, on their own. */
#ifndef ANALYSIS_HARDWARE_DIVISION_H
#define ANALYSIS_HARDWARE_DIVISION_H

#include "analysis/hardware/unit.h"

typedef struct {
    UnitStep steps[2]; /* the test; then the division, if `remainder` is 0 */
    int step_count;
    int remainder;
    const Integer *quotient; /* nullptr unless `remainder` is 0 */
} DivisionRun;

/* Divides the non-negative `k` by the base of the one tape of `path`. `as_printed` selects the
 * carry rule of pass_divide_as_printed. */
DivisionRun division_run(Context *context, const Datapath *path, const Integer *k, bool as_printed);

#endif
