/* The benchmark's baseline: the search of `optimal` for the bases 2 and 3 and the digits 1 and -1,
 * written the obvious way, one cell at a time. */
#ifndef BENCH_PLAIN_SEARCH_H
#define BENCH_PLAIN_SEARCH_H

#include "cost/cost_table.h"

/* The least cost of a positive k. It leaves out `_z1` and `prepare`, and recovers no chain. */
Price plain_search(const CostTable *cost_table, const Integer *k);

#endif
