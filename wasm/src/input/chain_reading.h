/* Chooses among the readings of a draft: the 27 in 81 + 27 + 1 is three triplings or a stored
 * point, and a pair has a joint table or is interleaved. */
#ifndef INPUT_CHAIN_READING_H
#define INPUT_CHAIN_READING_H

#include "input/chain_draft.h"
#include "input/chain_rules.h"
#include "methods/result.h"

/* Fills in `result`, which has its scalars and config, with the cheapest reading that `rules`
 * allow. If they state digits, `draft` must have no optional factor. Throws if no reading is a
 * chain that the model can price. */
void chain_draft_price(Context *context, Result *result, const ChainDraft *draft,
                       const ChainRules *rules);

#endif
