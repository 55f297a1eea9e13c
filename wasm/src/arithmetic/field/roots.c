#include "arithmetic/field/roots.h"

/* Returns base^(p >> shift). */
static Element raise_to_shifted_modulus(const Field *field, const Element *base, int shift) {
    Element power = field->one;
    for (int bit = field->bits - 1; bit >= shift; bit--) {
        field_square(field, &power, &power);
        if (field->modulus.limb[bit / 64] >> bit % 64 & 1)
            field_multiply(field, &power, &power, base);
    }
    return power;
}

/* Returns the least i with a^(2^i) = 1, or `limit` if that is less. */
static int find_order_exponent(const Field *field, Element a, int limit) {
    int exponent = 0;
    for (; exponent < limit && !element_equals(field, &a, &field->one); exponent++)
        field_square(field, &a, &a);
    return exponent;
}

/* Tonelli and Shanks' algorithm, with p - 1 = 2^s q. It keeps root^2 = a * error. */
static bool find_prime_square_root(const Field *field, Element *out, const Element *a) {
    int s = 1;
    while (!(limbs_window(field->modulus.limb, field->size, s) & 1)) s++;
    Element error = raise_to_shifted_modulus(field, a, s + 1), root, generator;
    field_multiply(field, &root, &error, a);
    field_multiply(field, &error, &error, &root);
    if (find_order_exponent(field, error, s) == s) return false;

    Random random = {};
    do { /* until `generator` has order 2^s, which half of the draws give */
        Element base = element_random(field, &random);
        generator = raise_to_shifted_modulus(field, &base, s);
    } while (find_order_exponent(field, generator, s + 1) != s);
    for (int exponent; (exponent = find_order_exponent(field, error, s)); s = exponent) {
        field_square_repeatedly(field, &generator, &generator, s - exponent - 1);
        field_multiply(field, &root, &root, &generator);
        field_square(field, &generator, &generator);
        field_multiply(field, &error, &error, &generator);
    }
    *out = root;
    return true;
}

bool field_square_root(const Field *field, Element *out, const Element *a) {
    if (!field->binary && !element_is_zero(field, a)) return find_prime_square_root(field, out, a);
    field_square_repeatedly(field, out, a, field->bits - 1);
    return true;
}

/* The sum over i < j of a^(2^i) weight^(2^j) is a root if `a` has trace 0 and `weight` trace 1. */
bool field_solve_artin_schreier(const Field *field, Element *out, const Element *a) {
    assert(field->binary);
    Random random = {};
    for (Element weight = field->one;; weight = element_random(field, &random)) {
        Element root = {}, trace = *a, term;
        for (int i = 1; i < field->bits; i++) {
            field_square(field, &root, &root);
            field_square(field, &trace, &trace);
            field_multiply(field, &term, &trace, &weight);
            field_add(field, &root, &root, &term);
            field_add(field, &trace, &trace, a);
        }
        if (!element_is_zero(field, &trace)) return false;
        field_square(field, &term, &root);
        field_add(field, &term, &term, &root);
        if (!element_equals(field, &term, a)) continue;
        *out = root;
        return true;
    }
}
