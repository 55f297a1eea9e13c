#include "methods/koblitz/ring.h"

#include "support/arena.h"
#include "support/budget.h"
#include "support/cache.h"
#include "support/text.h"

/* A scalar this much longer than the norm still finds its quotient to FRACTION_BITS places. */
enum { SPARE_BITS = 32, FRACTION_BITS = 28 };

static const QuadraticElement tau = {0, 1};

static void set_modulus(Ring *ring, bool whole_group) {
    Kleinian *modulus = &ring->modulus;
    kleinian_set(modulus, (QuadraticElement){0});
    for (int i = 0; i < ring->degree; i++)
        kleinian_scale(modulus, modulus, tau, (QuadraticElement){1, 0}, ring->mu);
    if (whole_group)
        kleinian_scale(modulus, modulus, (QuadraticElement){-1, 1}, (QuadraticElement){0},
                       ring->mu);
    kleinian_norm(&ring->norm, modulus, ring->mu);

    ring->places = integer_bits(&ring->norm) + SPARE_BITS + FRACTION_BITS;
    kleinian_conjugate(&ring->reciprocal, modulus, ring->mu);
    Integer *coordinates[] = {&ring->reciprocal.r0, &ring->reciprocal.r1};
    for (int i = 0; i < 2; i++) {
        integer_shift_left(coordinates[i], coordinates[i], ring->places);
        integer_divide(coordinates[i], nullptr, coordinates[i], &ring->norm);
    }
}

static const void *build_ring(Context *context, const void *data) {
    const KoblitzCurve *curve = data;
    Ring *ring = ALLOCATE_ZEROED(context, Ring, 1);
    ring->degree = curve->degree, ring->mu = curve->mu;
    set_modulus(ring, curve->whole_group);
    /* The even root of t^2 - mu t + 2 gains a bit with each round of t = mu (t^2 + 2). */
    uint64_t mu = (uint64_t)curve->mu, root = 0;
    for (int bit = 0; bit < 64; bit++) root = mu * (root * root + 2);
    ring->root[TAU] = root, ring->root[TAU_BAR] = mu - root;
    ring->power[0] = (QuadraticElement){1, 0};
    for (int i = 0; i < WORD_PLACES; i++)
        ring->power[i + 1] = element_multiply(ring->power[i], tau, curve->mu);
    return ring;
}

const Ring *ring_of(Context *context, const KoblitzCurve *curve) {
    struct {
        char kind[8];
        int degree, mu, whole_group;
    } key = {"ring", curve->degree, curve->mu, curve->whole_group};
    return cache_get_or_create(context, &key, sizeof key, build_ring, curve);
}

/* One coordinate of scalar / modulus: sets its whole part and returns its fraction. */
static int64_t divide(const Ring *ring, Integer *whole, const Integer *scalar,
                      const Integer *reciprocal) {
    integer_multiply(whole, scalar, reciprocal);
    int64_t fraction = integer_window(whole, ring->places - FRACTION_BITS) % (1 << FRACTION_BITS);
    if (whole->negative) fraction = -fraction;
    integer_shift_right(whole, whole, ring->places);
    return fraction;
}

void ring_reduce(const Ring *ring, Kleinian *out, const Integer *scalar) {
    Integer k; /* the magnitude, so that -k reduces to the negative of k even in a tie */
    integer_set_limbs(&k, scalar->limb, scalar->size);
    if (integer_bits(&k) > ring->places - FRACTION_BITS)
        integer_divide(nullptr, &k, &k, &ring->norm); /* the modulus divides its norm */
    Kleinian quotient;
    QuadraticElement fraction = {divide(ring, &quotient.r0, &k, &ring->reciprocal.r0),
                                 divide(ring, &quotient.r1, &k, &ring->reciprocal.r1)};
    QuadraticElement carry = element_round(fraction, FRACTION_BITS, ring->mu);
    integer_add_small(&quotient.r0, &quotient.r0, carry.r0);
    integer_add_small(&quotient.r1, &quotient.r1, carry.r1);
    kleinian_multiply(out, &quotient, &ring->modulus, ring->mu);
    integer_subtract(&out->r0, &out->r0, &k);
    if (scalar->negative) return;
    integer_negate(&out->r0);
    integer_negate(&out->r1);
}

ResourceEstimate koblitz_effort(const Recoder *recoder, int bits, double work) {
    int degree = recoder->config->koblitz.degree, places = MIN(degree, 2 * bits) + 4;
    return (ResourceEstimate){recoder->scalar_count *
                                  (300 + 6.0 * MAX(bits - degree, 0) + work * places),
                              4 * sizeof(Term) * (degree + 64.0)};
}

MethodDetails describe_reduction(Context *context, const Recoder *recoder, const Integer *scalars) {
    const KoblitzCurve *curve = &recoder->config->koblitz;
    MethodDetails details = {DETAILS_REDUCTION, .reduction = {*curve, recoder->scalar_count}};
    for (int s = 0; s < recoder->scalar_count; s++) {
        Kleinian element;
        ring_reduce(ring_of(context, curve), &element, &scalars[s]);
        details.reduction.elements[s][0] = integer_keep(context, &element.r0);
        details.reduction.elements[s][1] = integer_keep(context, &element.r1);
    }
    return details;
}
