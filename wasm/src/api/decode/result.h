#ifndef API_DECODE_RESULT_H
#define API_DECODE_RESULT_H

#include "api/decode/config.h"
#include "methods/result.h"

/* The fields that result_decode takes, for json_validate_keys. */
#define RESULT_FIELDS COST_CONFIG_FIELDS " scalars method options chain bases"

/* Decodes the `scalars` of `request`, a list of one or two, in its `radix`. */
const Scalars *scalars_decode(Context *context, const Json *request);
/* Prices the `chain` of `request` under `config` if it has one, and otherwise runs its `method`. */
Result result_decode(Context *context, const CostConfig *config, const Json *request);

#endif
