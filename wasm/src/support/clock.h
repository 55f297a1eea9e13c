#ifndef SUPPORT_CLOCK_H
#define SUPPORT_CLOCK_H

/* Returns a monotonic time, for reported timings only: no result or budget depends on it. */
double clock_get_seconds(void);

#endif
