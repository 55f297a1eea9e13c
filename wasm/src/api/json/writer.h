/* Writes a call's JSON response. Each function takes the member's key, or nullptr inside an array.
 */
#ifndef API_JSON_WRITER_H
#define API_JSON_WRITER_H

#include "api/json/value.h"

typedef struct {
    Context *context;
    char *bytes;
    size_t length, capacity;
} JsonWriter;

void json_begin_object(JsonWriter *out, const char *key);
void json_end_object(JsonWriter *out);
void json_begin_array(JsonWriter *out, const char *key);
void json_end_array(JsonWriter *out);

void json_write_null(JsonWriter *out, const char *key);
void json_write_boolean(JsonWriter *out, const char *key, bool value);
void json_write_integer(JsonWriter *out, const char *key, int64_t value);
void json_write_integers(JsonWriter *out, const char *key, const int *values, int count);
/* null for a negative `index`. */
void json_write_index(JsonWriter *out, const char *key, int index);
/* value / 10^places, exactly. */
void json_write_decimal(JsonWriter *out, const char *key, int64_t value, int places);
/* 15 significant digits; null if not finite. */
void json_write_number(JsonWriter *out, const char *key, double value);
/* null for nullptr. Bytes that are not UTF-8 become "?". */
void json_write_string(JsonWriter *out, const char *key, const char *text);
/* A copy of a parsed value; null for nullptr. */
void json_write_value(JsonWriter *out, const char *key, const Json *value);
/* Text that is JSON already. */
void json_write_raw(JsonWriter *out, const char *key, const char *json, size_t length);

#endif
