/* Checks that a user's chain gives the scalars. */
#ifndef INPUT_CHAIN_VALUE_H
#define INPUT_CHAIN_VALUE_H

#include "arithmetic/kleinian.h"
#include "input/chain_draft.h"
#include "methods/result.h"

/* Returns the sum of the terms of `draft` for each scalar. If its bases are tau-adic, no factor may
 * be optional, and `digits` gives the element of each digit. */
const Kleinian *chain_draft_evaluate(Context *context, const ChainDraft *draft, DigitSet digits,
                                     int mu);

/* Returns whether `values` are the `scalars`: exactly if `curve` is nullptr, and otherwise as
 * multipliers of its points. */
bool values_match_scalars(Context *context, const Kleinian *values, const Scalars *scalars,
                          const KoblitzCurve *curve);
/* Throws, with the difference, unless values_match_scalars. */
void check_chain_values(Context *context, const Kleinian *values, const Scalars *scalars,
                        const KoblitzCurve *curve, const Location *location);

#endif
