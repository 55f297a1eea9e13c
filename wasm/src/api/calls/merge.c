/* Adds tallies of one part. The sum is the same for any order and grouping. */
#include "api/calls/call.h"
#include "api/decode/statistics.h"
#include "api/encode/statistics.h"

void call_merge(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "tallies");
    const Json *tallies = json_array(context, json_require(context, request, "tallies"));
    Statistics *sums = nullptr, addend;
    int cell_count = 0;
    int64_t sample_count = 0;
    JSON_EACH(tally, tallies) {
        if (tally->type == JSON_NULL) continue;
        if (!sums) {
            cell_count = json_array(context, json_require(context, tally, "cells"))->length;
            sums = ALLOCATE_ZEROED(context, Statistics, cell_count);
        }
        for (const Json *cell = tally_get_cells(context, tally, cell_count); cell;
             cell = cell->next) {
            statistics_decode(context, &addend, cell);
            statistics_merge(context, &sums[cell->location.index], &addend);
        }
        sample_count += tally_get_sample_count(context, tally);
    }
    tally_encode(response, sample_count, sums, cell_count);
}
