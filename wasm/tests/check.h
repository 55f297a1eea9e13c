/* The unit tests' assertions. Each test_*.c is a program whose `main` calls run_test. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/error.h"

#define CHECK(condition) check_condition(condition, #condition, __FILE__, __LINE__)
#define CHECK_STRING(actual, expected) CHECK(strcmp(actual, expected) == 0)

static inline void check_condition(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: check failed: %s\n", file, line, text);
    exit(EXIT_FAILURE);
}

typedef void Task(Context *context, void *data);

/* Returns the error that task(context, data) must throw. */
static inline Error catch_error(Context *context, Task *task, void *data) {
    Error error;
    CHECK(!try_call(context, &error, task, data));
    return error;
}

/* Runs `test` in a new context, and fails if it throws. */
static inline void run_test(Task *test) {
    Context *context = context_create();
    Error error;
    bool succeeded = try_call(context, &error, test, nullptr);
    if (!succeeded) fprintf(stderr, "unexpected error in `%s`: %s\n", error.field, error.message);
    context_destroy(context);
    CHECK(succeeded);
}

#endif
