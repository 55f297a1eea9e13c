#include "support/cache.h"

#include <string.h>

#include "support/context_state.h"

typedef struct CacheEntry {
    struct CacheEntry *next;
    const void *value;
    size_t key_size;
    unsigned char key[];
} CacheEntry;

const void *cache_get_or_create(Context *context, const void *key, size_t key_size,
                                const void *(*create)(Context *, const void *), const void *data) {
    uint32_t hash = 0;
    for (size_t i = 0; i < MIN(key_size, 256); i++) hash = hash * 31 + ((const uint8_t *)key)[i];
    CacheEntry **bucket = &context->cache[hash % CACHE_BUCKET_COUNT];
    for (const CacheEntry *entry = *bucket; entry; entry = entry->next)
        if (entry->key_size == key_size && memcmp(entry->key, key, key_size) == 0)
            return entry->value;

    Arena *outer_arena = context->arena;
    context->arena = &context->cache_arena;
    const void *value = create(context, data);
    /* An enclosing `create` may restore a checkpoint, so a nested value is not cached. */
    if (outer_arena != context->arena) {
        CacheEntry *entry = arena_allocate(context, 1, sizeof(CacheEntry) + key_size);
        *entry = (CacheEntry){*bucket, value, key_size};
        memcpy(entry->key, key, key_size);
        *bucket = entry;
    }
    context->arena = outer_arena;
    return value;
}
