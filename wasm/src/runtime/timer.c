#include "runtime/timer.h"

#include "support/arena.h"
#include "support/clock.h"

/* A round is short, so that some escape every interruption, but long beside the clock's tick. */
enum { TICKS_PER_ROUND = 20, MAX_ROUNDS = 100, MIN_ROUNDS = 3 };
static const double min_round_seconds = 0.0002, seconds_per_task = 0.025, slow_task_seconds = 0.1;

/* Waits for the clock to move. */
static double wait_for_tick(void) {
    double start = clock_get_seconds(), now;
    do now = clock_get_seconds();
    while (now == start);
    return now;
}

static double measure_tick(void) {
    double first = wait_for_tick(), second = wait_for_tick(), third = wait_for_tick();
    return MIN(second - first, third - second);
}

static double time_round(Context *context, const TimedTask *timed, double length) {
    double start = wait_for_tick(), elapsed;
    int runs = 0;
    do {
        ArenaCheckpoint checkpoint = arena_save(context);
        timed->task(context, timed->data);
        arena_restore(context, checkpoint);
        runs++;
    } while ((elapsed = clock_get_seconds() - start) < length);
    return elapsed / runs;
}

void time_tasks(Context *context, TimedTask *tasks, int count) {
    double ticks = TICKS_PER_ROUND * measure_tick(), length = MAX(min_round_seconds, ticks);
    for (int round = 0; round < MAX_ROUNDS; round++)
        for (TimedTask *timed = tasks; timed < tasks + count; timed++) {
            double spent = round * MAX(length, timed->seconds);
            if (spent > (round < MIN_ROUNDS ? slow_task_seconds : seconds_per_task)) continue;
            double seconds = time_round(context, timed, length);
            if (!round || seconds < timed->seconds) timed->seconds = seconds;
        }
}
