/* Runs the methods of a part on some of its samples. */
#ifndef EXPERIMENT_CHUNK_H
#define EXPERIMENT_CHUNK_H

#include "experiment/part.h"
#include "experiment/statistics.h"

/* The chains that a host's function returned for a chunk. */
typedef struct {
    /* Checks and prices the chain at *cursor, and advances *cursor. */
    Result (*read_next)(Context *, const CostConfig *, const Scalars *, const void **cursor);
    const void *cursor;
    int64_t nanoseconds;
} FunctionOutput;

typedef struct {
    const Part *part;
    int64_t first_sample;
    int sample_count;
    const Integer *const *scalars;          /* one or two for each sample */
    const FunctionOutput *function_outputs; /* by method index; only a function's is read */
} Chunk;

/* Sets chunk->scalars from the part's sampler. */
void chunk_draw_scalars(Context *context, Chunk *chunk);
/* Returns the statistics of each method. One that fails has an `error`, and the others go on. */
const Statistics *chunk_run(Context *context, const Chunk *chunk);

#endif
