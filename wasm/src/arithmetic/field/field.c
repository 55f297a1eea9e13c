#include <stdlib.h>
#include <string.h>

#include "arithmetic/field/arithmetic.h"

static void count(const Field *field, FieldKind kind) {
    if (field->counter) field->counter->of[kind] += 1;
}

bool field_is_sound(const Field *field) {
    return field->binary ? binary_is_irreducible(field) : prime_is_probable(field);
}

double field_work(const Field *field) {
    double product = 20 + 3.0 * field->size * field->size;
    if (!field->binary) return product;
    int passes = 1 + field->bits / (field->bits - field->exponents[1]);
    return 4 * product + 2.0 * passes * field->terms * field->size;
}

bool element_from_integer(const Field *field, Element *out, const Integer *value) {
    bool reduced = field->binary ? integer_bits(value) <= field->bits
                                 : limbs_compare(value->limb, value->size, field->modulus.limb,
                                                 field->size) < 0;
    if (value->negative || !reduced) return false;
    *out = (Element){0};
    memcpy(out->limb, value->limb, (size_t)value->size * sizeof(Limb));
    if (!field->binary) prime_multiply(field, out, out, &field->r_squared);
    return true;
}

void element_to_integer(const Field *field, Integer *out, const Element *a) {
    Element plain = *a;
    if (!field->binary) prime_multiply(field, &plain, a, &(Element){{1}});
    integer_set_limbs(out, plain.limb, limbs_trimmed(plain.limb, field->size));
}

static void add(const Field *field, Element *out, const Element *a, const Element *b) {
    if (field->binary)
        binary_add(field, out, a, b);
    else
        prime_add(field, out, a, b);
}

static void scale(const Field *field, Element *out, const Element *a, int64_t factor) {
    Limb times = (Limb)llabs(factor);
    Element sum = times ? *a : (Element){0};
    for (int bit = limbs_bits(&times, times != 0) - 2; bit >= 0; bit--) {
        add(field, &sum, &sum, &sum);
        if (times >> bit & 1) add(field, &sum, &sum, a);
    }
    if (factor < 0 && !field->binary) prime_subtract(field, &sum, &(Element){0}, &sum);
    *out = sum;
}

Element element_small(const Field *field, int64_t value) {
    Element element;
    scale(field, &element, &field->one, value);
    return element;
}

Element element_random(const Field *field, Random *random) {
    Element element = {0};
    do {
        for (int i = 0; i < field->size; i++) element.limb[i] = random_next(random);
        element.limb[field->size - 1] &= ~(Limb)0 >> 1 >> (63 - field->bits % 64) |
                                         (field->bits == 64 * field->size ? ~(Limb)0 : 0);
    } while (!field->binary &&
             limbs_compare(element.limb, field->size, field->modulus.limb, field->size) >= 0);
    return element;
}

bool element_is_zero(const Field *field, const Element *a) {
    return !limbs_trimmed(a->limb, field->size);
}

bool element_equals(const Field *field, const Element *a, const Element *b) {
    return !limbs_compare(a->limb, field->size, b->limb, field->size);
}

void field_add(const Field *field, Element *out, const Element *a, const Element *b) {
    count(field, FIELD_A);
    add(field, out, a, b);
}

void field_subtract(const Field *field, Element *out, const Element *a, const Element *b) {
    count(field, FIELD_A);
    if (field->binary)
        binary_add(field, out, a, b);
    else
        prime_subtract(field, out, a, b);
}

void field_negate(const Field *field, Element *out, const Element *a) {
    field_subtract(field, out, &(Element){0}, a);
}

void field_scale(const Field *field, Element *out, const Element *a, int factor) {
    count(field, FIELD_A);
    scale(field, out, a, factor);
}

void field_multiply(const Field *field, Element *out, const Element *a, const Element *b) {
    count(field, FIELD_M);
    if (field->binary)
        binary_multiply(field, out, a, b);
    else
        prime_multiply(field, out, a, b);
}

void field_square(const Field *field, Element *out, const Element *a) {
    count(field, FIELD_S);
    if (field->binary)
        binary_square(field, out, a);
    else
        prime_square(field, out, a);
}

void field_square_repeatedly(const Field *field, Element *out, const Element *a, int times) {
    *out = *a;
    while (times--) field_square(field, out, out);
}

bool field_invert(const Field *field, Element *out, const Element *a) {
    if (element_is_zero(field, a)) return false;
    count(field, FIELD_I);
    return field->binary ? binary_invert(field, out, a) : prime_invert(field, out, a);
}

bool field_divide(const Field *field, Element *out, const Element *a, const Element *b) {
    Element inverse;
    if (!field_invert(field, &inverse, b)) return false;
    field_multiply(field, out, a, &inverse);
    return true;
}
