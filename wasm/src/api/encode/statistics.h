#ifndef API_ENCODE_STATISTICS_H
#define API_ENCODE_STATISTICS_H

#include "api/json/writer.h"
#include "experiment/statistics.h"

/* Tallies are stored, so these keys must not change. */
const char *counter_get_key(Counter counter);
const char *sum_get_key(Sum sum);

/* Writes the members of a tally: one cell for each method of a part. Sums are strings, which
 * JavaScript does not round. */
void tally_encode(JsonWriter *out, int64_t sample_count, const Statistics *cells, int cell_count);
/* Writes the members of a report's cell, with `base_count` mean exponents. */
void summary_encode(JsonWriter *out, const Summary *summary, int base_count);

#endif
