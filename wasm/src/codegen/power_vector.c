#include "codegen/power_vector.h"

#include "support/budget.h"

static void multiply_modulo(Integer *product, const Integer *factor, const Integer *modulus) {
    integer_multiply(product, product, factor);
    integer_divide(nullptr, product, product, modulus);
}

/* Sets *inverse to (1 + j * modulus) / base for the j that divides exactly; false if none does. */
static bool invert_small(Integer *inverse, int base, const Integer *modulus) {
    for (int j = 0; j < base; j++) {
        integer_multiply_small(inverse, modulus, j);
        integer_add_small(inverse, inverse, 1);
        if (!integer_divide_small(inverse, inverse, (uint32_t)base)) return true;
    }
    return false;
}

static void raise_modulo(Context *context, Integer *power, const Integer *base,
                         const Integer *exponent, const Integer *modulus) {
    integer_set(power, 1);
    for (int bit = integer_bits(exponent); bit--;) {
        budget_charge(context, 500 + 20.0 * modulus->size * modulus->size);
        multiply_modulo(power, power, modulus);
        if (integer_window(exponent, bit) & 1) multiply_modulo(power, base, modulus);
    }
}

static const Integer *create_default_modulus(Context *context) {
    Integer modulus;
    integer_set(&modulus, 1);
    integer_shift_left(&modulus, &modulus, 255);
    integer_add_small(&modulus, &modulus, -19);
    return integer_keep(context, &modulus);
}

PowerVector power_vector_create(Context *context, const Integer *modulus,
                                const Scalars *exponents) {
    PowerVector vector = {modulus ? modulus : create_default_modulus(context)};
    Integer product, base, inverse, power;
    integer_set(&product, 1);
    int small_base = 2; /* skipped, since its order modulo 2^n - 1 is only n */
    for (int s = 0; s < exponents->count; s++) {
        const Integer *exponent = &exponents->value[s];
        do small_base++;
        while (!invert_small(&inverse, small_base, vector.modulus));
        integer_set(&base, small_base);
        integer_divide(nullptr, &base, &base, vector.modulus);
        vector.bases[s] = integer_keep(context, &base);
        raise_modulo(context, &power, exponent->negative ? &inverse : &base, exponent,
                     vector.modulus);
        multiply_modulo(&product, &power, vector.modulus);
    }
    vector.power = integer_keep(context, &product);
    return vector;
}
