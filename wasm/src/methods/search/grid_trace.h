/* Reports a swept grid. */
#ifndef METHODS_SEARCH_GRID_TRACE_H
#define METHODS_SEARCH_GRID_TRACE_H

#include "methods/observer.h"
#include "methods/search/grid.h"

/* One event a diagonal: each cell's cost as the sweep left it, and its slack, which is how much
 * dearer than the optimum the cheapest chain through it is. */
void trace_grid(Context *context, Observer *observer, const Grid *grid, const Problem *problem);

#endif
