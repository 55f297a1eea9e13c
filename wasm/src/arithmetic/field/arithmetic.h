/* What each kind of field does in its own way, behind field.h. */
#ifndef ARITHMETIC_FIELD_ARITHMETIC_H
#define ARITHMETIC_FIELD_ARITHMETIC_H

#include "arithmetic/field/field.h"

void prime_add(const Field *field, Element *out, const Element *a, const Element *b);
void prime_subtract(const Field *field, Element *out, const Element *a, const Element *b);
void prime_multiply(const Field *field, Element *out, const Element *a, const Element *b);
void prime_square(const Field *field, Element *out, const Element *a);
bool prime_invert(const Field *field, Element *out, const Element *nonzero);
bool prime_is_probable(const Field *field);

void binary_add(const Field *field, Element *out, const Element *a, const Element *b);
void binary_multiply(const Field *field, Element *out, const Element *a, const Element *b);
void binary_square(const Field *field, Element *out, const Element *a);
bool binary_invert(const Field *field, Element *out, const Element *nonzero);
bool binary_is_irreducible(const Field *field);

#endif
