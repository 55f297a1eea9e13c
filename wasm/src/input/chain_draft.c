#include "input/chain_draft.h"

#include <stdlib.h>

#include "support/budget.h"

ChainDraft chain_draft_create(const Location *location) {
    ChainDraft draft = {location, {MAX_BASES}};
    for (int b = 0; b < MAX_BASES; b++) draft.bases.value[b] = (Base){PRIME_BASES[b]};
    return draft;
}

void chain_draft_append(Context *context, ChainDraft *draft, DraftTerm term) {
    if (!term.term.digit[0] && !term.term.digit[1]) return;
    if (draft->length == MAX_TERMS)
        throw_limit_exceeded_at(context, draft->location, "a chain may have %d terms at most",
                                MAX_TERMS);
    if (draft->length == draft->capacity)
        draft->terms = arena_grow(context, draft->terms, &draft->capacity, sizeof(DraftTerm));
    draft->terms[draft->length++] = term;
}

/* Returns the largest of `digits` that is `digit` times some of the optional factors of the bases
 * from `base` on, or 0. */
static int find_largest_digit(Context *context, const DraftTerm *term, const DigitSet *digits,
                              int digit, int base) {
    if (base == MAX_BASES) {
        budget_charge(context, 30);
        return digits_find(*digits, digit) < 0 ? 0 : digit;
    }
    int largest = 0;
    for (int count = 0; count <= term->optional[base] && digit <= digits_get_max(*digits);
         count++) {
        int candidate = find_largest_digit(context, term, digits, digit, base + 1);
        largest = MAX(largest, candidate);
        digit *= PRIME_BASES[base];
    }
    return largest;
}

/* Returns the digit with every optional factor, or 0 if that passes MAX_DIGIT. */
static int multiply_optional_factors(const DraftTerm *term, int digit) {
    for (int b = 0; b < MAX_BASES; b++)
        for (int i = 0; i < term->optional[b] && digit <= MAX_DIGIT; i++) digit *= PRIME_BASES[b];
    return digit <= MAX_DIGIT ? digit : 0;
}

void chain_draft_fix_digits(Context *context, ChainDraft *draft, const DigitSet *digits) {
    for (int i = 0; i < MAX_SCALARS * draft->length; i++) {
        DraftTerm *term = &draft->terms[i / MAX_SCALARS];
        int16_t *digit = &term->term.digit[i % MAX_SCALARS];
        if (!*digit) continue;
        int magnitude = digits ? find_largest_digit(context, term, digits, abs(*digit), 0)
                               : multiply_optional_factors(term, abs(*digit));
        if (!magnitude)
            throw_invalid_at(context, draft->location, "term %d needs a digit %s",
                             i / MAX_SCALARS + 1,
                             digits ? "that is not among those listed" : "that is too large");
        int factor = magnitude / abs(*digit);
        *digit = (int16_t)(*digit * factor);
        for (int b = 0; b < MAX_BASES; b++) {
            for (; factor % PRIME_BASES[b] == 0; factor /= PRIME_BASES[b]) term->optional[b]--;
            term->term.exponent[b] += term->optional[b];
            term->optional[b] = 0;
        }
    }
}
