#include "api/encode/model.h"

#include <string.h>

#include "api/decode/model.h"
#include "group/formula/role.h"
#include "support/data.h"
#include "support/decimal.h"

void price_encode(JsonWriter *out, const char *key, const Model *model, Price price) {
    if (price == PRICE_INFINITE)
        json_write_null(out, key);
    else
        json_write_decimal(out, key, price, model->price_decimals);
}

static void encode_quantity(JsonWriter *out, const char *key, double value) {
    char text[DECIMAL_BYTES];
    json_write_raw(out, key, text, (size_t)decimal_write_number(text, value));
}

void weighted_count_encode(JsonWriter *out, const char *key, const Model *model,
                           const FieldCount *count) {
    encode_quantity(out, key, field_count_weigh(count, &model->weights));
}

static void encode_kinds(JsonWriter *out, const char *key, const FieldCount *count,
                         FieldKind last_required) {
    json_begin_object(out, key);
    for (FieldKind kind = 0; kind < FIELD_UNIT; kind++)
        if (kind <= last_required || count->of[kind])
            encode_quantity(out, field_kind_get_symbol(kind), count->of[kind]);
    json_end_object(out);
}

void field_count_encode(JsonWriter *out, const char *key, const FieldCount *count) {
    encode_kinds(out, key, count, FIELD_I);
}

void weights_encode(JsonWriter *out, const char *key, const Weights *weights) {
    encode_kinds(out, key, weights, FIELD_MD);
}

void stale_prices_encode(JsonWriter *out, const char *key, const Model *model) {
    json_begin_array(out, key);
    for (Operation op = 0; op < OPERATION_COUNT; op++) {
        Operation replaced = model_find_replaced_source(out->context, model, op);
        if (replaced == OP_NONE) continue;
        json_begin_object(out, nullptr);
        json_write_string(out, "operation", operation_get_id(op));
        json_write_string(out, "replaced", operation_get_id(replaced));
        json_end_object(out);
    }
    json_end_array(out);
}

void fitting_models_encode(JsonWriter *out, const char *key, const Curve *curve) {
    const char *default_id = get_default_model_id(curve);
    json_begin_array(out, key);
    json_write_string(out, nullptr, default_id);
    for (const DataFile *file = data_next("models", nullptr); file;
         file = data_next("models", file))
        if (strcmp(file->name, default_id) != 0 &&
            model_fits(model_find_built_in(out->context, file->name), curve))
            json_write_string(out, nullptr, file->name);
    json_end_array(out);
}

static void encode_formulas(JsonWriter *out, const Model *model) {
    json_begin_object(out, "formulas");
    for (Operation op = 0; op < OPERATION_COUNT; op++) {
        const Formula *formula = model->formula[op];
        if (!formula || model->stated[op] || !operation_takes_formula(op)) continue;
        json_begin_object(out, operation_get_id(op));
        json_write_string(out, "id", formula->id);
        json_write_string(out, "source", formula->source);
        json_write_integer(out, "temporaries", formula->temporaries);
        json_write_boolean(out, "own", model->own[op]);
        json_end_object(out);
    }
    json_end_object(out);
}

void model_encode(JsonWriter *out, const Model *model) {
    json_write_string(out, "id", model->id);
    json_write_string(out, "name", model->name);
    json_write_string(out, "summary", model->summary);
    json_write_string(out, "source", model->source);
    json_write_boolean(out, "koblitz", model->koblitz);
    json_write_boolean(out, "exponentiation", model->is_exponentiation);
    json_write_boolean(out, "negation", !model->forbids_negation);
    json_write_string(out, "unit", model->unit);
    weights_encode(out, "weights", &model->weights);
    json_begin_object(out, "operations");
    for (Operation op = 0; op < OPERATION_COUNT; op++)
        if (model->has[op] && operation_is_listed(op))
            json_write_string(out, operation_get_id(op),
                              field_count_format(out->context, &model->field[op]));
    json_end_object(out);
    json_begin_object(out, "prices");
    for (Operation op = 0; op < OPERATION_COUNT; op++)
        if (model->has[op] && operation_is_listed(op))
            price_encode(out, operation_get_id(op), model, model->price[op]);
    json_end_object(out);
    json_write_string(out, "system", model->system ? model->system->id : nullptr);
    encode_formulas(out, model);
    stale_prices_encode(out, "stale", model);
}
