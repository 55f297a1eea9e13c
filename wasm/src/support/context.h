/* Per-call context: arena allocator, resource budget, cache and the `longjmp` target for errors.
 * The arena is reset when a call ends and errors unwind to try_call, so no function frees memory or
 * returns an error code. */
#ifndef SUPPORT_CONTEXT_H
#define SUPPORT_CONTEXT_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Context Context;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
/* Forced inlining quadruples the compile time of instrumented code. */
#ifdef CHAINLAB_SANITIZE
#define ALWAYS_INLINE static inline
#define FLATTEN
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define FLATTEN __attribute__((flatten))
#endif

/* Returns nullptr if the host has no memory. */
Context *context_create(void);
void context_destroy(Context *context);
/* Ends a call: resets the arena and the work spent, and frees oversized blocks and caches. */
void context_reset(Context *context);

/* Selects the widest kernels of at most `max_bytes` that the processor supports. */
void context_limit_vector_bytes(Context *context, int max_bytes);
/* Returns the vector width of the selected kernels: 16, 32 or 64. */
int context_get_vector_bytes(const Context *context);

#endif
