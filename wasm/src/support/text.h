/* Strings in the context's memory. */
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include <stdarg.h>

#include "support/context.h"

/* A growing string; start from `(Text){context}`. */
typedef struct {
    Context *context;
    char *bytes;
    int length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_add_values(Text *text, const char *format, va_list values);
/* Appends `value` by a `format` such as "%.*f", with a decimal point in any locale. */
void text_add_number(Text *text, const char *format, int precision, double value);
static inline const char *text_of(const Text *text) { return text->bytes ? text->bytes : ""; }

const char *format_string(Context *context, const char *format, ...) PRINTF_LIKE(2);
/* Returns the first of the space-separated *words, and advances *words past it. */
const char *text_read_word(Context *context, const char **words);
/* Gives "2, 3, 5". */
const char *format_integers(Context *context, const int *values, int count);
/* Nanoseconds of work as "0.25" or "130", in seconds. */
const char *format_work_seconds(Context *context, double work);

#endif
