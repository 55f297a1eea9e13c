#include "support/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "support/context_state.h"

void throw_error(Context *context, const Error *error) {
    assert(context->error_jump_buffer);
    context->error = *error;
    longjmp(*context->error_jump_buffer, 1);
}

void throw_formatted(Context *context, ErrorCode code, const char *field, const char *format, ...) {
    Error error = {.code = code};
    va_list values;
    va_start(values, format);
    snprintf(error.field, sizeof error.field, "%s", field);
    vsnprintf(error.message, sizeof error.message, format, values);
    va_end(values);
    throw_error(context, &error);
}

void throw_out_of_memory(Context *context) {
    throw_formatted(context, ERROR_OUT_OF_MEMORY, "", "this device has run out of memory");
}

bool try_call(Context *context, Error *error, void (*task)(Context *, void *), void *data) {
    jmp_buf buffer, *const outer_buffer = context->error_jump_buffer;
    Arena *const arena = context->arena;
    const ArenaCheckpoint checkpoint = arena_save(context);
    context->error_jump_buffer = &buffer;
    if (!setjmp(buffer)) {
        task(context, data);
        context->error_jump_buffer = outer_buffer;
        return true;
    }
    context->error_jump_buffer = outer_buffer;
    context->arena = arena;
    arena_restore(context, checkpoint);
    *error = context->error;
    bool is_fatal = error->code == ERROR_CANCELLED || error->code == ERROR_OUT_OF_MEMORY;
    if (is_fatal && outer_buffer) throw_error(context, error);
    return false;
}
