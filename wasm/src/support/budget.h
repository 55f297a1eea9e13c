/* A call's limits on work and memory. Work is estimated, never read from a clock, so every host
 * accepts the same requests. One unit is about a nanosecond with 16-byte vectors. */
#ifndef SUPPORT_BUDGET_H
#define SUPPORT_BUDGET_H

#include <stdatomic.h>

#include "support/context.h"

constexpr int DEFAULT_SECONDS = 10;
constexpr int DEFAULT_MEBIBYTES = 256;

typedef struct {
    double work, bytes;
} ResourceEstimate;

void budget_set_limits(Context *context, double seconds, double mebibytes);
/* budget_charge throws ERROR_CANCELLED once *flag is non-zero. `flag` may be nullptr. */
void budget_set_cancel_flag(Context *context, const atomic_int *flag);

/* Receives the fraction of a search that is done, and the least cost so far. */
typedef void ProgressCallback(void *data, double fraction, double cost);
/* `callback` may be nullptr. */
void budget_set_progress_callback(Context *context, ProgressCallback *callback, void *data);
void budget_report_progress(const Context *context, double fraction, double cost);

/* Returns whether the remaining budget covers `estimate`. */
bool budget_has_capacity(const Context *context, ResourceEstimate estimate);
/* Adds `work` to the total. Throws if the total passes the limit or the call is cancelled. */
void budget_charge(Context *context, double work);
/* Throws if a buffer of `bytes` outside the arena would pass the memory limit. */
void budget_check_buffer_size(Context *context, double bytes);
[[noreturn]] void throw_memory_limit_exceeded(Context *context);

#endif
