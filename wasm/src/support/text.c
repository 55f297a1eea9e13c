#include "support/text.h"

#include <stdio.h>
#include <string.h>

#include "support/arena.h"

void text_add_values(Text *text, const char *format, va_list values) {
    for (;;) {
        int room = text->capacity - text->length;
        va_list again;
        va_copy(again, values);
        int needed =
            vsnprintf(room ? text->bytes + text->length : nullptr, (size_t)room, format, again);
        va_end(again);
        if (needed < room) {
            text->length += needed;
            return;
        }
        while (text->capacity - text->length <= needed)
            text->bytes = arena_grow(text->context, text->bytes, &text->capacity, 1);
    }
}

void text_add(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_add_values(text, format, values);
    va_end(values);
}

void text_add_number(Text *text, const char *format, int precision, double value) {
    int start = text->length;
    text_add(text, format, precision, value);
    char *comma = strchr(text->bytes + start, ',');
    if (comma) *comma = '.';
}

const char *format_string(Context *context, const char *format, ...) {
    Text text = {.context = context};
    va_list values;
    va_start(values, format);
    text_add_values(&text, format, values);
    va_end(values);
    return text_of(&text);
}

const char *text_read_word(Context *context, const char **words) {
    size_t length = strcspn(*words, " ");
    char *word = memcpy(ALLOCATE_ZEROED(context, char, length + 1), *words, length);
    *words += length + ((*words)[length] == ' ');
    return word;
}

const char *format_integers(Context *context, const int *values, int count) {
    Text text = {.context = context};
    for (int i = 0; i < count; i++) text_add(&text, "%s%d", i ? ", " : "", values[i]);
    return text_of(&text);
}

const char *format_work_seconds(Context *context, double work) {
    return format_string(context, "%.*f", work < 1e9 ? 2 : work < 1e10 ? 1 : 0, work / 1e9);
}
