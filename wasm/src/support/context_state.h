/* The members of Context. Only support/ includes this header. */
#ifndef SUPPORT_CONTEXT_STATE_H
#define SUPPORT_CONTEXT_STATE_H

#include <setjmp.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

typedef struct Arena {
    struct ArenaBlock *first;
    ArenaCheckpoint top;
} Arena;

constexpr int CACHE_BUCKET_COUNT = 64;

struct Context {
    Arena call_arena, cache_arena;
    Arena *arena; /* the one that arena_allocate uses */
    struct CacheEntry *cache[CACHE_BUCKET_COUNT];
    double work_limit, byte_limit, work_spent;
    const atomic_int *cancel_flag;
    ProgressCallback *on_progress;
    void *progress_data;
    int vector_bytes;
    jmp_buf *error_jump_buffer;
    Error error;
};

/* Empties `arena`, and frees its blocks beyond the first `retained_bytes`. */
void arena_reset(Arena *arena, size_t retained_bytes);

#endif
