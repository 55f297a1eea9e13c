#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/json/writer.h"
#include "support/budget.h"
#include "support/decimal.h"

/* Reserves `bytes` more, and for the final zero. */
static char *reserve_bytes(JsonWriter *out, size_t bytes) {
    if (out->length + bytes >= out->capacity) {
        budget_check_buffer_size(out->context, (double)out->length + (double)bytes);
        size_t capacity = (out->length + bytes) / 2 * 3 + 16;
        char *grown = realloc(out->bytes, capacity);
        if (!grown) throw_out_of_memory(out->context);
        out->bytes = grown;
        out->capacity = capacity;
    }
    return out->bytes + out->length;
}

static inline void append(JsonWriter *out, const char *text, size_t length) {
    memcpy(reserve_bytes(out, length), text, length);
    out->length += length;
}

/* The length of the well-formed UTF-8 sequence of two to four bytes at `text`, or 0. */
static size_t get_sequence_length(const unsigned char *text) {
    static const unsigned smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*text < 0xc2 || *text > 0xf4) return 0;
    size_t length = 2u + (*text >= 0xe0) + (*text >= 0xf0);
    unsigned code = *text & (0xffu >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if (text[i] >> 6 != 2) return 0;
        code = code << 6 | (text[i] & 0x3fu);
    }
    return code >= smallest[length] && code <= 0x10ffff && code >> 11 != 0x1b ? length : 0;
}

static void append_quoted(JsonWriter *out, const char *text) {
    append(out, "\"", 1);
    for (;;) {
        const char *plain = text;
        while ((signed char)*text >= ' ' && *text != '"' && *text != '\\') text++;
        append(out, plain, (size_t)(text - plain));
        unsigned char c = (unsigned char)*text;
        if (!c) break;
        size_t length = get_sequence_length((const unsigned char *)text);
        if (c < 0x80)
            out->length += (size_t)snprintf(reserve_bytes(out, 6), 7, "\\u%04x", c);
        else
            append(out, length ? text : "?", MAX(length, 1));
        text += MAX(length, 1);
    }
    append(out, "\"", 1);
}

static void begin_value(JsonWriter *out, const char *key) {
    char last = out->length ? out->bytes[out->length - 1] : '[';
    if (last != '[' && last != '{') append(out, ",", 1);
    if (!key) return;
    append_quoted(out, key);
    append(out, ":", 1);
}

void json_write_raw(JsonWriter *out, const char *key, const char *json, size_t length) {
    begin_value(out, key);
    append(out, json, length);
}

void json_begin_object(JsonWriter *out, const char *key) { json_write_raw(out, key, "{", 1); }
void json_end_object(JsonWriter *out) { append(out, "}", 1); }
void json_begin_array(JsonWriter *out, const char *key) { json_write_raw(out, key, "[", 1); }
void json_end_array(JsonWriter *out) { append(out, "]", 1); }
void json_write_null(JsonWriter *out, const char *key) { json_write_raw(out, key, "null", 4); }

void json_write_boolean(JsonWriter *out, const char *key, bool value) {
    json_write_raw(out, key, value ? "true" : "false", value ? 4 : 5);
}

void json_write_decimal(JsonWriter *out, const char *key, int64_t value, int places) {
    begin_value(out, key);
    char *at = reserve_bytes(out, DECIMAL_BYTES);
    out->length += (size_t)decimal_write(at, value, places);
}

void json_write_integer(JsonWriter *out, const char *key, int64_t value) {
    json_write_decimal(out, key, value, 0);
}

void json_write_index(JsonWriter *out, const char *key, int index) {
    index < 0 ? json_write_null(out, key) : json_write_integer(out, key, index);
}

void json_write_integers(JsonWriter *out, const char *key, const int *values, int count) {
    json_begin_array(out, key);
    for (int i = 0; i < count; i++) json_write_integer(out, nullptr, values[i]);
    json_end_array(out);
}

void json_write_number(JsonWriter *out, const char *key, double value) {
    if (!isfinite(value)) {
        json_write_null(out, key);
        return;
    }
    char text[DECIMAL_BYTES];
    size_t length = (size_t)snprintf(text, sizeof text, "%.15g", value);
    char *comma = strchr(text, ','); /* the point, in some locales */
    if (comma) *comma = '.';
    json_write_raw(out, key, text, length);
}

void json_write_string(JsonWriter *out, const char *key, const char *text) {
    if (!text) {
        json_write_null(out, key);
        return;
    }
    begin_value(out, key);
    append_quoted(out, text);
}

void json_write_value(JsonWriter *out, const char *key, const Json *value) {
    if (!value) {
        json_write_null(out, key);
    } else if (value->type == JSON_STRING) {
        json_write_string(out, key, value->text);
    } else if (value->type == JSON_ARRAY || value->type == JSON_OBJECT) {
        json_write_raw(out, key, value->type == JSON_ARRAY ? "[" : "{", 1);
        JSON_EACH(member, value) { json_write_value(out, member->location.key, member); }
        append(out, value->type == JSON_ARRAY ? "]" : "}", 1);
    } else {
        json_write_raw(out, key, value->text, (size_t)value->length);
    }
}
