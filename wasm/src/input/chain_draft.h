/* A chain as it was written, before its numbers are resolved into digits and powers. */
#ifndef INPUT_CHAIN_DRAFT_H
#define INPUT_CHAIN_DRAFT_H

#include "ir/chain.h"
#include "support/location.h"

constexpr int PRIME_BASES[MAX_BASES] = {2, 3, 5, 7, 11};

/* The value is `term` times the product of PRIME_BASES[b]^optional[b]. Each optional factor may be
 * read as a multiplication or as a part of the digit; a term that has any has one non-zero digit.
 */
typedef struct {
    Term term;
    uint16_t optional[MAX_BASES];
    bool may_merge; /* with a neighbour that adds the other point of a pair */
} DraftTerm;

typedef struct {
    const Location *location;
    Bases bases; /* PRIME_BASES or the tau-adic bases, if any term has an optional factor */
    DraftTerm *terms;
    int length, capacity;
    bool suggests_digits; /* a number is written as a digit is, and not as a tripling */
} ChainDraft;

/* Returns an empty draft over PRIME_BASES. */
ChainDraft chain_draft_create(const Location *location);
/* Appends `term` unless its digits are zero. Throws past MAX_TERMS terms. */
void chain_draft_append(Context *context, ChainDraft *draft, DraftTerm term);

/* Resolves every optional factor: a term takes the largest of `digits` that it can, or with a
 * `digits` of nullptr, all its optional factors. Throws if no digit fits a term. */
void chain_draft_fix_digits(Context *context, ChainDraft *draft, const DigitSet *digits);

#endif
