#include "support/arena.h"

#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/context_state.h"

/* Under AddressSanitizer, free space is poisoned and each allocation is followed by a redzone. */
#ifdef CHAINLAB_SANITIZE
#include <sanitizer/asan_interface.h>
static constexpr size_t REDZONE_BYTES = 32;
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
static constexpr size_t REDZONE_BYTES = 0;
#endif

static constexpr size_t CACHE_LINE_BYTES = 64;
static constexpr size_t MIN_SLACK_BYTES = 1 << 20;
static constexpr size_t MAX_SLACK_BYTES = 24 << 20;

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t size;
    unsigned char *bytes;
} ArenaBlock;

static void free_blocks(ArenaBlock **link) {
    while (*link) {
        ArenaBlock *block = *link;
        *link = block->next;
        free(block);
    }
}

/* Moves to a block of at least `bytes`. Spare blocks that are too small are freed first. */
static void advance_block(Context *context, Arena *arena, size_t bytes) {
    ArenaBlock **link = arena->top.block ? &arena->top.block->next : &arena->first;
    if (!*link || (*link)->size < bytes) {
        free_blocks(link);
        /* The slack serves the next search too: page faults cost as much as a sweep. */
        size_t size = bytes + MIN(MAX(2 * arena->top.used_bytes, MIN_SLACK_BYTES), MAX_SLACK_BYTES);
        ArenaBlock *block = malloc(sizeof(ArenaBlock) + CACHE_LINE_BYTES + size);
        if (!block) throw_out_of_memory(context);
        unsigned char *start = (unsigned char *)(block + 1);
        *block = (ArenaBlock){nullptr, size, start + (-(uintptr_t)start & (CACHE_LINE_BYTES - 1))};
        ASAN_POISON_MEMORY_REGION(block->bytes, size);
        *link = block;
    }
    arena->top.block = *link;
    arena->top.offset = 0;
}

void *arena_allocate(Context *context, size_t count, size_t size) {
    Arena *arena = context->arena;
    size_t bytes;
    if (ckd_mul(&bytes, count, size) ||
        (double)bytes + (double)arena->top.used_bytes > context->byte_limit)
        throw_memory_limit_exceeded(context);
    size_t alignment = bytes >= CACHE_LINE_BYTES ? CACHE_LINE_BYTES : bytes >= 32 ? 32 : 16;
    size_t offset = (arena->top.offset + alignment - 1) & ~(alignment - 1);
    if (!arena->top.block || offset + bytes + REDZONE_BYTES > arena->top.block->size) {
        advance_block(context, arena, bytes + REDZONE_BYTES);
        offset = 0;
    }
    arena->top.offset = offset + bytes + REDZONE_BYTES;
    arena->top.used_bytes += bytes;
    ASAN_UNPOISON_MEMORY_REGION(arena->top.block->bytes + offset, bytes);
    return arena->top.block->bytes + offset;
}

void *arena_allocate_zeroed(Context *context, size_t count, size_t size) {
    void *memory = arena_allocate(context, count, size);
    return memset(memory, 0, count * size);
}

void *arena_grow(Context *context, const void *items, int *capacity, size_t size) {
    size_t old_capacity = (size_t)*capacity, new_capacity = MAX(2 * old_capacity, 64);
    void *copy = arena_allocate(context, new_capacity, size);
    if (old_capacity) memcpy(copy, items, old_capacity * size);
    *capacity = (int)new_capacity;
    return copy;
}

ArenaCheckpoint arena_save(const Context *context) { return context->arena->top; }

static void rewind_arena(Arena *arena, ArenaCheckpoint checkpoint) {
    assert(checkpoint.used_bytes <= arena->top.used_bytes);
#ifdef CHAINLAB_SANITIZE
    ArenaCheckpoint top = arena->top;
    ArenaBlock *block = checkpoint.block ? checkpoint.block : arena->first;
    for (size_t start = checkpoint.offset; top.block; start = 0, block = block->next) {
        size_t end = block == top.block ? top.offset : block->size;
        ASAN_POISON_MEMORY_REGION(block->bytes + start, end - start);
        if (block == top.block) break;
    }
#endif
    arena->top = checkpoint;
}

void arena_restore(Context *context, ArenaCheckpoint checkpoint) {
    rewind_arena(context->arena, checkpoint);
}

void arena_reset(Arena *arena, size_t retained_bytes) {
    rewind_arena(arena, (ArenaCheckpoint){});
    ArenaBlock **link = &arena->first;
    for (size_t total = 0; *link && total + (*link)->size <= retained_bytes; link = &(*link)->next)
        total += (*link)->size;
    free_blocks(link);
}
