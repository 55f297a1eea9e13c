#include "api/json/overlay.h"

#include <string.h>

#include "support/arena.h"
#include "support/text.h"

/* Each change copies the object, so a huge one would take quadratic time. */
static constexpr int MAX_MEMBERS = 100;

/* Links a copy of `member` at *link, and returns the link after it. */
static const Json **append_member(Context *context, Json *object, const Json **link,
                                  const Json *member, const char *key) {
    Json *copy = ALLOCATE(context, Json, 1);
    *copy = *member;
    if (!member->location.key && member->location.parent) /* an element leaves its array */
        copy->location.parent = member->location.parent->parent;
    copy->location.key = key;
    copy->next = nullptr;
    *link = copy;
    object->length++;
    return &copy->next;
}

static Json *create_object(Context *context, const Json *original) {
    Json *object = ALLOCATE(context, Json, 1);
    *object = (Json){.type = JSON_OBJECT};
    if (original && original->location.key) object->location = original->location;
    return object;
}

const Json *json_with_member(Context *context, const Json *object, const char *key,
                             const Json *value) {
    if (object && json_object(context, object)->length > MAX_MEMBERS)
        json_throw_invalid(context, object, "the object has %d fields, expected at most %d",
                           object->length, MAX_MEMBERS);
    Json *result = create_object(context, object);
    const Json **link = &result->first;
    JSON_EACH(member, object) {
        if (strcmp(member->location.key, key) != 0)
            link = append_member(context, result, link, member, member->location.key);
    }
    if (value) append_member(context, result, link, value, key);
    return result;
}

const Json *json_overlay(Context *context, const Json *under, const Json *over) {
    JSON_EACH(member, over) {
        under = json_with_member(context, under, member->location.key, member);
    }
    return under;
}

const Json *json_select_members(Context *context, const Json *object, const char *keys) {
    Json *result = create_object(context, object);
    const Json **link = &result->first;
    while (*keys) {
        const Json *member = json_get(object, text_read_word(context, &keys));
        if (member) link = append_member(context, result, link, member, member->location.key);
    }
    return result;
}

bool json_equals(const Json *a, const Json *b) {
    if (!a || !b || a->type != b->type || a->length != b->length) return a == b;
    if (a->type != JSON_ARRAY && a->type != JSON_OBJECT)
        return !memcmp(a->text, b->text, a->length);
    if (a->first == b->first) return true;
    const Json *element = b->first;
    JSON_EACH(member, a) {
        if (!json_equals(member,
                         a->type == JSON_OBJECT ? json_member(b, member->location.key) : element))
            return false;
        element = element->next;
    }
    return true;
}
