#ifndef API_DECODE_PART_H
#define API_DECODE_PART_H

#include "api/json/value.h"
#include "experiment/part.h"

/* Decodes the COST_CONFIG_FIELDS of `object`. The `source` is an object of those fields alone. */
Pricing pricing_decode(Context *context, const Json *object);
/* Decodes `true` or {max_points, samples}. Returns nullptr for `false` or nullptr. */
const RetuneConfig *retune_config_decode(Context *context, const Json *value);
/* Records the options that the object `sweep`, which may be nullptr, names in `method`. */
void swept_options_decode(Context *context, PartMethod *method, const Json *sweep);

/* Decodes what part_encode wrote. The methods are not prepared. */
Part part_decode(Context *context, const Json *object);

#endif
