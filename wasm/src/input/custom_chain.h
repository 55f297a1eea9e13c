/* The user's own chain: each function checks one form of it against the scalars of `result`, and
 * fills in the rest of `result`. docs/pricing.md lists the forms. */
#ifndef INPUT_CUSTOM_CHAIN_H
#define INPUT_CUSTOM_CHAIN_H

#include "input/chain_draft.h"
#include "input/chain_rules.h"
#include "methods/result.h"

/* Returns the result that the functions below complete. */
static inline Result custom_chain_create(const CostConfig *config, const Scalars *scalars) {
    return (Result){.scalars = scalars, .label = "Your chain", .config = config};
}

/* Any form that is text. */
void custom_chain_read_text(Context *context, Result *result, SourceText text);
void custom_chain_read_terms(Context *context, Result *result, ChainDraft draft, ChainRules rules);
/* `draft` has the digit at index i of an array as a term with exponent[0] = i. The array, of
 * `digit_count` digits with its zeros, may start at either end. */
void custom_chain_read_digits(Context *context, Result *result, ChainDraft draft, int digit_count);

#endif
