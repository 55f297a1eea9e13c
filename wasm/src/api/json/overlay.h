/* Read-only views of parsed objects, for decoders of layered input: an experiment's grid and a
 * study file. Members keep their locations, so errors name the field where the user wrote it. */
#ifndef API_JSON_OVERLAY_H
#define API_JSON_OVERLAY_H

#include "api/json/value.h"

/* Returns `object`, which may be nullptr, with `key` set to `value`; nullptr removes the key. */
const Json *json_with_member(Context *context, const Json *object, const char *key,
                             const Json *value);
/* Returns `under` with every member of `over` set in it. Either may be nullptr. */
const Json *json_overlay(Context *context, const Json *under, const Json *over);
/* Returns the members of `object` that the space-separated `keys` name, except null ones. */
const Json *json_select_members(Context *context, const Json *object, const char *keys);

/* Returns whether the two are written alike, apart from the order of keys. */
bool json_equals(const Json *a, const Json *b);

#endif
