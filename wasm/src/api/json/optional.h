/* Accessors for members that may be absent or null, which gives `fallback`. */
#ifndef API_JSON_OPTIONAL_H
#define API_JSON_OPTIONAL_H

#include "api/json/value.h"

int64_t json_get_integer(Context *context, const Json *object, const char *key, int64_t minimum,
                         int64_t maximum, int64_t fallback);
/* The number must be from 0 to 10^12. */
double json_get_number(Context *context, const Json *object, const char *key, double fallback);
const char *json_get_string(Context *context, const Json *object, const char *key,
                            const char *fallback);
/* Returns nullptr for an absent member. */
const Json *json_get_array(Context *context, const Json *object, const char *key);
/* Returns nullptr if `array` is nullptr or ends before `index`. */
const Json *json_get_element(const Json *array, int index);

#endif
