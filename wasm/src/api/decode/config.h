#ifndef API_DECODE_CONFIG_H
#define API_DECODE_CONFIG_H

#include "api/json/value.h"
#include "cost/config.h"

/* The fields that cost_config_decode and scalar_format_decode take, for json_validate_keys. */
#define COST_CONFIG_FIELDS                                                                         \
    "model weights table curve radix limbs opening evaluation whole_group input modulus"

/* Decodes the COST_CONFIG_FIELDS of `request`, and ignores its other fields. A model object
 * supplies those that `request` omits. */
const CostConfig *cost_config_decode(Context *context, const Json *request);
/* Returns the member `key` of `request`, else that of its model object, else nullptr. */
const Json *cost_config_get_field(const Json *request, const char *key);

#endif
