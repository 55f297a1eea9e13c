/* The context's bump allocator. Allocation throws ERROR_LIMIT_EXCEEDED past the memory budget. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/context.h"

/* Returns uninitialised memory for `count` items of `size` bytes, aligned for any vector that fits
 * in it. */
void *arena_allocate(Context *context, size_t count, size_t size);
void *arena_allocate_zeroed(Context *context, size_t count, size_t size);
#define ALLOCATE(context, type, count)                                                             \
    ((type *)arena_allocate(context, (size_t)(count), sizeof(type)))
#define ALLOCATE_ZEROED(context, type, count)                                                      \
    ((type *)arena_allocate_zeroed(context, (size_t)(count), sizeof(type)))

/* Returns a copy of `items` with at least twice the capacity, and updates *capacity. */
void *arena_grow(Context *context, const void *items, int *capacity, size_t size);

typedef struct {
    struct ArenaBlock *block;
    size_t offset, used_bytes;
} ArenaCheckpoint;

ArenaCheckpoint arena_save(const Context *context);
/* Frees everything allocated since `checkpoint` was saved. */
void arena_restore(Context *context, ArenaCheckpoint checkpoint);

#endif
