#ifndef API_ENCODE_MODEL_H
#define API_ENCODE_MODEL_H

#include "api/json/writer.h"
#include "cost/model.h"

/* Writes `price` exactly, in the unit of `model`; null for PRICE_INFINITE. */
void price_encode(JsonWriter *out, const char *key, const Model *model, Price price);
/* Writes the weighted sum of `count`, in the unit of `model`. */
void weighted_count_encode(JsonWriter *out, const char *key, const Model *model,
                           const FieldCount *count);
/* Writes M, S and I, and any other kind that is not zero. */
void field_count_encode(JsonWriter *out, const char *key, const FieldCount *count);
void weights_encode(JsonWriter *out, const char *key, const Weights *weights);

/* Writes the members of a model's object. */
void model_encode(JsonWriter *out, const Model *model);
/* Lists the prices that still come from a formula or price that the user has replaced. */
void stale_prices_encode(JsonWriter *out, const char *key, const Model *model);
/* Lists the ids of the built-in models that fit `curve`, the default first. */
void fitting_models_encode(JsonWriter *out, const char *key, const Curve *curve);

#endif
