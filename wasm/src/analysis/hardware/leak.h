/* What an observer of the on-the-fly unit learns, who can tell one kind of curve operation from
 * another, but not an addition from a subtraction. That is the chain without its signs. */
#ifndef ANALYSIS_HARDWARE_LEAK_H
#define ANALYSIS_HARDWARE_LEAK_H

#include "methods/method.h"

typedef struct {
    int64_t *values; /* ascending */
    int count, capacity;
} CandidateSet;

typedef struct {
    int64_t seed;
    Operation *trace; /* in the order of execution */
    int trace_length;
    int fitting_count;      /* the scalars that could show `trace`, with any seed */
    CandidateSet remaining; /* those that also fit every earlier observation */
} Observation;

/* Observes `run_count` runs of the on-the-fly `recoder` on `k`, with consecutive seeds. Tries every
 * choice of signs, so it throws ERROR_LIMIT_EXCEEDED unless `k` is positive and short. */
const Observation *observe_runs(Context *context, Recoder *recoder, const Integer *k,
                                int run_count);

#endif
