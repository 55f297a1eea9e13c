/* Magnitudes as arrays of 64-bit limbs, least significant first. Outputs may alias inputs. */
#ifndef ARITHMETIC_LIMBS_H
#define ARITHMETIC_LIMBS_H

#include "support/context.h"

typedef uint64_t Limb;
__extension__ typedef unsigned __int128 DoubleLimb;

/* The low half of a * b; the high half goes to *high. */
static inline Limb multiply_wide(Limb *high, Limb a, Limb b) {
#if defined(__wasm__) /* where a 128-bit product is a library call */
    Limb a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    Limb middle = a1 * b0 + (a0 * b0 >> 32);
    *high = a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
#else
    *high = (Limb)((DoubleLimb)a * b >> 64);
#endif
    return a * b;
}

/* out = a * factor + carry; returns the limb carried out. */
static inline Limb limbs_scale(Limb *out, const Limb *a, int size, Limb factor, Limb carry) {
    for (int i = 0; i < size; i++) {
        Limb high, low = multiply_wide(&high, a[i], factor);
        out[i] = low + carry;
        carry = high + (out[i] < low);
    }
    return carry;
}

/* The inverse of an odd number modulo 2^64, by Newton's iteration. */
static inline Limb limb_inverse(Limb odd) {
    Limb inverse = (3 * odd) ^ 2;
    for (int bits = 5; bits < 64; bits *= 2) inverse *= 2 - odd * inverse;
    return inverse;
}

/* out = (a - borrow) / divisor, for an odd divisor that divides it; `inverse` is the divisor's. */
static inline void limbs_divide_exactly(Limb *out, const Limb *a, int size, Limb borrow,
                                        Limb divisor, Limb inverse) {
    for (int i = 0; i < size; i++) {
        Limb under = a[i] < borrow, high;
        out[i] = (a[i] - borrow) * inverse;
        multiply_wide(&high, out[i], divisor);
        borrow = high + under;
    }
}

/* out = a / divisor; returns the remainder. Quick when the divisor is a constant. */
ALWAYS_INLINE uint32_t limbs_divide(Limb *out, const Limb *a, int size, uint32_t divisor) {
    Limb rest = 0;
    for (int i = size; i--;) {
        Limb high = rest << 32 | a[i] >> 32, low = high % divisor << 32 | (uint32_t)a[i];
        out[i] = high / divisor << 32 | low / divisor;
        rest = low % divisor;
    }
    return (uint32_t)rest;
}

static inline int limbs_trimmed(const Limb *a, int size) {
    while (size && !a[size - 1]) size--;
    return size;
}

static inline int limbs_bits(const Limb *a, int size) {
    return size ? 64 * size - __builtin_clzll(a[size - 1]) : 0;
}

/* Of two trimmed magnitudes: negative, zero or positive as a is less, equal or greater. */
static inline int limbs_compare(const Limb *a, int a_size, const Limb *b, int b_size) {
    if (a_size != b_size) return a_size - b_size;
    for (int i = a_size; i--;)
        if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
    return 0;
}

/* The 64 bits from `position` up, with zeros past the end. */
static inline Limb limbs_window(const Limb *a, int size, int position) {
    int at = position >> 6, shift = position & 63;
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): `at + 1` cannot overflow after the shift
    Limb low = at < size ? a[at] : 0, high = at + 1 < size ? a[at + 1] : 0;
    return low >> shift | high << 1 << (63 - shift);
}

#endif
