#include "analysis/walk/walk.h"

#include <math.h>

#include "methods/koblitz/tau_window.h"
#include "support/arena.h"

static WalkPosition compute_position(const Kleinian *x, int mu) {
    Integer norm;
    kleinian_norm(&norm, x, mu);
    WalkPosition position = {kleinian_point(x, 0, mu), norm.size ? integer_log2(&norm) : NAN,
                             kleinian_bits(x) <= 53};
    if (position.is_small) {
        position.coefficients[0] = integer_to_small(&x->r0);
        position.coefficients[1] = integer_to_small(&x->r1);
    }
    return position;
}

/* x = x tau^a tau-bar^b */
static void multiply_by_powers(const Ring *ring, Kleinian *x, int a, int b) {
    for (int base = 0; base < 2; base++)
        for (int exponent = base == TAU ? a : b; exponent > 0; exponent -= WORD_PLACES) {
            QuadraticElement power = ring->power[MIN(exponent, WORD_PLACES)];
            kleinian_scale(x, x, base == TAU ? power : element_conjugate(power, ring->mu),
                           (QuadraticElement){}, ring->mu);
        }
}

Walk walk_create(Context *context, const Result *result, int scalar_index) {
    assert(scalar_index < result->scalars->count);
    if (!base_equals(result->class.bases.value[0], BASE_TAU))
        throw_invalid_argument(context, "method",
                               "only a Koblitz method, on a Koblitz `curve`, walks in the plane");
    const Ring *ring = ring_of(context, &result->config->koblitz);
    Kleinian tau, target, sum, value, part;
    kleinian_set(&tau, ring->power[1]);
    ring_reduce(ring, &target, &result->scalars->value[scalar_index]);
    kleinian_set(&sum, (QuadraticElement){});
    kleinian_set(&value, (QuadraticElement){});
    Walk walk = {kleinian_point(&tau, 0, ring->mu), compute_position(&target, ring->mu),
                 ALLOCATE_ZEROED(context, WalkStep, result->chain.length), result->chain.length,
                 result->class.evaluation != EVALUATION_LADDER};
    for (int i = 0; i < walk.step_count; i++) {
        const Term *term = &result->chain.terms[i], *previous = i ? term - 1 : term;
        WalkStep *step = &walk.steps[i];
        step->digit = term->digit[scalar_index];
        kleinian_set(&part, digit_element(result->class.digits, step->digit));
        if (walk.has_values) {
            multiply_by_powers(ring, &value, previous->exponent[TAU] - term->exponent[TAU],
                               previous->exponent[TAU_BAR] - term->exponent[TAU_BAR]);
            kleinian_add(&value, &value, 1, &part);
            step->value = compute_position(&value, ring->mu);
        }
        multiply_by_powers(ring, &part, term->exponent[TAU], term->exponent[TAU_BAR]);
        kleinian_add(&sum, &sum, 1, &part);
        step->sum = compute_position(&sum, ring->mu);
        kleinian_add(&part, &target, -1, &sum);
        step->residual = compute_position(&part, ring->mu);
    }
    return walk;
}
