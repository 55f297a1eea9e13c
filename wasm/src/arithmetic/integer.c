#include "arithmetic/integer.h"

#include <math.h>
#include <string.h>

#include "support/arena.h"

static void finish(Integer *out, int size, bool negative) {
    assert(size <= INTEGER_LIMBS);
    out->size = limbs_trimmed(out->limb, size);
    out->negative = negative && out->size;
}

static Limb magnitude_of(int64_t value) { return value < 0 ? -(Limb)value : (Limb)value; }

void integer_set(Integer *out, int64_t value) {
    out->limb[0] = magnitude_of(value);
    finish(out, 1, value < 0);
}

void integer_set_limbs(Integer *out, const Limb *limbs, int size) {
    memmove(out->limb, limbs, (size_t)size * sizeof(Limb));
    finish(out, size, false);
}

void integer_copy(Integer *out, const Integer *a) {
    memmove(out, a, offsetof(Integer, limb) + (size_t)a->size * sizeof(Limb));
}

const Integer *integer_keep(Context *context, const Integer *value) {
    Integer *kept =
        arena_allocate(context, 1, offsetof(Integer, limb) + (size_t)value->size * sizeof(Limb));
    integer_copy(kept, value);
    return kept;
}

int integer_trailing_zeros(const Integer *a) {
    int at = 0;
    while (!a->limb[at]) at++;
    return 64 * at + __builtin_ctzll(a->limb[at]);
}

double integer_log2(const Integer *a) {
    int dropped = MAX(integer_bits(a) - 53, 0);
    return log2((double)integer_window(a, dropped)) + dropped;
}

int integer_compare_magnitudes(const Integer *a, const Integer *b) {
    return limbs_compare(a->limb, a->size, b->limb, b->size);
}

int integer_compare(const Integer *a, const Integer *b) {
    if (a->negative != b->negative) return a->negative ? -1 : 1;
    return a->negative ? integer_compare_magnitudes(b, a) : integer_compare_magnitudes(a, b);
}

/* out = a + b, with b's sign taken from `b_negative`. */
static void add_signed(Integer *out, const Integer *a, const Integer *b, bool b_negative) {
    bool opposite = a->negative != b_negative, swap = integer_compare_magnitudes(a, b) < 0;
    bool negative = swap ? b_negative : a->negative;
    const Integer *large = swap ? b : a, *small = swap ? a : b;
    Limb carry = 0;
    for (int i = 0; i < large->size; i++) {
        Limb x = large->limb[i], y = (i < small->size ? small->limb[i] : 0) + carry;
        out->limb[i] = opposite ? x - y : x + y;
        carry = (y < carry) | (opposite ? x < y : x + y < x);
    }
    out->limb[large->size] = carry;
    finish(out, large->size + 1, negative);
}

void integer_add(Integer *out, const Integer *a, const Integer *b) {
    add_signed(out, a, b, b->negative);
}

void integer_subtract(Integer *out, const Integer *a, const Integer *b) {
    add_signed(out, a, b, !b->negative);
}

void integer_add_small(Integer *out, const Integer *a, int64_t b) {
    Integer addend;
    integer_set(&addend, b);
    integer_add(out, a, &addend);
}

void integer_multiply(Integer *out, const Integer *a, const Integer *b) {
    Limb product[INTEGER_LIMBS + 1];
    int size = a->size + b->size;
    assert(size <= INTEGER_LIMBS + 1);
    memset(product, 0, (size_t)size * sizeof(Limb));
    for (int i = 0; i < a->size; i++) {
        Limb carry = 0;
        for (int j = 0; j < b->size; j++) {
            Limb high, low = multiply_wide(&high, a->limb[i], b->limb[j]) + carry;
            product[i + j] += low;
            carry = high + (low < carry) + (product[i + j] < low);
        }
        product[i + b->size] = carry;
    }
    bool negative = a->negative != b->negative;
    integer_set_limbs(out, product, limbs_trimmed(product, size));
    if (negative) integer_negate(out);
}

void integer_multiply_small(Integer *out, const Integer *a, int64_t b) {
    out->limb[a->size] = limbs_scale(out->limb, a->limb, a->size, magnitude_of(b), 0);
    finish(out, a->size + 1, a->negative != (b < 0));
}

void integer_multiply_power(Integer *out, const Integer *a, uint32_t base, int exponent) {
    integer_shift_left(out, a, base == 2 ? exponent : 0);
    while (base != 2 && exponent) {
        int64_t factor = 1;
        for (; exponent && factor < INT32_MAX; exponent--) factor *= base;
        integer_multiply_small(out, out, factor);
    }
}

void integer_shift_left(Integer *out, const Integer *a, int bits) {
    int whole = a->size ? bits / 64 : 0, shift = bits % 64, size = a->size;
    for (int i = size; i >= 0; i--) {
        Limb high = i < size ? a->limb[i] : 0, low = i ? a->limb[i - 1] : 0;
        out->limb[i + whole] = high << shift | low >> 1 >> (63 - shift);
    }
    memset(out->limb, 0, (size_t)whole * sizeof(Limb));
    finish(out, size + whole + 1, a->negative);
}

void integer_shift_right(Integer *out, const Integer *a, int bits) {
    int size = MAX(a->size - bits / 64, 0);
    for (int i = 0; i < size; i++) out->limb[i] = integer_window(a, bits + 64 * i);
    finish(out, size, a->negative);
}

uint32_t integer_divide_small(Integer *quotient, const Integer *a, uint32_t divisor) {
    uint32_t remainder = limbs_divide(quotient->limb, a->limb, a->size, divisor);
    finish(quotient, a->size, a->negative);
    return remainder;
}

/* Long division of magnitudes, 31 bits at a time. Each guess divides by the divisor's top bits
 * rounded up, so it is never too large and a later round takes what it left. */
static void divide_magnitudes(Integer *quotient, Integer *rest, const Integer *divisor) {
    int divisor_bits = integer_bits(divisor), dropped = MAX(divisor_bits - 32, 0);
    Limb top = integer_window(divisor, dropped) + (dropped > 0);
    Integer part;
    integer_set(quotient, 0);
    while (integer_compare_magnitudes(rest, divisor) >= 0) {
        int shift = MAX(integer_bits(rest) - divisor_bits - 31, 0);
        int64_t guess = (int64_t)MAX(integer_window(rest, dropped + shift) / top, 1);
        integer_multiply_small(&part, divisor, guess);
        integer_shift_left(&part, &part, shift);
        integer_subtract(rest, rest, &part);
        integer_set(&part, guess);
        integer_shift_left(&part, &part, shift);
        integer_add(quotient, quotient, &part);
    }
}

void integer_divide(Integer *quotient, Integer *remainder, const Integer *a,
                    const Integer *divisor) {
    assert(divisor->size && !divisor->negative);
    Integer whole, rest;
    integer_set_limbs(&rest, a->limb, a->size);
    divide_magnitudes(&whole, &rest, divisor);
    if (a->negative && rest.size) {
        integer_subtract(&rest, divisor, &rest);
        integer_add_small(&whole, &whole, 1);
    }
    if (a->negative) integer_negate(&whole);
    if (quotient) integer_copy(quotient, &whole);
    if (remainder) integer_copy(remainder, &rest);
}

const char *integer_decimal(Context *context, const Integer *a) {
    int room = a->size * 20 + 12;
    char *end = ALLOCATE(context, char, room) + room - 1, *at = end;
    Integer rest;
    integer_copy(&rest, a);
    *end = 0;
    do {
        uint32_t group = limbs_divide(rest.limb, rest.limb, rest.size, 1000000000);
        rest.size = limbs_trimmed(rest.limb, rest.size);
        for (int i = 0; i < 9; i++, group /= 10) *--at = (char)('0' + group % 10);
    } while (rest.size);
    while (*at == '0' && at + 1 < end) at++;
    if (a->negative) *--at = '-';
    return at;
}

const char *integer_hex(Context *context, const Integer *a) {
    int digits = MAX((integer_bits(a) + 3) / 4, 1);
    char *text = ALLOCATE(context, char, digits + 4), *at = text;
    if (a->negative) *at++ = '-';
    *at++ = '0';
    *at++ = 'x';
    while (digits--) *at++ = "0123456789abcdef"[integer_window(a, 4 * digits) & 15];
    *at = 0;
    return text;
}
