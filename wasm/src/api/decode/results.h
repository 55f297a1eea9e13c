#ifndef API_DECODE_RESULTS_H
#define API_DECODE_RESULTS_H

#include "api/json/value.h"
#include "experiment/results.h"

/* `value` may be nullptr. It becomes the `source`. */
RecordedValue recorded_value_decode(Context *context, const Json *value);
/* Decodes the descriptions in the parts of `plan`, and the array `tallies`: a tally or null for
 * each part. Reads no model or method, so a plan of any version is accepted. */
PlanResults results_decode(Context *context, const Json *plan, const Json *tallies);

#endif
