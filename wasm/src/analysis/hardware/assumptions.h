/* The timing figures that the slides do not give. Each is a parameter with a stated default. */
#ifndef ANALYSIS_HARDWARE_ASSUMPTIONS_H
#define ANALYSIS_HARDWARE_ASSUMPTIONS_H

#include "analysis/hardware/datapath.h"
#include "methods/recode/selection.h"

typedef enum {
    ASSUME_PRODUCT_CYCLES,
    ASSUME_SELECT_CYCLES,
    ASSUME_ADJUST_CYCLES,
    ASSUME_SHIFT_CYCLES,
    ASSUME_SHIFT_BITS,
    ASSUME_QUEUE,
    ASSUMPTION_COUNT
} AssumptionId;

typedef struct {
    const char *name, *meaning;
    int minimum, maximum, default_value, value;
} Assumption;

/* Sets each of `assumptions`, indexed by AssumptionId, to its default for a scalar of `bits` bits.
 */
void assumptions_init(Assumption assumptions[ASSUMPTION_COUNT], const Datapath *path, int bits,
                      Selection selection);

#endif
