#define _POSIX_C_SOURCE 200809L
#include "experiment/stopwatch.h"

#include <time.h>

#include "support/clock.h"
#include "support/context.h"

/* The thread's own clock takes longer to read than many recodings do, so it is consulted only
 * around a stretch long enough to have been interrupted. */
static const double interruptible_seconds = 5e-5;

static double busy_seconds(void) {
    struct timespec busy;
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &busy)) return clock_get_seconds();
    return (double)busy.tv_sec + (double)busy.tv_nsec / 1e9;
}

void stopwatch_start(Stopwatch *watch) {
    double busy = watch->is_hurried ? 0 : busy_seconds();
    watch->started = clock_get_seconds();
    if (!watch->is_hurried) watch->idle = watch->started - busy;
}

void stopwatch_stop(Stopwatch *watch) {
    double now = clock_get_seconds(), elapsed = now - watch->started;
    watch->is_hurried = elapsed < interruptible_seconds;
    if (!watch->is_hurried) elapsed -= now - busy_seconds() - watch->idle;
    watch->total += MAX(0, elapsed);
}
