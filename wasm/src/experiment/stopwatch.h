/* Times short stretches of work, leaving out the time that the thread spends off its core. */
#ifndef EXPERIMENT_STOPWATCH_H
#define EXPERIMENT_STOPWATCH_H

/* Start from zeroed memory. */
typedef struct {
    double total;    /* in seconds */
    double started;  /* on the wall clock */
    double idle;     /* the wall clock less the thread's own, when that was last read */
    bool is_hurried; /* the last stretch was a short one */
} Stopwatch;

void stopwatch_start(Stopwatch *watch);
void stopwatch_stop(Stopwatch *watch);

#endif
