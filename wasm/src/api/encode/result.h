#ifndef API_ENCODE_RESULT_H
#define API_ENCODE_RESULT_H

#include "api/json/writer.h"
#include "methods/result.h"

/* Writes the member `scalars`, in decimal. */
void scalars_encode(JsonWriter *out, const Scalars *scalars);
/* Writes the members of a result's object. */
void result_encode(JsonWriter *out, const Result *result, bool with_steps);

#endif
