#include "api/encode/curve.h"

#include "api/decode/curve.h"
#include "api/encode/model.h"
#include "cost/model.h"
#include "group/curve/koblitz.h"
#include "support/arena.h"

/* Writes null if `value` is nullptr. */
static void hex_encode(JsonWriter *out, const char *key, const Integer *value) {
    ArenaCheckpoint checkpoint = arena_save(out->context);
    json_write_string(out, key, value ? integer_hex(out->context, value) : nullptr);
    arena_restore(out->context, checkpoint);
}

static void element_encode(JsonWriter *out, const char *key, const Field *field,
                           const Element *element) {
    Integer number;
    element_to_integer(field, &number, element);
    hex_encode(out, key, &number);
}

void point_encode(JsonWriter *out, const char *key, const Curve *curve, const Point *point) {
    if (point->infinite) {
        json_write_null(out, key);
        return;
    }
    json_begin_object(out, key);
    element_encode(out, "x", &curve->field, &point->x);
    element_encode(out, "y", &curve->field, &point->y);
    json_end_object(out);
}

void points_encode(JsonWriter *out, const char *key, const Curve *curve, const Point *points,
                   int point_count) {
    json_begin_array(out, key);
    for (int i = 0; i < point_count; i++) point_encode(out, nullptr, curve, &points[i]);
    json_end_array(out);
}

static void constant_encode(JsonWriter *out, const Curve *curve, Constant constant) {
    element_encode(out, curve->shape->constant_names[constant], &curve->field,
                   &curve->constants.of[constant]);
}

void curve_encode(JsonWriter *out, const Curve *curve) {
    const Field *field = &curve->field;
    json_write_string(out, "id", curve->id);
    json_write_string(out, "name", curve->name);
    json_begin_array(out, "aliases");
    for (int i = 0; i < curve->alias_count; i++) json_write_string(out, nullptr, curve->aliases[i]);
    json_end_array(out);
    json_write_string(out, "source", curve->source);
    json_write_string(out, "kind", curve->shape->id);
    json_write_boolean(out, "toy", curve->toy);
    json_write_integer(out, "bits", field->bits);
    if (field->binary) {
        json_write_integer(out, "degree", field->bits);
        json_write_integer(out, "mu", koblitz_get_mu(curve));
        json_write_integers(out, "polynomial", field->exponents, field->terms);
    } else {
        Integer p;
        integer_set_limbs(&p, field->modulus.limb, field->size);
        hex_encode(out, "p", &p);
        constant_encode(out, curve, CONSTANT_A);
        constant_encode(out, curve, curve->shape->linear_constant);
    }
    if (curve->has_generator) point_encode(out, "generator", curve, &curve->generator);
    hex_encode(out, "order", curve->order);
    hex_encode(out, "cofactor", curve->cofactor);
    fitting_models_encode(out, "models", curve);
}

void curves_encode(JsonWriter *out, const char *key) {
    const CurveCatalog *catalog = get_built_in_curves(out->context);
    json_begin_array(out, key);
    for (int i = 0; i < catalog->curve_count; i++) {
        json_begin_object(out, nullptr);
        curve_encode(out, &catalog->curves[i]);
        json_end_object(out);
    }
    json_end_array(out);
}
