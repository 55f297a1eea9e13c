#include "group/curve/validation.h"

#include "support/text.h"

Field field_create_prime(Context *context, const Integer *p, bool trusted,
                         const Location *location) {
    if (integer_bits(p) > MAX_PRIME_BITS)
        throw_limit_exceeded_at(context, location, "`p` has %d bits, and at most %d fit",
                                integer_bits(p), MAX_PRIME_BITS);
    if (!p->negative && integer_bits(p) > 2 && p->limb[0] % 2) {
        Field field = prime_field(p);
        if (trusted || field_is_sound(&field)) return field;
    }
    throw_invalid_at(context, location, "`p` must be a prime above 3");
}

Field field_create_binary(Context *context, int degree, const int *exponents, int term_count,
                          bool trusted, const Location *location) {
    bool descending = term_count > 0 && term_count <= MAX_POLYNOMIAL_TERMS &&
                      exponents[0] == degree && exponents[term_count - 1] == 0;
    for (int i = 1; descending && i < term_count; i++) descending = exponents[i] < exponents[i - 1];
    if (!descending)
        throw_invalid_at(context, location, "give at most %d exponents, falling from %d to 0",
                         MAX_POLYNOMIAL_TERMS, degree);
    Field field = binary_field(exponents, term_count);
    if (!trusted && !field_is_sound(&field))
        throw_invalid_at(context, location, "the polynomial is not irreducible");
    return field;
}

static Element reduce_modulo_prime(const Field *field, const Integer *value) {
    Integer p, remainder;
    Element element;
    integer_set_limbs(&p, field->modulus.limb, field->size);
    integer_divide(nullptr, &remainder, value, &p);
    element_from_integer(field, &element, &remainder);
    return element;
}

Curve curve_create_prime(Context *context, const CurveShape *shape, const Field *field,
                         const Integer *a, const Integer *linear_constant,
                         const Location *location) {
    assert(!field->binary);
    Curve curve = curve_create(shape, field);
    curve.constants.of[CONSTANT_A] = reduce_modulo_prime(field, a);
    curve.constants.of[shape->linear_constant] = reduce_modulo_prime(field, linear_constant);
    if (curve_is_singular(&curve))
        throw_invalid_at(context, location, "the curve is singular: %s is 0 modulo p",
                         shape->discriminant);
    return curve;
}

Curve curve_create_koblitz(const Field *field, int mu) {
    assert(field->binary && (mu == 1 || mu == -1));
    Curve curve = curve_create(&binary_shape, field);
    curve.constants.of[CONSTANT_A].limb[0] = mu == 1;
    curve.constants.of[CONSTANT_B] = field->one;
    return curve;
}

const Integer *group_size_create(Context *context, const Integer *value, const Location *location) {
    if (value->negative || !value->size)
        throw_invalid_at(context, location, "an order or a cofactor must be positive");
    return integer_keep(context, value);
}

void curve_validate_order(Context *context, const Curve *curve, const Location *location) {
    assert(curve->has_generator && curve->order);
    Point multiple;
    point_multiply(context, curve, &multiple, &curve->generator, curve->order);
    if (!point_is_neutral(curve, &multiple))
        throw_invalid_at(context, location, "the generator does not have this order");
}

Point curve_require_generator(Context *context, const Curve *curve, const char *field_path) {
    if (!curve->has_generator)
        throw_invalid_argument(context, field_path,
                               "this curve has no `generator`, so give each point's x and y");
    return curve->generator;
}

Element coordinate_create(Context *context, const Field *field, const Integer *value,
                          const Location *location) {
    Element element;
    if (!element_from_integer(field, &element, value))
        throw_invalid_at(context, location, "a coordinate must be at least 0 and below %s",
                         field->binary ? format_string(context, "2^%d", field->bits) : "p");
    return element;
}

void point_validate(Context *context, const Curve *curve, const Point *point,
                    const Location *location) {
    if (!curve_contains(curve, point))
        throw_invalid_at(context, location,
                         "the point is not on %.60s (check its radix: hexadecimal takes 0x)",
                         curve->name);
}

Point point_create_multiple(Context *context, const Curve *curve, const Integer *k,
                            const Location *location) {
    Point point =
        curve_require_generator(context, curve, location_format(context, location, nullptr));
    point_multiply(context, curve, &point, &point, k);
    return point;
}

Point point_create_projective(Context *context, const Curve *curve, const Element coordinates[3],
                              const Location *location) {
    static const int weights[][2] = {{1, 1}, {2, 3}, {1, 2}};
    const Field *field = &curve->field;
    const Element *x = &coordinates[0], *y = &coordinates[1];
    Point neutral = curve_get_neutral(curve);
    Element inverse;
    if (!field_invert(field, &inverse, &coordinates[2])) {
        bool is_homogeneous_infinity = element_is_zero(field, x) && !element_is_zero(field, y);
        bool is_jacobian_infinity =
            element_equals(field, x, &field->one) && element_equals(field, y, &field->one);
        if (neutral.infinite && (is_homogeneous_infinity || is_jacobian_infinity)) return neutral;
        throw_invalid_at(context, location, "Z is 0; write the neutral point as `infinity`");
    }
    Point point = {};
    for (int i = 0; i < (field->binary ? 3 : neutral.infinite ? 2 : 1); i++) {
        point = (Point){*x, *y};
        for (int j = 0; j < weights[i][0]; j++) field_multiply(field, &point.x, &point.x, &inverse);
        for (int j = 0; j < weights[i][1]; j++) field_multiply(field, &point.y, &point.y, &inverse);
        if (curve_contains(curve, &point)) break;
    }
    point_validate(context, curve, &point, location);
    return point;
}
