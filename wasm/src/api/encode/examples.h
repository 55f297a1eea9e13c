/* The named scalars, and the fields with their named exponents. */
#ifndef API_ENCODE_EXAMPLES_H
#define API_ENCODE_EXAMPLES_H

#include "api/json/writer.h"

/* Writes the members `sources`, `scalars` and `fields`. */
void examples_encode(JsonWriter *out);

#endif
