#include "input/chain_value.h"

#include <string.h>

#include "methods/koblitz/tau_window.h"
#include "support/budget.h"
#include "support/text.h"

/* Returns an upper bound on the bit length of the power in `term`. */
static double estimate_bits(const Bases *bases, const DraftTerm *term) {
    /* An endomorphism has 1 as its integer; it is charged a whole bit. */
    static const float log2_of[] = {[1] = 1, 1, 1.585f, [5] = 2.322f, [7] = 2.808f, [11] = 3.46f};
    double bits = 0;
    for (int b = 0; b < bases->count; b++)
        bits += (term->term.exponent[b] + term->optional[b]) * log2_of[bases->value[b].integer];
    return bits;
}

static void multiply_by_power(Kleinian *value, Base base, int exponent, int mu) {
    if (base_is_integer(base)) {
        integer_multiply_power(&value->r0, &value->r0, (uint32_t)base.integer, exponent);
        return;
    }
    QuadraticRing ring = get_frobenius_ring(mu);
    while (exponent) {
        QuadraticElement factor = {1, 0};
        for (int i = 0; i < WORD_PLACES && exponent; i++, exponent--)
            factor = quadratic_multiply(ring, factor, base_to_element(base, ring));
        kleinian_scale(value, value, factor, (QuadraticElement){}, mu);
    }
}

const Kleinian *chain_draft_evaluate(Context *context, const ChainDraft *draft, DigitSet digits,
                                     int mu) {
    Kleinian *sums = ALLOCATE_ZEROED(context, Kleinian, MAX_SCALARS);
    const Bases *bases = &draft->bases;
    for (int i = 0; i < MAX_SCALARS * draft->length; i++) {
        const DraftTerm *term = &draft->terms[i / MAX_SCALARS];
        int s = i % MAX_SCALARS;
        if (!term->term.digit[s]) continue;
        double bits = estimate_bits(bases, term);
        if (bits > EXPRESSION_BITS)
            throw_limit_exceeded_at(context, draft->location, "term %d passes %d bits",
                                    i / MAX_SCALARS + 1, EXPRESSION_BITS);
        budget_charge(context, 100 + bits * bits / 2000 + (mu ? 10 * bits : 0));
        Kleinian value;
        kleinian_set(&value, digit_element(digits, term->term.digit[s]));
        for (int b = 0; b < bases->count; b++)
            multiply_by_power(&value, bases->value[b], term->term.exponent[b] + term->optional[b],
                              mu);
        kleinian_add(&sums[s], &sums[s], 1, &value);
    }
    return sums;
}

/* Returns whether the modulus of `ring` divides `x`, which it overwrites. */
static bool is_multiple_of_modulus(const Ring *ring, Kleinian *x) {
    /* The modulus divides its norm, so this keeps the residue and bounds the product. */
    integer_divide(nullptr, &x->r0, &x->r0, &ring->norm);
    integer_divide(nullptr, &x->r1, &x->r1, &ring->norm);
    Kleinian conjugate;
    kleinian_conjugate(&conjugate, &ring->modulus, ring->mu);
    kleinian_multiply(x, x, &conjugate, ring->mu);
    integer_divide(nullptr, &x->r0, &x->r0, &ring->norm);
    integer_divide(nullptr, &x->r1, &x->r1, &ring->norm);
    return kleinian_is_zero(x);
}

/* Returns the index of the first scalar that its value does not match, or -1. */
static int find_mismatch(Context *context, const Kleinian *values, const Scalars *scalars,
                         const KoblitzCurve *curve) {
    for (int s = 0; s < scalars->count; s++) {
        Kleinian difference;
        kleinian_copy(&difference, &values[s]);
        integer_subtract(&difference.r0, &difference.r0, &scalars->value[s]);
        budget_charge(context, 100 + (curve ? 30 * kleinian_bits(&difference) : 0));
        if (curve ? !is_multiple_of_modulus(ring_of(context, curve), &difference)
                  : !kleinian_is_zero(&difference))
            return s;
    }
    return -1;
}

bool values_match_scalars(Context *context, const Kleinian *values, const Scalars *scalars,
                          const KoblitzCurve *curve) {
    return find_mismatch(context, values, scalars, curve) < 0;
}

static const char *format_abbreviated(Context *context, const Integer *value) {
    const char *text = integer_decimal(context, value);
    return strlen(text) > 160 ? format_string(context, "%.160s...", text) : text;
}

void check_chain_values(Context *context, const Kleinian *values, const Scalars *scalars,
                        const KoblitzCurve *curve, const Location *location) {
    int s = find_mismatch(context, values, scalars, curve);
    if (s < 0) return;
    const char *ordinal = scalars->count == 1 ? "" : s ? "second " : "first ";
    if (curve)
        throw_invalid_at(context, location,
                         "the chain does not act as the %sscalar on the Koblitz curve of degree %d",
                         ordinal, curve->degree);
    Integer difference;
    integer_subtract(&difference, &values[s].r0, &scalars->value[s]);
    throw_invalid_at(context, location, "the chain gives %s, which is off from the %sscalar by %s",
                     format_abbreviated(context, &values[s].r0), ordinal,
                     format_abbreviated(context, &difference));
}
