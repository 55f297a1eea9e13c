/* One bucket: the smallest values that have arrived, in increasing order and each once. */
#ifndef METHODS_SEARCH_BUCKET_H
#define METHODS_SEARCH_BUCKET_H

#include "support/context.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

/* A key that orders nodes as their values do, and in the low NODE_BITS the node's number. So of two
 * equal values the earlier comes first, and it is the one that stays. */
typedef uint64_t Entry;

enum { NODE_BITS = 24, MOST_PAIRS = 15 };

/* Between these keys an entry is also a normal double, in the same order. Every processor can take
 * the least of those in a vector, which it cannot with long integers. */
#define LOWEST_KEY (UINT64_C(0x001) << (52 - NODE_BITS))
#define EMPTY_KEY (UINT64_C(0x7fe) << (52 - NODE_BITS))
#define EMPTY_ENTRY (EMPTY_KEY << NODE_BITS)
#define NO_ENTRY UINT64_MAX /* as a double, neither less nor greater than any */

typedef double Doubles __attribute__((vector_size(16)));
typedef Entry Entries __attribute__((vector_size(16)));

/* A search keeps either a few pairs of entries, padded with empty ones, or a list of any length. */
typedef struct {
    Entries pairs[MOST_PAIRS];
    Entry *list;
    int count, capacity;
} Bucket;

static inline int node_of(Entry entry) { return (int)(entry & ((1 << NODE_BITS) - 1)); }

static inline void bucket_empty(Bucket *bucket, int pairs) {
    for (int i = 0; i < pairs; i++) bucket->pairs[i] = (Entries){EMPTY_ENTRY, EMPTY_ENTRY};
    bucket->count = 0;
}

/* The entry nearest to `x` from `low` up to `high`; `high` for NO_ENTRY. */
static inline Entries clamp_entries(Entries x, Entries low, Entries high) {
#if defined(__SSE2__) /* GCC misses the pattern */
    return (Entries)_mm_min_pd(_mm_max_pd((Doubles)low, (Doubles)x), (Doubles)high);
#else
    Entries under = (Entries)((Doubles)x < (Doubles)low), raised = (low & under) | (x & ~under);
    under = (Entries)((Doubles)raised < (Doubles)high);
    return (raised & under) | (high & ~under);
#endif
}

/* Without a branch, since no processor can predict where an entry goes. */
static inline void bucket_add_to_pairs(Bucket *bucket, int pairs, Entry entry) {
    const Entry number = (1 << NODE_BITS) - 1;
    Entries x = {entry, entry}, same = {0}, below = {0};
    for (int i = 0; i < pairs; i++)
        same |= (Entries)((Doubles)(bucket->pairs[i] | number) == (Doubles)(x | number));
    x |= same | __builtin_shufflevector(same, same, 1, 0);
    for (int i = 0; i < pairs; i++) {
        Entries old = bucket->pairs[i];
        bucket->pairs[i] = clamp_entries(x, __builtin_shufflevector(below, old, 1, 2), old);
        below = old;
    }
}

/* Keeps at most `size`. Returns the earlier entry with the same key, or else the one that was
 * dropped, or else EMPTY_ENTRY. */
Entry bucket_add_to_list(Context *context, Bucket *bucket, int size, Entry entry);

#endif
