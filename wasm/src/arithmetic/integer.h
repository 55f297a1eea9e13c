/* Signed integers of bounded size. Outputs may alias inputs. Callers keep every result within
 * INTEGER_BITS. Copy with integer_copy, which moves only the limbs in use. */
#ifndef ARITHMETIC_INTEGER_H
#define ARITHMETIC_INTEGER_H

#include "arithmetic/limbs.h"

enum {
    SCALAR_BITS = 4096,
    EXPRESSION_BITS = 8192,
    INTEGER_BITS = EXPRESSION_BITS + 256, /* room to notice that a result has passed the limit */
    INTEGER_LIMBS = INTEGER_BITS / 64 + 1
};

typedef struct {
    int size;      /* limbs in use; the top one is not zero */
    bool negative; /* never for zero */
    Limb limb[INTEGER_LIMBS];
} Integer;

void integer_set(Integer *out, int64_t value);
void integer_set_limbs(Integer *out, const Limb *limbs, int size);
void integer_copy(Integer *out, const Integer *a);
/* A copy that takes only the memory of the limbs in use, and so may only be read. */
const Integer *integer_keep(Context *context, const Integer *value);

/* These four look at the magnitude. */
static inline int integer_bits(const Integer *a) { return limbs_bits(a->limb, a->size); }
static inline Limb integer_window(const Integer *a, int position) {
    return limbs_window(a->limb, a->size, position);
}
int integer_trailing_zeros(const Integer *nonzero);
double integer_log2(const Integer *nonzero);

/* Of an integer under 2^63 in magnitude. */
static inline int64_t integer_to_small(const Integer *a) {
    int64_t magnitude = a->size ? (int64_t)a->limb[0] : 0;
    return a->negative ? -magnitude : magnitude;
}
static inline void integer_negate(Integer *a) { a->negative = a->size && !a->negative; }

int integer_compare(const Integer *a, const Integer *b);
int integer_compare_magnitudes(const Integer *a, const Integer *b);

void integer_add(Integer *out, const Integer *a, const Integer *b);
void integer_subtract(Integer *out, const Integer *a, const Integer *b);
void integer_add_small(Integer *out, const Integer *a, int64_t b);
void integer_multiply(Integer *out, const Integer *a, const Integer *b);
void integer_multiply_small(Integer *out, const Integer *a, int64_t b);
/* out = a * base^exponent, for a positive base. */
void integer_multiply_power(Integer *out, const Integer *a, uint32_t base, int exponent);
void integer_shift_left(Integer *out, const Integer *a, int bits);
/* Shifts the magnitude, so it rounds toward zero. */
void integer_shift_right(Integer *out, const Integer *a, int bits);

/* Floor division by a positive divisor, so the remainder is never negative. An output may be
 * nullptr.
 */
void integer_divide(Integer *quotient, Integer *remainder, const Integer *a,
                    const Integer *divisor);
/* Divides the magnitude and returns its remainder. */
uint32_t integer_divide_small(Integer *quotient, const Integer *a, uint32_t divisor);

const char *integer_decimal(Context *context, const Integer *a);
/* Such as "-0xff". */
const char *integer_hex(Context *context, const Integer *a);

#endif
