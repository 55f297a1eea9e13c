/* The terms with a + b = k lie on the circle of norm 2^k. The search goes down the circles in
 * floating point until none can hold a closer term, and big integers settle every close call. */
#include "methods/koblitz/closest.h"

#include <math.h>

#include "support/arena.h"
#include "support/cache.h"

/* Far above the rounding errors in a distance, where the longest coordinate is scaled to 1. */
static const double CLOSE_CALL = 1e-9;

/* tau^j = lucas[j] tau - 2 lucas[j-1] */
typedef struct Power {
    Integer lucas;
    Complex direction; /* of tau^j */
} Power;

static const void *build_powers(Context *context, const void *data) {
    const Ring *ring = data;
    int count = ring->degree + 8, mu = ring->mu;
    Power *powers = ALLOCATE(context, Power, count);
    Kleinian power;
    kleinian_set(&power, (QuadraticElement){1, 0});
    for (int j = 0; j < count; j++) {
        integer_copy(&powers[j].lucas, &power.r1);
        Complex point = kleinian_point(&power, j / 2, mu);
        double length = j % 2 ? sqrt(2) : 1;
        powers[j].direction = (Complex){point.re / length, point.im / length};
        kleinian_scale(&power, &power, (QuadraticElement){0, 1}, (QuadraticElement){0}, mu);
    }
    return powers;
}

Approximator approximator_make(Context *context, const Ring *ring, int max_exponent, bool squares) {
    struct {
        char kind[12];
        int degree, mu;
    } key = {"tau powers", ring->degree, ring->mu};
    return (Approximator){ring, cache_get_or_create(context, &key, sizeof key, build_powers, ring),
                          max_exponent, squares};
}

/* What is left to expand. */
typedef struct {
    const Approximator *approximator;
    int count;
    Kleinian value[MAX_SCALARS];
    int shift;                  /* the rest is scaled by 2^-shift */
    Complex point[MAX_SCALARS]; /* of each value */
    double norm[MAX_SCALARS];
} Target;

/* tau^a tau-bar^b, which is a power of 2 times a power of one of them. */
static void term_value(Kleinian *out, const Approximator *approximator, Term term) {
    int a = term.exponent[TAU], b = term.exponent[TAU_BAR], j = abs(a - b);
    if (j) {
        integer_multiply_small(&out->r0, &approximator->powers[j - 1].lucas, -2);
        integer_copy(&out->r1, &approximator->powers[j].lucas);
    } else {
        kleinian_set(out, (QuadraticElement){1, 0});
    }
    if (a < b) kleinian_conjugate(out, out, approximator->ring->mu);
    integer_shift_left(&out->r0, &out->r0, MIN(a, b));
    integer_shift_left(&out->r1, &out->r1, MIN(a, b));
}

/* The norm that `digit` times the term's power leaves of scalar s. */
static void norm_left(Integer *out, const Target *target, int s, int digit, Term term) {
    Kleinian rest;
    term_value(&rest, target->approximator, term);
    kleinian_add(&rest, &target->value[s], -digit, &rest);
    kleinian_norm(out, &rest, target->approximator->ring->mu);
}

static void exact_distance(Integer *out, const Target *target, Term term) {
    integer_set(out, 0);
    for (int s = 0; s < target->count; s++) {
        Integer norm;
        norm_left(&norm, target, s, term.digit[s], term);
        if (target->approximator->squares) integer_multiply(&norm, &norm, &norm);
        integer_add(out, out, &norm);
    }
}

static bool exactly_closer(const Target *target, Term term, Term other) {
    Integer distance, other_distance;
    exact_distance(&distance, target, term);
    exact_distance(&other_distance, target, other);
    return integer_compare(&distance, &other_distance) < 0;
}

static double share_of(const Target *target, double norm) {
    return target->approximator->squares ? norm * norm : norm;
}

/* How far scalar s reaches in the direction of the term's power. */
static double reach(const Target *target, int s, int a, int b) {
    Complex direction = target->approximator->powers[abs(a - b)].direction;
    return target->point[s].re * direction.re +
           target->point[s].im * (a < b ? -direction.im : direction.im);
}

/* The term at (a, b) with its best digits: zero unless another brings a scalar strictly closer. */
static Term get_term(const Target *target, int a, int b, double radius) {
    Term term = {.exponent = {a, b}};
    for (int s = 0; s < target->count; s++) {
        double along = reach(target, s, a, b), margin = 2 * fabs(along) - radius;
        Term with_digit = term;
        with_digit.digit[s] = along < 0 ? -1 : 1;
        if (fabs(margin) < CLOSE_CALL ? exactly_closer(target, with_digit, term) : margin > 0)
            term = with_digit;
    }
    return term;
}

static double distance_at(const Target *target, int a, int b, double radius) {
    double distance = 0;
    for (int s = 0; s < target->count; s++) {
        double saved = radius * (2 * fabs(reach(target, s, a, b)) - radius);
        distance += share_of(target, target->norm[s] - MAX(saved, 0));
    }
    return distance;
}

/* No term on this circle, or on a smaller one, is closer: the triangle inequality. */
static double distance_bound(const Target *target, double radius) {
    double bound = 0;
    for (int s = 0; s < target->count; s++) {
        double gap = MAX(sqrt(target->norm[s]) - radius, 0);
        bound += share_of(target, gap * gap);
    }
    return bound;
}

static Term closest_term(const Target *target) {
    /* A term that helps has under four times the norm of its scalar. */
    double radius = 4, reach_limit = 2 * sqrt(MAX(target->norm[0], target->norm[1])) + CLOSE_CALL;
    double least = INFINITY;
    Term best = {0};
    for (int k = 2 * target->shift + 4; k >= 0; k--, radius *= sqrt(0.5)) {
        if (radius > reach_limit) continue;
        if (distance_bound(target, radius) > least + CLOSE_CALL) break;
        for (int b = 0; b <= MIN(k, target->approximator->max_exponent); b++) {
            double distance = distance_at(target, k - b, b, radius);
            if (distance > least + CLOSE_CALL) continue;
            Term term = get_term(target, k - b, b, radius);
            if (!term.digit[0] && !term.digit[1]) continue;
            if (distance < least - CLOSE_CALL || exactly_closer(target, term, best))
                best = term, least = distance;
        }
    }
    return best;
}

void expand_greedily(Context *context, const Approximator *approximator, Chain *chain,
                     const Integer *scalars, int count) {
    Target target;
    target.approximator = approximator, target.count = count, target.norm[1] = 0;
    for (int s = 0; s < count; s++) ring_reduce(approximator->ring, &target.value[s], &scalars[s]);
    for (;;) {
        target.shift = 0;
        for (int s = 0; s < count; s++)
            target.shift = MAX(target.shift, kleinian_bits(&target.value[s]));
        if (!target.shift) return;
        for (int s = 0; s < count; s++) {
            Complex point = kleinian_point(&target.value[s], target.shift, approximator->ring->mu);
            target.point[s] = point;
            target.norm[s] = point.re * point.re + point.im * point.im;
        }
        Term term = closest_term(&target);
        Kleinian power;
        term_value(&power, approximator, term);
        for (int s = 0; s < count; s++)
            kleinian_add(&target.value[s], &target.value[s], -term.digit[s], &power);
        chain_append(context, chain, term);
    }
}
