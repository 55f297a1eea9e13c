/* Times the field operations on this device. */
#ifndef RUNTIME_FIELD_TIMING_H
#define RUNTIME_FIELD_TIMING_H

#include "arithmetic/field/field.h"

constexpr int TIMED_KIND_COUNT = FIELD_A + 1;

/* Sets the time of one operation of each FieldKind up to FIELD_A. */
void field_time_operations(Context *context, const Field *field,
                           double nanoseconds[TIMED_KIND_COUNT]);

#endif
