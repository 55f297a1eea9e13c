#ifndef API_DECODE_STATISTICS_H
#define API_DECODE_STATISTICS_H

#include "api/json/value.h"
#include "experiment/statistics.h"

/* Decodes a cell that tally_encode wrote, in this or any earlier version. `cell` may be nullptr. */
void statistics_decode(Context *context, Statistics *out, const Json *cell);

/* Returns the first cell of `tally`, which must have `cell_count` cells; nullptr if `tally` is
 * null. */
const Json *tally_get_cells(Context *context, const Json *tally, int cell_count);
int64_t tally_get_sample_count(Context *context, const Json *tally);

#endif
