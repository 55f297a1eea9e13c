/* Arithmetic modulo an odd number, in Montgomery form with R = 2^(64 size). */
#include <string.h>

#include "arithmetic/field/arithmetic.h"

static Limb add_limbs(Limb *out, const Limb *a, const Limb *b, int size) {
    Limb carry = 0;
    for (int i = 0; i < size; i++) {
        Limb partial = a[i] + carry, sum = partial + b[i];
        carry = (partial < carry) + (sum < partial);
        out[i] = sum;
    }
    return carry;
}

static Limb subtract_limbs(Limb *out, const Limb *a, const Limb *b, int size) {
    Limb borrow = 0;
    for (int i = 0; i < size; i++) {
        Limb partial = a[i] - borrow, under = (a[i] < borrow) + (partial < b[i]);
        out[i] = partial - b[i];
        borrow = under;
    }
    return borrow;
}

/* sum += a * factor; returns the limb carried out. */
static inline Limb add_product(Limb *sum, const Limb *a, int size, Limb factor) {
    Limb carry = 0;
    for (int i = 0; i < size; i++) {
        Limb high, low = multiply_wide(&high, a[i], factor) + sum[i];
        high += low < sum[i];
        sum[i] = low + carry;
        carry = high + (sum[i] < low);
    }
    return carry;
}

/* Reduces a number below 2p, whose bit above the limbs is `carry`. */
static void reduce_once(const Field *field, Element *out, const Limb *a, Limb carry) {
    int size = field->size;
    if (carry || limbs_compare(a, size, field->modulus.limb, size) >= 0)
        subtract_limbs(out->limb, a, field->modulus.limb, size);
    else
        for (int i = 0; i < size; i++) out->limb[i] = a[i];
}

/* out = product / R */
ALWAYS_INLINE void reduce(const Field *field, Element *out, Limb *product, int size) {
    for (int i = 0; i < size; i++) /* each row clears a limb, which then keeps the row's carry */
        product[i] =
            add_product(product + i, field->modulus.limb, size, product[i] * field->minus_inverse);
    reduce_once(field, out, product, add_limbs(product, product, product + size, size));
}

void prime_add(const Field *field, Element *out, const Element *a, const Element *b) {
    reduce_once(field, out, out->limb, add_limbs(out->limb, a->limb, b->limb, field->size));
}

void prime_subtract(const Field *field, Element *out, const Element *a, const Element *b) {
    if (subtract_limbs(out->limb, a->limb, b->limb, field->size))
        add_limbs(out->limb, out->limb, field->modulus.limb, field->size);
}

ALWAYS_INLINE void multiply(const Field *field, Element *out, const Element *a, const Element *b,
                            int size) {
    Limb product[2 * ELEMENT_LIMBS];
    product[size] = limbs_scale(product, a->limb, size, b->limb[0], 0);
    for (int i = 1; i < size; i++)
        product[size + i] = add_product(product + i, a->limb, size, b->limb[i]);
    reduce(field, out, product, size);
}

/* The products of different limbs are made once and doubled. */
ALWAYS_INLINE void square(const Field *field, Element *out, const Element *a, int size) {
    Limb product[2 * ELEMENT_LIMBS], shifted_out = 0, carry = 0;
    product[0] = 0;
    product[size] = limbs_scale(product + 1, a->limb + 1, size - 1, a->limb[0], 0);
    for (int i = 1; i < size; i++)
        product[size + i] =
            add_product(product + 2 * i + 1, a->limb + i + 1, size - i - 1, a->limb[i]);
    for (int i = 0; i < size; i++) {
        Limb *pair = product + 2 * i, high, low = multiply_wide(&high, a->limb[i], a->limb[i]);
        Limb first = pair[0] << 1 | shifted_out, second = pair[1] << 1 | pair[0] >> 63;
        shifted_out = pair[1] >> 63;
        low += carry; /* a square never ends in 64 ones */
        pair[0] = first + low;
        high += pair[0] < low;
        pair[1] = second + high;
        carry = pair[1] < high;
    }
    reduce(field, out, product, size);
}

/* The usual size gets code of its own, in which the loops unroll. */
enum { USUAL_SIZE = 4 };

void prime_multiply(const Field *field, Element *out, const Element *a, const Element *b) {
    if (field->size == USUAL_SIZE)
        multiply(field, out, a, b, USUAL_SIZE);
    else
        multiply(field, out, a, b, field->size);
}

void prime_square(const Field *field, Element *out, const Element *a) {
    if (field->size == USUAL_SIZE)
        square(field, out, a, USUAL_SIZE);
    else
        square(field, out, a, field->size);
}

/* Shifts right by 1 to 63 bits; `top` is the limb above. */
static void shift_right(Limb *a, int size, int bits, Limb top) {
    for (int i = 0; i < size; i++)
        a[i] = a[i] >> bits | (i + 1 < size ? a[i + 1] : top) << (64 - bits);
}

/* The binary Euclidean algorithm. Each side keeps cofactor * a = value * R^2 modulo p. */
bool prime_invert(const Field *field, Element *out, const Element *nonzero) {
    int size = field->size;
    struct {
        Element value, cofactor;
    } sides[2] = {{*nonzero, field->r_squared}, {field->modulus, {{0}}}};
    for (int larger = 0;;) {
        Limb *value = sides[larger].value.limb, *cofactor = sides[larger].cofactor.limb;
        while (!(value[0] & 1)) {
            int bits = __builtin_ctzll(value[0] | (Limb)1 << 63);
            Limb clearing = cofactor[0] * field->minus_inverse & (((Limb)1 << bits) - 1);
            shift_right(value, size, bits, 0);
            Limb top = add_product(cofactor, field->modulus.limb, size, clearing);
            shift_right(cofactor, size, bits, top);
        }
        int order = limbs_compare(sides[0].value.limb, size, sides[1].value.limb, size);
        if (!order) break;
        larger = order < 0;
        value = sides[larger].value.limb;
        subtract_limbs(value, value, sides[!larger].value.limb, size);
        prime_subtract(field, &sides[larger].cofactor, &sides[larger].cofactor,
                       &sides[!larger].cofactor);
    }
    if (limbs_trimmed(sides[0].value.limb, size) != 1 || sides[0].value.limb[0] != 1) return false;
    *out = sides[0].cofactor;
    return true;
}

Field prime_field(const Integer *modulus) {
    Field field = {.bits = integer_bits(modulus),
                   .size = modulus->size,
                   .minus_inverse = -limb_inverse(modulus->limb[0])};
    memcpy(field.modulus.limb, modulus->limb, (size_t)field.size * sizeof(Limb));
    Integer power;
    integer_set(&power, 1);
    integer_shift_left(&power, &power, 128 * field.size);
    integer_divide(nullptr, &power, &power, modulus);
    memcpy(field.r_squared.limb, power.limb, (size_t)power.size * sizeof(Limb));
    prime_multiply(&field, &field.one, &field.r_squared, &(Element){{1}});
    return field;
}

/* One round of Miller and Rabin's test: squares base^q, where p - 1 = 2^s q, until it meets -1. */
static bool passes_round(const Field *field, const Element *base) {
    const Limb *p = field->modulus.limb;
    int twos = 1;
    while (!(limbs_window(p, field->size, twos) & 1)) twos++;
    Element power = field->one, minus_one = element_small(field, -1);
    for (int bit = field->bits - 1; bit >= twos; bit--) {
        prime_square(field, &power, &power);
        if (limbs_window(p, field->size, bit) & 1) prime_multiply(field, &power, &power, base);
    }
    if (element_equals(field, &power, &field->one)) return true;
    for (; twos--; prime_square(field, &power, &power))
        if (element_equals(field, &power, &minus_one)) return true;
    return false;
}

/* A composite passes a round at most one time in four. */
enum { ROUNDS = 24 };

bool prime_is_probable(const Field *field) {
    Random random = {field->modulus.limb[0]};
    for (int round = 0; round < ROUNDS; round++) {
        Element base = element_random(field, &random);
        if (!element_is_zero(field, &base) && !passes_round(field, &base)) return false;
    }
    return true;
}
