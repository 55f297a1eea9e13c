/* Prime and binary fields, for running chains. Nothing here takes constant time.
 * Outputs may alias inputs. */
#ifndef ARITHMETIC_FIELD_FIELD_H
#define ARITHMETIC_FIELD_FIELD_H

#include "arithmetic/field_count.h"
#include "arithmetic/integer.h"
#include "support/random.h"

enum { MAX_PRIME_BITS = 521, MAX_FIELD_DEGREE = 571, ELEMENT_LIMBS = 9, MAX_POLYNOMIAL_TERMS = 9 };

/* In Montgomery form, or as a polynomial. Limbs past the field's size mean nothing. */
typedef struct {
    Limb limb[ELEMENT_LIMBS];
} Element;

typedef struct {
    bool binary;
    int bits; /* of the prime; or the degree */
    int size; /* limbs */
    Element modulus, one;
    Limb minus_inverse;                         /* prime: -1/p modulo 2^64 */
    Element r_squared;                          /* prime: takes a number to Montgomery form */
    int terms, exponents[MAX_POLYNOMIAL_TERMS]; /* binary: the polynomial's, falling to 0 */
    FieldCount *counter; /* if not nullptr, each operation adds itself to it */
} Field;

/* `modulus` is odd; field_is_sound tells whether it is prime. */
Field prime_field(const Integer *modulus);
Field binary_field(const int *exponents, int terms);
/* Whether the modulus is a (probable) prime, or the polynomial irreducible. */
bool field_is_sound(const Field *field);
/* The field whose polynomial the standards would choose: the first trinomial, else pentanomial. */
Field binary_field_of_degree(Context *context, int degree);
/* The work of one multiplication, in the budget's units. */
double field_work(const Field *field);

/* Returns false unless the number is an element as it stands: not negative, and reduced. */
bool element_from_integer(const Field *field, Element *out, const Integer *value);
void element_to_integer(const Field *field, Integer *out, const Element *a);
/* value times one. */
Element element_small(const Field *field, int64_t value);
Element element_random(const Field *field, Random *random);
bool element_is_zero(const Field *field, const Element *a);
bool element_equals(const Field *field, const Element *a, const Element *b);

void field_add(const Field *field, Element *out, const Element *a, const Element *b);
void field_subtract(const Field *field, Element *out, const Element *a, const Element *b);
void field_negate(const Field *field, Element *out, const Element *a);
/* By doubling and adding; it counts as one addition. */
void field_scale(const Field *field, Element *out, const Element *a, int factor);
void field_multiply(const Field *field, Element *out, const Element *a, const Element *b);
void field_square(const Field *field, Element *out, const Element *a);
/* Returns false, and leaves `out` alone, when there is no inverse. */
bool field_invert(const Field *field, Element *out, const Element *a);
bool field_divide(const Field *field, Element *out, const Element *a, const Element *b);
/* a^(2^times) */
void field_square_repeatedly(const Field *field, Element *out, const Element *a, int times);

#endif
