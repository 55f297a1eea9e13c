#ifndef API_DECODE_MODEL_H
#define API_DECODE_MODEL_H

#include "api/json/value.h"
#include "cost/model.h"

/* Returns the built-in model `id`, unpriced, or nullptr if there is none. */
const Model *model_find_built_in(Context *context, const char *id);
/* Returns the built-in model `id`, which must exist, priced at its own weights. */
Model *model_load(Context *context, const char *id, int mu);

/* Decodes an id, a price list, or a model derived from a `base`; nullptr gives `default_id`.
 * `weights` may be nullptr. `mu` is as in model_set_system. */
Model *model_decode(Context *context, const Json *value, const Json *weights,
                    const char *default_id, int mu);
/* Overrides the weights that an `object` such as {"S": 0.67} names. It may be nullptr. */
void weights_decode(Context *context, Weights *weights, const Json *object);
/* Decodes a number in the unit of `model`, or text such as "11M+4S". */
FieldCount field_count_decode(Context *context, const Model *model, const Json *value);

#endif
