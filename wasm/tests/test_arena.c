#include "check.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/cache.h"

static void test_allocations_are_aligned_and_disjoint(Context *context, void *) {
    constexpr int count = 200; /* about 20 MB, which spans several blocks */
    unsigned char *buffers[count];
    for (int i = 0; i < count; i++) {
        size_t size = 1 + (size_t)i * i * 7;
        buffers[i] = memset(arena_allocate(context, size, 1), i, size);
        CHECK((uintptr_t)buffers[i] % (size >= 64 ? 64 : 16) == 0);
    }
    for (int i = 0; i < count; i++) CHECK(buffers[i][0] == i && buffers[i][i * i * 7] == i);
}

static void test_restore_reuses_memory(Context *context, void *) {
    ALLOCATE(context, int, 1);
    ArenaCheckpoint checkpoint = arena_save(context);
    int *first = ALLOCATE(context, int, 100);
    first[99] = 1;
    ALLOCATE(context, char, 8 << 20);
    arena_restore(context, checkpoint);
    int *second = ALLOCATE_ZEROED(context, int, 100);
    CHECK(second == first && second[99] == 0);
}

static void test_grow_keeps_items(Context *context, void *) {
    int *items = nullptr, capacity = 0;
    for (int i = 0; i < 1000; i++) {
        if (i == capacity) items = arena_grow(context, items, &capacity, sizeof *items);
        items[i] = i;
    }
    for (int i = 0; i < 1000; i++) CHECK(items[i] == i);
}

static void allocate_twice(Context *context, void *count) {
    for (int i = 0; i < 2; i++) arena_allocate(context, *(size_t *)count, 16);
}

static void test_limit_throws_and_frees_the_task_memory(Context *context, void *) {
    budget_set_limits(context, 1, 1);
    CHECK(catch_error(context, allocate_twice, &(size_t){40000}).code == ERROR_LIMIT_EXCEEDED);
    CHECK(arena_save(context).used_bytes == 0);
    size_t wrapping_count = SIZE_MAX / 16 + 2;
    CHECK(catch_error(context, allocate_twice, &wrapping_count).code == ERROR_LIMIT_EXCEEDED);
}

static const void *copy_integer(Context *context, const void *source) {
    return memcpy(ALLOCATE(context, int, 1), source, sizeof(int));
}

static void test_cached_value_outlives_the_call(Context *context, void *) {
    const int *value = cache_get_or_create(context, "key", 3, copy_integer, &(int){1});
    context_reset(context);
    CHECK(cache_get_or_create(context, "key", 3, copy_integer, &(int){2}) == value && *value == 1);
    CHECK(*(const int *)cache_get_or_create(context, "other", 5, copy_integer, &(int){3}) == 3);
}

int main(void) {
    run_test(test_allocations_are_aligned_and_disjoint);
    run_test(test_restore_reuses_memory);
    run_test(test_grow_keeps_items);
    run_test(test_limit_throws_and_frees_the_task_memory);
    run_test(test_cached_value_outlives_the_call);
}
