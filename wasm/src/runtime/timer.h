/* Times a task on a clock that may be coarse, as a browser's is, and on a busy machine. */
#ifndef RUNTIME_TIMER_H
#define RUNTIME_TIMER_H

#include "support/context.h"

typedef struct {
    void (*task)(Context *, const void *data);
    const void *data;
    double seconds; /* of one run of the task: the least that any round saw */
} TimedTask;

/* The tasks take turns, so that a slow moment does not fall on one alone. Each gives back the
 * memory it takes. Slow tasks get fewer rounds. */
void time_tasks(Context *context, TimedTask *tasks, int count);

#endif
