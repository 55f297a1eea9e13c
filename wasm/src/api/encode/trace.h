#ifndef API_ENCODE_TRACE_H
#define API_ENCODE_TRACE_H

#include "api/json/writer.h"
#include "methods/observer.h"

/* Opens the object `key`, and returns an observer that streams events into it. Nothing else may be
 * written to `out` until trace_encode_end. */
Observer *trace_encode_begin(JsonWriter *out, const char *key, const Model *model);
void trace_encode_end(JsonWriter *out, const Observer *observer);

#endif
