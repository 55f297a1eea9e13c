#include "api/decode/curve.h"

#include <string.h>

#include "api/decode/scalar.h"
#include "api/decode/std_curve.h"
#include "group/curve/koblitz.h"
#include "group/curve/validation.h"
#include "input/point.h"
#include "support/arena.h"
#include "support/cache.h"
#include "support/data.h"
#include "support/text.h"

/* The keys from `source` on are ignored, so that the response of `curve` is a valid definition. */
#define COMMON_KEYS " generator order cofactor name source aliases toy id kind bits models"

static Element coordinate_decode(Context *context, const Field *field, const Json *value,
                                 ScalarFormat format) {
    Integer number;
    scalar_decode(context, &number, value, format);
    return coordinate_create(context, field, &number, &value->location);
}

/* Decodes text, {x, y}, [x, y], {multiple} or null. */
static Point point_decode(Context *context, const Curve *curve, const Json *value,
                          ScalarFormat format) {
    if (value->type == JSON_NULL) return curve_get_neutral(curve);
    if (value->type == JSON_STRING)
        return point_parse(context, curve, json_get_source(value), format);
    bool is_pair = value->type == JSON_ARRAY && value->length == 2;
    if (!is_pair && value->type != JSON_OBJECT)
        json_throw_invalid(context, value, "a point is text, {x, y}, [x, y], {multiple} or null");
    const Json *multiple = is_pair ? nullptr : json_get(value, "multiple");
    if (!is_pair) json_validate_keys(context, value, multiple ? "multiple" : "x y");
    if (multiple) {
        Integer k;
        scalar_decode(context, &k, multiple, format);
        return point_create_multiple(context, curve, &k, &value->location);
    }
    const Json *x = is_pair ? value->first : json_require(context, value, "x");
    const Json *y = is_pair ? x->next : json_require(context, value, "y");
    Point point = {coordinate_decode(context, &curve->field, x, format)};
    point.y = coordinate_decode(context, &curve->field, y, format);
    point_validate(context, curve, &point, &value->location);
    return point;
}

void points_decode(Context *context, const Curve *curve, Point *points, int scalar_count,
                   const Json *request) {
    const Json *list = json_get(request, "points");
    if (!list) {
        for (int i = 0; i < scalar_count; i++)
            points[i] = curve_require_generator(context, curve, "points");
        return;
    }
    if (json_array(context, list)->length != scalar_count)
        json_throw_invalid(context, list, "give one point for each scalar: %d, not %d",
                           scalar_count, list->length);
    ScalarFormat format = scalar_format_decode(context, request);
    JSON_EACH(value, list) *points++ = point_decode(context, curve, value, format);
}

static Curve prime_curve_decode(Context *context, const Json *definition, bool trusted) {
    bool edwards = json_get(definition, "d");
    json_validate_keys(context, definition, edwards ? "p a d" COMMON_KEYS : "p a b" COMMON_KEYS);
    const Json *modulus = json_require(context, definition, "p");
    Integer p, a, linear_constant;
    scalar_decode(context, &p, modulus, (ScalarFormat){});
    Field field = field_create_prime(context, &p, trusted, &modulus->location);
    scalar_decode(context, &a, json_require(context, definition, "a"), (ScalarFormat){});
    scalar_decode(context, &linear_constant, json_require(context, definition, edwards ? "d" : "b"),
                  (ScalarFormat){});
    return curve_create_prime(context, edwards ? &edwards_shape : &weierstrass_shape, &field, &a,
                              &linear_constant, &definition->location);
}

static Field polynomial_decode(Context *context, const Json *polynomial, int degree, bool trusted) {
    int exponents[MAX_POLYNOMIAL_TERMS], index = 0;
    JSON_EACH(exponent, json_array(context, polynomial)) {
        if (index == MAX_POLYNOMIAL_TERMS) break;
        exponents[index++] = (int)json_integer(context, exponent, 0, degree);
    }
    return field_create_binary(context, degree, exponents, polynomial->length, trusted,
                               &polynomial->location);
}

static int degree_decode(Context *context, const Json *object) {
    return (int)json_integer(context, json_require(context, object, "degree"), 3, MAX_FIELD_DEGREE);
}

int mu_decode(Context *context, const Json *curve) {
    const Json *value = json_require(context, curve, "mu");
    int mu = (int)json_integer(context, value, -1, 1);
    if (!mu) json_throw_invalid(context, value, "`mu` must be 1 or -1");
    return mu;
}

static Curve koblitz_curve_decode(Context *context, const Json *definition, bool trusted) {
    json_validate_keys(context, definition, "degree mu polynomial" COMMON_KEYS);
    const Json *polynomial = json_get(definition, "polynomial");
    int degree = degree_decode(context, definition), mu = mu_decode(context, definition);
    Field field = polynomial ? polynomial_decode(context, polynomial, degree, trusted)
                             : binary_field_of_degree(context, degree);
    Curve curve = curve_create_koblitz(&field, mu);
    if (!json_get(definition, "generator"))
        curve.has_generator = koblitz_find_point(&curve, &curve.generator);
    return curve;
}

/* Returns nullptr if `value` is nullptr. */
static const Integer *group_size_decode(Context *context, const Json *value) {
    if (!value) return nullptr;
    Integer number;
    scalar_decode(context, &number, value, (ScalarFormat){});
    return group_size_create(context, &number, &value->location);
}

static Curve definition_decode(Context *context, const Json *definition, bool trusted) {
    const Json *name = json_get(json_object(context, definition), "name");
    const Json *generator = json_get(definition, "generator");
    const Json *order = json_get(definition, "order");
    Curve curve = json_get(definition, "degree") || json_get(definition, "mu")
                      ? koblitz_curve_decode(context, definition, trusted)
                      : prime_curve_decode(context, definition, trusted);
    if (name) curve.name = json_string(context, name);
    if (generator) {
        curve.generator = point_decode(context, &curve, generator, (ScalarFormat){});
        curve.has_generator = true;
    }
    curve.cofactor = group_size_decode(context, json_get(definition, "cofactor"));
    curve.order = group_size_decode(context, order);
    if (!trusted && generator && order) curve_validate_order(context, &curve, &order->location);
    return curve;
}

static Curve catalog_entry_decode(Context *context, const Json *entry) {
    Curve curve = definition_decode(context, entry, true);
    curve.id = curve.name = json_require(context, entry, "id")->text;
    curve.source = json_require(context, entry, "source")->text;
    curve.toy = json_flag(context, json_get(entry, "toy"));
    const Json *aliases = json_get(entry, "aliases");
    if (!aliases) return curve;
    const char **names = ALLOCATE(context, const char *, aliases->length);
    JSON_EACH(alias, aliases) names[curve.alias_count++] = alias->text;
    curve.aliases = names;
    return curve;
}

static const void *catalog_decode(Context *context, const void *data) {
    const DataFile *file = data;
    const Json *entries = json_parse(context, file->text, strlen(file->text));
    CurveCatalog *catalog = ALLOCATE(context, CurveCatalog, 1);
    Curve *curve = ALLOCATE(context, Curve, entries->length);
    *catalog = (CurveCatalog){curve, entries->length};
    JSON_EACH(entry, entries) *curve++ = catalog_entry_decode(context, entry);
    return catalog;
}

const CurveCatalog *get_built_in_curves(Context *context) {
    return cache_get_or_create(context, "curves", sizeof "curves", catalog_decode,
                               data_find("curves", "curves"));
}

static const Curve *curve_name_decode(Context *context, const Json *name) {
    const CurveCatalog *catalog = get_built_in_curves(context);
    const Curve *curve = catalog_find_curve(catalog, name->text);
    if (curve) return curve;
    Text ids = {context};
    for (int i = 0; i < catalog->curve_count; i++)
        text_add(&ids, "%s%s", i ? ", " : "", catalog->curves[i].id);
    json_throw_invalid(context, name, "there is no curve `%.40s`; choose from %s", name->text,
                       ids.bytes);
}

bool curve_is_outline(const Json *value) {
    return value->type == JSON_OBJECT && value->length == 2 && json_get(value, "degree") &&
           json_get(value, "mu");
}

const Curve *curve_decode(Context *context, const Json *value) {
    if (value->type == JSON_STRING) return curve_name_decode(context, value);
    if (curve_is_outline(value)) {
        int degree = degree_decode(context, value), mu = mu_decode(context, value);
        const Curve *standard =
            catalog_find_koblitz_curve(get_built_in_curves(context), degree, mu);
        if (standard) return standard;
    }
    Curve *curve = ALLOCATE(context, Curve, 1);
    *curve = is_std_curve(json_object(context, value)) ? std_curve_decode(context, value)
                                                       : definition_decode(context, value, false);
    return curve;
}
