/* The test vector of an exponentiation. */
#ifndef CODEGEN_POWER_VECTOR_H
#define CODEGEN_POWER_VECTOR_H

#include "methods/result.h"

typedef struct {
    const Integer *modulus, *bases[MAX_SCALARS];
    const Integer *power; /* the product of each base to its exponent */
} PowerVector;

/* Uses small invertible bases, and the binary method. `modulus` is nullptr for 2^255 - 19. */
PowerVector power_vector_create(Context *context, const Integer *modulus, const Scalars *exponents);

#endif
