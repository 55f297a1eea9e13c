#include "support/context.h"

#include <stdlib.h>
#include <string.h>

#include "support/context_state.h"

static constexpr size_t RETAINED_ARENA_BYTES = 24 << 20;
static constexpr size_t MAX_CACHE_BYTES = 16 << 20;

Context *context_create(void) {
    Context *context = calloc(1, sizeof *context);
    if (!context) return nullptr;
    context->arena = &context->call_arena;
    budget_set_limits(context, DEFAULT_SECONDS, DEFAULT_MEBIBYTES);
    context_limit_vector_bytes(context, 64);
    return context;
}

void context_destroy(Context *context) {
    if (!context) return;
    arena_reset(&context->call_arena, 0);
    arena_reset(&context->cache_arena, 0);
    free(context);
}

void context_reset(Context *context) {
    context->work_spent = 0;
    arena_reset(&context->call_arena, RETAINED_ARENA_BYTES);
    if (context->cache_arena.top.used_bytes <= MAX_CACHE_BYTES) return;
    arena_reset(&context->cache_arena, 0);
    memset(context->cache, 0, sizeof context->cache);
}

void context_limit_vector_bytes(Context *context, int max_bytes) {
    int bytes = 16;
#ifdef CHAINLAB_WIDE_VECTORS
    /* The kernels are compiled for these levels, so every feature of a level is required. */
    if (__builtin_cpu_supports("x86-64-v3")) bytes = 32;
    if (__builtin_cpu_supports("x86-64-v4")) bytes = 64;
#endif
    while (bytes > 16 && bytes > max_bytes) bytes /= 2;
    context->vector_bytes = bytes;
}

int context_get_vector_bytes(const Context *context) { return context->vector_bytes; }
