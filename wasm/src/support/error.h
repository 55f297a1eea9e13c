/* Errors, thrown by `longjmp` to the innermost try_call. */
#ifndef SUPPORT_ERROR_H
#define SUPPORT_ERROR_H

#include "support/context.h"

typedef enum {
    ERROR_INVALID_ARGUMENT,
    ERROR_INVALID_OPTION, /* a method's option, whatever the scalars and the model */
    ERROR_NOT_APPLICABLE, /* the method does not apply to this scalar count or curve */
    ERROR_MISSING_PRICE,  /* the model lacks an operation that the chain needs */
    ERROR_LIMIT_EXCEEDED, /* a valid request is past a limit or the budget */
    ERROR_CANCELLED,
    ERROR_OUT_OF_MEMORY, /* the host denied memory that the budget allows */
    ERROR_CODE_COUNT
} ErrorCode;

typedef struct {
    ErrorCode code;
    char field[128]; /* a parameter's name or path; empty for the whole request */
    char message[640];
} Error;

[[noreturn]] void throw_error(Context *context, const Error *error);
[[noreturn]] void throw_formatted(Context *context, ErrorCode code, const char *field,
                                  const char *format, ...) PRINTF_LIKE(4);
[[noreturn]] void throw_out_of_memory(Context *context);
/* The arguments after `context` are `field`, `format` and its values. */
#define throw_invalid_argument(context, ...)                                                       \
    throw_formatted(context, ERROR_INVALID_ARGUMENT, __VA_ARGS__)
#define throw_limit_exceeded(context, ...)                                                         \
    throw_formatted(context, ERROR_LIMIT_EXCEEDED, __VA_ARGS__)

/* Calls task(context, data). If that throws, frees its allocations, sets *error and returns false.
 * A nested try_call rethrows ERROR_CANCELLED and ERROR_OUT_OF_MEMORY. */
bool try_call(Context *context, Error *error, void (*task)(Context *, void *data), void *data);

#endif
