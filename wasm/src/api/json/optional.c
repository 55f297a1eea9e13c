#include "api/json/optional.h"

int64_t json_get_integer(Context *context, const Json *object, const char *key, int64_t minimum,
                         int64_t maximum, int64_t fallback) {
    const Json *value = json_get(object, key);
    return value ? json_integer(context, value, minimum, maximum) : fallback;
}

double json_get_number(Context *context, const Json *object, const char *key, double fallback) {
    const Json *value = json_get(object, key);
    return value ? json_number(context, value, 0, 1e12) : fallback;
}

const char *json_get_string(Context *context, const Json *object, const char *key,
                            const char *fallback) {
    const Json *value = json_get(object, key);
    return value ? json_string(context, value) : fallback;
}

const Json *json_get_array(Context *context, const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return value ? json_array(context, value) : nullptr;
}

const Json *json_get_element(const Json *array, int index) {
    JSON_EACH(element, array) {
        if (!index--) return element;
    }
    return nullptr;
}
