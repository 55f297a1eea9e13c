#include "api/decode/std_curve.h"

#include <string.h>

#include "api/decode/scalar.h"
#include "group/curve/validation.h"

bool is_std_curve(const Json *value) {
    return json_get(value, "field") || json_get(value, "form") || json_get(value, "curves");
}

static const Json *require_object(Context *context, const Json *object, const char *key) {
    return json_object(context, json_require(context, object, key));
}

static bool has_string(Context *context, const Json *object, const char *key,
                       const char *expected) {
    return !strcmp(json_string(context, json_require(context, object, key)), expected);
}

/* Decodes the member `key` of `object`: a number, or {"raw": number}. Returns its location. */
static const Location *number_decode(Context *context, Integer *out, const Json *object,
                                     const char *key) {
    const Json *value = json_require(context, object, key);
    if (value->type == JSON_OBJECT) value = json_require(context, value, "raw");
    scalar_decode(context, out, value, (ScalarFormat){.radix = 10});
    return &value->location;
}

/* The database writes an unknown number as "". */
static bool is_known(const Json *value) {
    if (json_get(value, "raw")) value = json_get(value, "raw");
    return value && value->length;
}

static bool equals_small(const Integer *value, int small) {
    return integer_bits(value) <= 1 && integer_to_small(value) == small;
}

static Curve prime_curve_decode(Context *context, const Json *record, const Json *field_record) {
    const Json *form = json_require(context, record, "form"),
               *parameters = require_object(context, record, "params");
    if (has_string(context, record, "form", "Montgomery"))
        json_throw_invalid(context, form,
                           "Montgomery curves are not supported; give the record of an equivalent "
                           "Weierstrass or Edwards curve");
    enum { WEIERSTRASS, EDWARDS, TWISTED_EDWARDS };
    int index = json_choice(context, form, "Weierstrass Edwards TwistedEdwards");
    Integer p, a, linear_constant;
    const Location *location = number_decode(context, &p, field_record, "p");
    Field field = field_create_prime(context, &p, false, location);
    location = number_decode(context, &a, parameters, index == EDWARDS ? "c" : "a");
    if (index == EDWARDS && !equals_small(&a, 1))
        throw_invalid_at(context, location, "only Edwards curves with c = 1 are supported");
    number_decode(context, &linear_constant, parameters, index == WEIERSTRASS ? "b" : "d");
    return curve_create_prime(context, index == WEIERSTRASS ? &weierstrass_shape : &edwards_shape,
                              &field, &a, &linear_constant, &parameters->location);
}

static Field binary_field_decode(Context *context, const Json *field_record) {
    const Json *polynomial = json_array(context, json_require(context, field_record, "poly"));
    int degree = (int)json_integer(context, json_require(context, field_record, "degree"), 3,
                                   MAX_FIELD_DEGREE);
    bool has_term[MAX_FIELD_DEGREE + 1] = {};
    JSON_EACH(term, polynomial) {
        Integer coefficient;
        number_decode(context, &coefficient, json_object(context, term), "coeff");
        has_term[json_integer(context, json_require(context, term, "power"), 0, degree)] ^=
            integer_window(&coefficient, 0) & 1;
    }
    int exponents[MAX_FIELD_DEGREE + 1], term_count = 0;
    for (int exponent = degree; exponent >= 0; exponent--)
        if (has_term[exponent]) exponents[term_count++] = exponent;
    return field_create_binary(context, degree, exponents, term_count, false,
                               &polynomial->location);
}

static Curve binary_curve_decode(Context *context, const Json *record, const Json *field_record) {
    json_choice(context, json_require(context, record, "form"), "Weierstrass");
    if (json_get(field_record, "basis") && !has_string(context, field_record, "basis", "poly"))
        json_throw_invalid(context, json_get(field_record, "basis"),
                           "only a polynomial basis is supported");
    const Json *parameters = require_object(context, record, "params");
    Integer a, b;
    number_decode(context, &a, parameters, "a");
    number_decode(context, &b, parameters, "b");
    if (!equals_small(&b, 1) || !(equals_small(&a, 0) || equals_small(&a, 1)))
        json_throw_invalid(
            context, parameters,
            "over a binary field only Koblitz curves are supported: a = 0 or 1, and b = 1");
    Field field = binary_field_decode(context, field_record);
    return curve_create_koblitz(&field, a.size ? 1 : -1);
}

static Element coordinate_decode(Context *context, const Field *field, const Json *point,
                                 const char *key) {
    Integer number;
    const Location *location = number_decode(context, &number, point, key);
    return coordinate_create(context, field, &number, location);
}

/* Returns nullptr if `record` does not give the number. */
static const Integer *group_size_decode(Context *context, const Json *record, const char *key) {
    if (!is_known(json_get(record, key))) return nullptr;
    Integer number;
    const Location *location = number_decode(context, &number, record, key);
    return group_size_create(context, &number, location);
}

Curve std_curve_decode(Context *context, const Json *record) {
    const Json *list = json_get(record, "curves");
    if (list && json_array(context, list)->length != 1)
        json_throw_invalid(context, list, "this file holds %d curves; give one record of `curves`",
                           list->length);
    if (list) record = json_object(context, list->first);
    const Json *field = require_object(context, record, "field");
    if (has_string(context, field, "type", "Extension"))
        json_throw_invalid(context, field, "curves over extension fields are not supported");
    Curve curve = json_choice(context, json_get(field, "type"), "Prime Binary")
                      ? binary_curve_decode(context, record, field)
                      : prime_curve_decode(context, record, field);
    const Json *name = json_get(record, "name"), *generator = json_get(record, "generator");
    if (name) curve.name = json_string(context, name);
    curve.order = group_size_decode(context, record, "order");
    curve.cofactor = group_size_decode(context, record, "cofactor");
    if (!generator || !is_known(json_require(context, json_object(context, generator), "x")))
        return curve;
    curve.has_generator = true;
    curve.generator.x = coordinate_decode(context, &curve.field, generator, "x");
    curve.generator.y = coordinate_decode(context, &curve.field, generator, "y");
    point_validate(context, &curve, &curve.generator, &generator->location);
    if (curve.order) curve_validate_order(context, &curve, &json_get(record, "order")->location);
    return curve;
}
