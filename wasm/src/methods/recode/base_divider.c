#include "methods/recode/base_divider.h"

#include <string.h>

#include "support/arena.h"
#include "support/budget.h"

const BaseDivider *divider_create(Context *context, Bases bases) {
    BaseDivider *divider = ALLOCATE_ZEROED(context, BaseDivider, 1);
    divider->two = -1;
    divider->modulus = 1;
    for (int b = 0; b < bases.count; b++) {
        Limb value = (Limb)bases.value[b].integer;
        if (value == 2) {
            divider->two = b;
            continue;
        }
        divider->odd[divider->odd_count].position = b;
        divider->odd[divider->odd_count].value = value;
        divider->odd[divider->odd_count].inverse = limb_inverse(value);
        divider->odd[divider->odd_count++].largest_quotient = UINT64_MAX / value;
    }
    for (int turn = 0; divider->odd_count; turn = (turn + 1) % divider->odd_count) {
        if (divider->modulus * divider->odd[turn].value >= 1 << 24) break;
        divider->modulus *= divider->odd[turn].value;
        divider->odd[turn].power++;
    }
    divider->weight[0] = 1;
    for (int i = 1; i < COUNT_OF(divider->weight); i++)
        divider->weight[i] = (uint32_t)(((Limb)divider->weight[i - 1] << 32) % divider->modulus);
    return divider;
}

Residual residual_create(Context *context, const Integer *k) {
    Residual rest = {k->size, ALLOCATE(context, Limb, k->size + 1), {{0}, {0}}};
    memcpy(rest.limb, k->limb, (size_t)k->size * sizeof(Limb));
    return rest;
}

/* A word that is congruent to the rest modulo the peeler's modulus. */
static inline Limb fold(const BaseDivider *divider, const Residual *rest) {
    Limb sum = 0;
    for (int i = 0; i < rest->size; i++)
        sum += (rest->limb[i] & UINT32_MAX) * divider->weight[2 * i] +
               (rest->limb[i] >> 32) * divider->weight[2 * i + 1];
    return sum;
}

static inline void remove_twos(Residual *rest, uint16_t *exponent) {
    Limb *limb = rest->limb;
    while (!limb[0]) {
        memmove(limb, limb + 1, (size_t)--rest->size * sizeof(Limb));
        *exponent += 64;
    }
    int shift = __builtin_ctzll(limb[0]), top = rest->size - 1;
    for (int i = 0; i < top; i++) limb[i] = limb[i] >> shift | limb[i + 1] << 1 << (63 - shift);
    limb[top] >>= shift;
    rest->size -= !limb[top];
    *exponent += (uint16_t)shift;
}

/* One look at the folded rest finds each base's power up to its share of the modulus. */
static inline void remove_odd_bases(const BaseDivider *divider, Residual *rest) {
    for (bool more = divider->odd_count; more;) {
        Limb folded = fold(divider, rest), divisor = 1, inverse = 1;
        more = false;
        for (int b = 0; b < divider->odd_count; b++) {
            int found = 0;
            for (Limb quotient = folded; found < divider->odd[b].power; found++) {
                quotient *= divider->odd[b].inverse;
                if (quotient > divider->odd[b].largest_quotient) break;
                divisor *= divider->odd[b].value;
                inverse *= divider->odd[b].inverse;
            }
            rest->term.exponent[divider->odd[b].position] += (uint16_t)found;
            more |= found == divider->odd[b].power;
        }
        if (divisor == 1) return;
        limbs_divide_exactly(rest->limb, rest->limb, rest->size, 0, divisor, inverse);
        rest->size -= !rest->limb[rest->size - 1];
    }
}

void divider_reduce(const BaseDivider *divider, Residual *out, const Residual *rest, int digit) {
    int size = rest->size;
    int64_t carry = -digit;
    for (int i = 0; i < size; i++) {
        Limb sum = rest->limb[i] + (Limb)carry;
        carry = (carry >> 63) + (sum < (Limb)carry);
        out->limb[i] = sum;
    }
    if (carry) out->limb[size++] = 1;
    out->size = size - !out->limb[size - 1];
    out->term = rest->term;
    if (divider->two >= 0) remove_twos(out, &out->term.exponent[divider->two]);
    remove_odd_bases(divider, out);
}

void divider_build_chain(Context *context, Chain *chain, const BaseDivider *divider,
                         const Integer *k, DigitRule *rule, void *data) {
    chain_reserve(context, chain, integer_bits(k) + 2);
    Residual rest = residual_create(context, k);
    for (int digit = 0; !residual_equals(&rest, digit);) {
        divider_reduce(divider, &rest, &rest, digit);
        digit = rule(data, &rest);
        rest.term.digit[0] = (int16_t)digit;
        chain_append(context, chain, rest.term);
    }
    chain_reverse(chain);
}

ResourceEstimate divider_estimate_resources(const Recoder *recoder, int bits) {
    (void)recoder;
    return (ResourceEstimate){200 + bits * (10 + bits / 64.0), 20.0 * bits};
}
