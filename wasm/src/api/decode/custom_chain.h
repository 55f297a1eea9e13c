/* The user's own chain in a request. */
#ifndef API_DECODE_CUSTOM_CHAIN_H
#define API_DECODE_CUSTOM_CHAIN_H

#include "api/json/value.h"
#include "input/custom_chain.h"

/* Reads `chain`, checks it against `scalars` and prices it. It is text; a list of terms, digits or
 * steps; or an object with `terms`, such as a whole result. `bases` may be nullptr. */
Result custom_chain_decode(Context *context, const CostConfig *config, const Scalars *scalars,
                           const Json *chain, const Json *bases);

Bases bases_decode(Context *context, const Json *list);
Term term_decode(Context *context, const Json *json, int scalar_count, int base_count);
/* Reads `digits`, `elements`, `evaluation` and `pairing` of a result, and ignores its other fields.
 */
ChainRules chain_rules_decode(Context *context, const Json *result, int scalar_count);

#endif
