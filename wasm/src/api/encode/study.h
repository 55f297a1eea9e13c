#ifndef API_ENCODE_STUDY_H
#define API_ENCODE_STUDY_H

#include "api/json/writer.h"
#include "experiment/study_results.h"

/* Plans are stored, so these keys must not change. */
const char *measurement_role_get_key(MeasurementRole role);

/* Writes the members that identify `study`. */
void study_encode_header(JsonWriter *out, const Study *study);
/* Writes the members `quick` and `papers` of a plan, after study_create_plan. */
void reproduction_encode(JsonWriter *out, const Reproduction *reproduction);
/* Writes one paper of a report. */
void study_result_encode(JsonWriter *out, const StudyResult *result);

#endif
