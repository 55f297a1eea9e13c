/* Reads JSON. Numbers keep their text, so no digit of a big integer is lost, and every value has
 * a location, so an error names its field. */
#ifndef API_JSON_VALUE_H
#define API_JSON_VALUE_H

#include "support/location.h"

typedef enum {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

typedef struct Json {
    Location location;
    JsonType type;
    int length;       /* bytes of `text`, or members */
    const char *text; /* a string, decoded and ending in a zero byte; or a literal, as written */
    const struct Json *first, *next;
} Json;

const Json *json_parse(Context *context, const char *text, size_t length);

#define JSON_EACH(member, container)                                                               \
    for (const Json *member = (container) ? (container)->first : nullptr; member;                  \
         member = member->next)

/* A member of `object`, even a null one. nullptr when it or `object` is absent. */
const Json *json_member(const Json *object, const char *key);
/* The same, but a null counts as absent. */
const Json *json_get(const Json *object, const char *key);
const Json *json_require(Context *context, const Json *object, const char *key);
/* Throws unless `object` is an object whose keys are among the space-separated `keys`, each once.
 */
void json_validate_keys(Context *context, const Json *object, const char *keys);

/* Each of these throws for a value of another type or outside the range. */
const Json *json_array(Context *context, const Json *value);
const Json *json_object(Context *context, const Json *value);
const char *json_string(Context *context, const Json *value);
int64_t json_integer(Context *context, const Json *value, int64_t minimum, int64_t maximum);
double json_number(Context *context, const Json *value, double minimum, double maximum);
/* An absent value is false. */
bool json_flag(Context *context, const Json *value);
/* Returns the index of a string among the space-separated `choices`. */
int json_choice(Context *context, const Json *value, const char *choices);

/* Returns a string or a number as written. */
static inline SourceText json_get_source(const Json *value) {
    return (SourceText){value->text, value->length, &value->location};
}
/* Returns nullptr, the root, if `value` is nullptr. */
static inline const Location *json_get_location(const Json *value) {
    return value ? &value->location : nullptr;
}
#define json_path(context, value) location_format(context, json_get_location(value), nullptr)
#define json_path_to(context, object, key) location_format(context, json_get_location(object), key)
#define json_throw_invalid(context, value, ...)                                                    \
    throw_invalid_at(context, json_get_location(value), __VA_ARGS__)

#endif
