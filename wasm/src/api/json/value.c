/* Typed access to a JSON tree. */
#include "api/json/value.h"

#include <math.h>
#include <string.h>

#include "support/decimal.h"
#include "support/error.h"
#include "support/text.h"

const Json *json_member(const Json *object, const char *key) {
    assert(key);
    JSON_EACH(member, object) {
        if (member->location.key && !strcmp(member->location.key, key)) return member;
    }
    return nullptr;
}

const Json *json_get(const Json *object, const char *key) {
    const Json *member = json_member(object, key);
    return member && member->type != JSON_NULL ? member : nullptr;
}

const Json *json_require(Context *context, const Json *object, const char *key) {
    const Json *member = json_get(json_object(context, object), key);
    if (!member)
        throw_invalid_argument(context, json_path_to(context, object, key), "`%s` is required",
                               key);
    return member;
}

static int find_word(const char *word, const char *words) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (!strncmp(word, words, length) && !word[length]) return index;
        words += length + (words[length] == ' ');
    }
    return -1;
}

static const char *join_words(Context *context, const char *words) {
    Text text = {.context = context};
    for (; *words; words++) text_add(&text, "%s%c", *words == ' ' ? "," : "", *words);
    return text.length ? text.bytes : "none";
}

void json_validate_keys(Context *context, const Json *object, const char *keys) {
    JSON_EACH(member, json_object(context, object)) {
        assert(member->location.key);
        if (find_word(member->location.key, keys) < 0)
            json_throw_invalid(context, member, "`%.40s` is unknown here; known: %s",
                               member->location.key, join_words(context, keys));
        if (json_member(object, member->location.key) != member)
            json_throw_invalid(context, member, "`%s` is given twice", member->location.key);
    }
}

static const Json *require_type(Context *context, const Json *value, JsonType type) {
    static const char *const names[] = {"null",     "true or false", "a number",
                                        "a string", "a list",        "an object"};
    if (value->type != type)
        json_throw_invalid(context, value, "expected %s, not %s", names[type], names[value->type]);
    return value;
}

const Json *json_array(Context *context, const Json *value) {
    return require_type(context, value, JSON_ARRAY);
}
const Json *json_object(Context *context, const Json *value) {
    return require_type(context, value, JSON_OBJECT);
}

const char *json_string(Context *context, const Json *value) {
    return require_type(context, value, JSON_STRING)->text;
}

bool json_flag(Context *context, const Json *value) {
    return value && require_type(context, value, JSON_BOOLEAN)->text[0] == 't';
}

static const char *get_field_name(const Json *value) {
    const Location *location = &value->location;
    while (!location->key && location->parent) location = location->parent;
    return location->key ? location->key : "the value";
}

double json_number(Context *context, const Json *value, double minimum, double maximum) {
    const char *text = require_type(context, value, JSON_NUMBER)->text;
    double number = decimal_read(&text, text + value->length);
    if (!(number >= minimum && number <= maximum))
        json_throw_invalid(context, value, "`%s` must be from %.16g to %.16g, not %.*s",
                           get_field_name(value), minimum, maximum, MIN(value->length, 40),
                           value->text);
    return number;
}

int64_t json_integer(Context *context, const Json *value, int64_t minimum, int64_t maximum) {
    const int64_t exact = ((int64_t)1 << 53) - 1; /* beyond it, hosts' numbers round */
    double number =
        json_number(context, value, (double)MAX(minimum, -exact), (double)MIN(maximum, exact));
    if (number != floor(number))
        json_throw_invalid(context, value, "`%s` must be a whole number", get_field_name(value));
    return (int64_t)number;
}

int json_choice(Context *context, const Json *value, const char *choices) {
    int index = find_word(json_string(context, value), choices);
    if (index < 0)
        json_throw_invalid(context, value, "`%.40s` is unknown; choose from %s", value->text,
                           join_words(context, choices));
    return index;
}
