#include "methods/search/bucket.h"

#include <string.h>

#include "support/arena.h"

Entry bucket_add_to_list(Context *context, Bucket *bucket, int size, Entry entry) {
    int place = 0; /* how many come before it */
    for (int left = bucket->count; left; left /= 2)
        place += bucket->list[place + left / 2] < entry ? left - left / 2 : 0;
    if (place && bucket->list[place - 1] >> NODE_BITS == entry >> NODE_BITS)
        return bucket->list[place - 1];
    if (bucket->count == bucket->capacity)
        bucket->list = arena_grow(context, bucket->list, &bucket->capacity, sizeof entry);
    Entry *at = bucket->list + place;
    memmove(at + 1, at, (size_t)(bucket->count - place) * sizeof entry);
    *at = entry;
    if (bucket->count == size) return bucket->list[size];
    bucket->count++;
    return EMPTY_ENTRY;
}
