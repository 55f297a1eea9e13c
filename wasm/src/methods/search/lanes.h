/* Vectors of LANE_BITS-bit lanes. Included once per width; NAMED(x) keeps each copy's names apart.
 */
#define Lane NAMED(Lane)
#define Vector NAMED(Vector)
#define splat NAMED(splat)
#define least NAMED(least)
#define choose NAMED(choose)
#define fill_in NAMED(fill_in)
#define shift_in NAMED(shift_in)
#define divide_residue NAMED(divide_residue)

#if defined(__SSE2__) && !defined(INTRINSIC)
#include <immintrin.h>
typedef long long Register __attribute__((vector_size(VECTOR_BYTES)));
#define INTRINSIC_16(name) _mm_##name
#define INTRINSIC_32(name) _mm256_##name
#define INTRINSIC_64(name) _mm512_##name
#define INTRINSIC KERNEL(INTRINSIC)
#endif

#if LANE_BITS == 16
typedef int16_t Lane;
#elif LANE_BITS == 32
typedef int32_t Lane;
#else
typedef int64_t Lane;
#endif
typedef Lane Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));

#undef LANES
#undef FROM
#define LANES (8 * VECTOR_BYTES / LANE_BITS)
#define FROM_2(n) (n), (n) + 1
#define FROM_4(n) FROM_2(n), FROM_2((n) + 2)
#define FROM_8(n) FROM_4(n), FROM_4((n) + 4)
#define FROM_16(n) FROM_8(n), FROM_8((n) + 8)
#define FROM_32(n) FROM_16(n), FROM_16((n) + 16)
/* FROM(n) is n, n + 1, ..., one for each lane. */
#if LANES == 2
#define FROM FROM_2
#elif LANES == 4
#define FROM FROM_4
#elif LANES == 8
#define FROM FROM_8
#elif LANES == 16
#define FROM FROM_16
#else
#define FROM FROM_32
#endif

static inline Vector splat(int64_t value) { return (Vector){0} + (Lane)value; }

static inline Vector choose(Vector mask, Vector yes, Vector no) {
    return (mask & yes) | (~mask & no);
}

/* `choose`, where `no` is zero under the mask. */
static inline Vector fill_in(Vector mask, Vector yes, Vector no) {
    if (VECTOR_BYTES == 64) return choose(mask, yes, no); /* one masked move */
    return (mask & yes) | no;
}

static inline Vector least(Vector a, Vector b) {
#if defined(__clang__)
    return __builtin_elementwise_min(a, b);
#elif defined(__SSE2__) && LANE_BITS == 16 /* GCC has no such builtin, and misses the pattern */
    return (Vector)INTRINSIC(min_epi16)((Register)a, (Register)b);
#elif defined(__SSE4_1__) && LANE_BITS == 32
    return (Vector)INTRINSIC(min_epi32)((Register)a, (Register)b);
#else
    return choose(a < b, a, b);
#endif
}

/* Moves every lane up by one; the first takes the last lane of `below`. */
static inline Vector shift_in(Vector below, Vector v) {
#if VECTOR_BYTES == 16 /* SSE2 has no shift across two vectors */
    return __builtin_shufflevector(below, splat(0), FROM(LANES - 1)) |
           __builtin_shufflevector(splat(0), v, FROM(LANES - 1));
#else
    return __builtin_shufflevector(below, v, FROM(LANES - 1));
#endif
}

/* From v modulo a prime and v modulo a base, floor(v / base) modulo the prime. */
static inline Vector divide_residue(Vector residue, int prime, Vector remainder, int base) {
    if (prime == 2) return (residue ^ remainder) & 1;
    if (base == 2 && prime == 3) /* halving is negating */
        return choose(remainder < residue, remainder - residue + 3, remainder - residue);
    if (base == 2) return (residue + (-((residue ^ remainder) & 1) & (Lane)prime) - remainder) >> 1;
    Vector quotient = splat(0), rest = residue - remainder + (Lane)(prime * 4);
    /* The quotient is the one q under the prime with base * q = rest, modulo the prime. */
    for (int multiple = 4 * prime; multiple >= prime; multiple /= 2)
        rest -= (rest >= (Lane)multiple) & (Lane)multiple;
    for (int q = 1; q < prime; q++) quotient |= (rest == (Lane)(q * base % prime)) & (Lane)q;
    return quotient;
}
