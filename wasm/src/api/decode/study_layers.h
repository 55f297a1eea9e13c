/* An entry of a study file takes its fields from layers, each overriding those before it. */
#ifndef API_DECODE_STUDY_LAYERS_H
#define API_DECODE_STUDY_LAYERS_H

#include "api/json/value.h"

/* Returns `fields` overridden by `layer`, which may be nullptr: by the presets of `study` that it
 * uses, then its own members, then its `each` values for `column`. Options are overridden one by
 * one, and notes accumulate. */
const Json *study_apply_layer(Context *context, const Json *study, const Json *fields,
                              const Json *layer, int column);
/* Returns the fields that the defaults, `table` and its column give every row in `column`. */
const Json *study_resolve_column(Context *context, const Json *study, const Json *table,
                                 int column);

#endif
