/* Arithmetic in GF(2)[z] modulo a polynomial. The limbs have room for the polynomial itself. */
#include <string.h>

#include "arithmetic/field/arithmetic.h"
#include "support/budget.h"

enum { WIDE_LIMBS = 2 * ELEMENT_LIMBS + 1 };

Field binary_field(const int *exponents, int terms) {
    Field field = {.binary = true, .bits = exponents[0], .one = {{1}}, .terms = terms};
    field.size = field.bits / 64 + 1;
    for (int i = 0; i < terms; i++) {
        field.exponents[i] = exponents[i];
        field.modulus.limb[exponents[i] / 64] |= (Limb)1 << exponents[i] % 64;
    }
    return field;
}

/* sum += a * z^shift; it touches one limb past the shifted `a`. */
static void add_shifted(Limb *sum, const Limb *a, int size, int shift) {
    Limb *at = sum + shift / 64, carry = 0;
    int bits = shift % 64;
    for (int i = 0; i < size; i++) {
        at[i] ^= a[i] << bits | carry;
        carry = a[i] >> 1 >> (63 - bits);
    }
    at[size] ^= carry;
}

/* Folds what lies above the degree back down, until nothing does. */
static void reduce(const Field *field, Element *out, Limb wide[WIDE_LIMBS]) {
    int length = 2 * field->size, excess;
    while ((excess = limbs_bits(wide, length = limbs_trimmed(wide, length)) - field->bits) > 0) {
        Limb high[ELEMENT_LIMBS];
        int size = (excess + 63) / 64;
        for (int i = 0; i < size; i++) high[i] = limbs_window(wide, length, field->bits + 64 * i);
        for (int i = 0; i < field->terms; i++) add_shifted(wide, high, size, field->exponents[i]);
    }
    memcpy(out->limb, wide, sizeof out->limb);
}

void binary_add(const Field *field, Element *out, const Element *a, const Element *b) {
    for (int i = 0; i < field->size; i++) out->limb[i] = a->limb[i] ^ b->limb[i];
}

/* Looks up a's product with each four bits of b. */
void binary_multiply(const Field *field, Element *out, const Element *a, const Element *b) {
    int size = field->size;
    Limb wide[WIDE_LIMBS] = {0};
    for (int j = 0; j <= size; j++) {
        Limb limb = j < size ? a->limb[j] : 0, below = j ? a->limb[j - 1] : 0;
        if (!limb && !(below >> 61)) continue;
        Limb multiples[16] = {0, limb}; /* limb j of each multiple of a */
        for (int bit = 1; bit < 4; bit++)
            for (int n = 0; n < 1 << bit; n++)
                multiples[1 << bit | n] = multiples[n] ^ (limb << bit | below >> (64 - bit));
        for (int i = 0; i < size; i++) {
            Limb low = multiples[b->limb[i] & 15], high = 0;
            for (int shift = 4; shift < 64; shift += 4) {
                Limb multiple = multiples[b->limb[i] >> shift & 15];
                low ^= multiple << shift;
                high ^= multiple >> (64 - shift);
            }
            wide[i + j] ^= low;
            wide[i + j + 1] ^= high;
        }
    }
    reduce(field, out, wide);
}

/* Puts a zero above each of the low 32 bits. */
static Limb spread(Limb bits) {
    bits &= 0xffffffff;
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

void binary_square(const Field *field, Element *out, const Element *a) {
    Limb wide[WIDE_LIMBS] = {0};
    for (int i = 0; i < field->size; i++) {
        wide[2 * i] = spread(a->limb[i]);
        wide[2 * i + 1] = spread(a->limb[i] >> 32);
    }
    reduce(field, out, wide);
}

/* Euclid's algorithm. Each side keeps cofactor * a = value modulo the polynomial. */
bool binary_invert(const Field *field, Element *out, const Element *nonzero) {
    int size = field->size;
    struct Side {
        Limb value[WIDE_LIMBS], cofactor[WIDE_LIMBS];
        int bits;
    } sides[2] = {{.cofactor = {1}}, {.bits = field->bits + 1}}, *u = &sides[0], *v = &sides[1];
    memcpy(u->value, nonzero->limb, (size_t)size * sizeof(Limb));
    memcpy(v->value, field->modulus.limb, (size_t)size * sizeof(Limb));
    while ((u->bits = limbs_bits(u->value, limbs_trimmed(u->value, size))) > 1) {
        if (u->bits < v->bits) {
            struct Side *shorter = u;
            u = v;
            v = shorter;
        }
        add_shifted(u->value, v->value, (v->bits + 63) / 64, u->bits - v->bits);
        add_shifted(u->cofactor, v->cofactor, limbs_trimmed(v->cofactor, size), u->bits - v->bits);
    }
    if (u->bits) memcpy(out->limb, u->cofactor, sizeof out->limb);
    return u->bits;
}

/* Rabin's test: z^(2^m) = z, and z^(2^k) - z is a unit for each proper divisor k of m. */
bool binary_is_irreducible(const Field *field) {
    Element z = {{2}}, power = z, difference;
    for (int k = 1; k < field->bits; k++) {
        binary_square(field, &power, &power);
        if (field->bits % k) continue;
        binary_add(field, &difference, &power, &z);
        if (!field_invert(field, &difference, &difference)) return false;
    }
    binary_square(field, &power, &power);
    return element_equals(field, &power, &z);
}

static bool is_found(Context *context, Field *field, const int *exponents, int terms) {
    *field = binary_field(exponents, terms);
    budget_charge(context, field->bits * field_work(field) / 8);
    return binary_is_irreducible(field);
}

Field binary_field_of_degree(Context *context, int degree) {
    Field field;
    for (int k = 1; 2 * k <= degree; k++)
        if (is_found(context, &field, (int[]){degree, k, 0}, 3)) return field;
    for (int high = 3;; high++) /* every other degree in range has a pentanomial */
        for (int middle = 2; middle < high; middle++)
            for (int low = 1; low < middle; low++)
                if (is_found(context, &field, (int[]){degree, high, middle, low, 0}, 5))
                    return field;
}
