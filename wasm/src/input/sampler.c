#include "input/sampler.h"

#include "support/arena.h"
#include "support/random.h"

static constexpr int DEFAULT_BITS = 256;
/* On a curve whose degree exceeds `bits` by this, reduction does not change a tau-adic sample. */
static constexpr int TAU_ADIC_MARGIN = 8;

/* (r[0] + r[1] tau) tau + digit, where tau^2 = mu tau - 2. */
static void push_tau_digit(Integer r[2], int mu, int digit) {
    Integer constant;
    integer_multiply_small(&constant, &r[1], -2);
    integer_multiply_small(&r[1], &r[1], mu);
    integer_add(&r[1], &r[1], &r[0]);
    integer_add_small(&r[0], &constant, digit);
}

/* Finds the norm of delta = 1 + tau + ... + tau^(degree - 1), and the integer congruent to tau
 * modulo delta. False if there is none. */
static bool find_tau(Integer *tau, Integer *order, KoblitzCurve curve) {
    Integer delta[2], term, rest[2], factor[2];
    integer_set(&delta[0], 0);
    integer_set(&delta[1], 0);
    for (int i = 0; i < curve.degree; i++) push_tau_digit(delta, curve.mu, 1);
    integer_multiply_small(order, &delta[1], curve.mu);
    integer_add(order, order, &delta[0]);
    integer_multiply(order, order, &delta[0]);
    integer_multiply(&term, &delta[1], &delta[1]);
    integer_shift_left(&term, &term, 1);
    integer_add(order, order, &term);

    /* tau = -delta[0] / delta[1], by Euclid's algorithm. */
    integer_copy(&rest[0], order);
    integer_divide(nullptr, &rest[1], &delta[1], order);
    integer_set(&factor[0], 0);
    integer_multiply_small(&factor[1], &delta[0], -1);
    int at = 0;
    for (; rest[!at].size; at = !at) {
        integer_divide(&term, &rest[at], &rest[at], &rest[!at]);
        integer_multiply(&term, &term, &factor[!at]);
        integer_subtract(&factor[at], &factor[at], &term);
    }
    integer_divide(nullptr, tau, &factor[at], order);
    return integer_bits(&rest[at]) == 1;
}

Sampler sampler_prepare(Context *context, Sampler sampler, KoblitzCurve curve) {
    if (!sampler.bits) sampler.bits = curve.degree ? curve.degree : DEFAULT_BITS;
    sampler.mu = curve.mu;
    if (sampler.sampling != SAMPLING_TAU_ADIC) return sampler;
    Integer *tau = ALLOCATE(context, Integer, 1), *order = ALLOCATE(context, Integer, 1);
    if (curve.degree < sampler.bits + TAU_ADIC_MARGIN || !find_tau(tau, order, curve))
        throw_invalid_at(context, sampler.sampling_location,
                         "%d tau-adic digits need a Koblitz `curve` of prime degree %d or more",
                         sampler.bits, sampler.bits + TAU_ADIC_MARGIN);
    sampler.tau = tau;
    sampler.order = order;
    return sampler;
}

static void read_bits_as_tau_digits(const Sampler *sampler, Integer *scalar) {
    Integer element[2];
    integer_set(&element[0], 0);
    integer_set(&element[1], 0);
    for (int bit = sampler->bits - 1; bit >= 0; bit--)
        push_tau_digit(element, sampler->mu, integer_window(scalar, bit) & 1);
    integer_multiply(scalar, &element[1], sampler->tau);
    integer_add(scalar, scalar, &element[0]);
    integer_divide(nullptr, scalar, scalar, sampler->order);
}

void sampler_draw(const Sampler *sampler, Scalars *out, int64_t index) {
    assert(sampler->bits > 0 && sampler->bits <= SCALAR_BITS && index >= 0);
    uint64_t family = (uint64_t)sampler->bits << 1 | sampler->for_tuning;
    Random random = random_stream(sampler->seed, family << 48 | (uint64_t)index);
    int size = (sampler->bits + 63) / 64;
    Limb limbs[SCALAR_BITS / 64], top = (Limb)1 << (sampler->bits - 1) % 64;
    assert(size >= 1 && size <= COUNT_OF(limbs));
    out->count = sampler->scalar_count;
    for (int s = 0; s < out->count; s++) {
        for (int i = 0; i < size; i++) limbs[i] = random_next(&random);
        limbs[size - 1] &= top | (top - 1);
        if (sampler->sampling == SAMPLING_TOP_BIT) limbs[size - 1] |= top;
        integer_set_limbs(&out->value[s], limbs, size);
        if (sampler->tau) read_bits_as_tau_digits(sampler, &out->value[s]);
    }
}

int sampler_get_max_bits(const Sampler *sampler) {
    return sampler->order ? integer_bits(sampler->order) : sampler->bits;
}
