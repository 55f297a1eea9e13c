#ifndef API_ENCODE_PART_H
#define API_ENCODE_PART_H

#include "api/json/writer.h"
#include "experiment/part.h"

/* Writes the members of `part`, whose methods must be prepared. They hold all that a chunk needs,
 * and in `shown`, `model_name` and `unit` all that a report needs. */
void part_encode(JsonWriter *out, const Part *part);
/* Writes the members `parts`, `recodings` and `seconds`. */
void plan_encode(JsonWriter *out, const Plan *plan);

#endif
