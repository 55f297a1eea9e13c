/* The hardware unit and its work. Each function writes members of the response. */
#ifndef API_ENCODE_HARDWARE_H
#define API_ENCODE_HARDWARE_H

#include "analysis/hardware/unit.h"
#include "api/json/writer.h"

void datapath_encode(JsonWriter *out, const Datapath *path);
void unit_assumptions_encode(JsonWriter *out, const Assumption assumptions[ASSUMPTION_COUNT]);
void unit_steps_encode(JsonWriter *out, const Datapath *path, const UnitStep *steps,
                       int step_count);
/* Writes the curve unit's steps, and the totals of cycles. */
void timeline_encode(JsonWriter *out, const Datapath *path, const UnitRun *run);
/* Writes `chain` as the slides do: from the low end, with the exponents that follow each digit, and
 * without the leading term. */
void term_list_encode(JsonWriter *out, const Chain *chain, int base_count);

#endif
