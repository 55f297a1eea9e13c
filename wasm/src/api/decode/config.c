#include "api/decode/config.h"

#include "api/decode/curve.h"
#include "api/decode/model.h"
#include "api/decode/scalar.h"
#include "support/arena.h"

const Json *cost_config_get_field(const Json *request, const char *key) {
    const Json *value = json_get(request, key);
    return value ? value : json_get(json_get(request, "model"), key);
}

static void decode_curve(Context *context, CostConfig *config, const Json *value) {
    if (!curve_is_outline(value)) {
        cost_config_set_curve(config, curve_decode(context, value));
        return;
    }
    const Json *degree = json_get(value, "degree");
    config->koblitz.degree = (int)json_integer(context, degree, 3, MAX_KOBLITZ_DEGREE);
    config->koblitz.mu = mu_decode(context, value);
}

static void decode_table(Context *context, CostConfig *config, Model *model, const Json *table) {
    if (table->type != JSON_OBJECT) {
        static_assert(TABLE_AUTO == 0 && TABLE_PROJECTIVE == 1 && TABLE_FREE == 3);
        config->table = (TableMode)json_choice(context, table, "auto projective affine free");
        return;
    }
    json_validate_keys(context, table, "price points");
    const Json *points = json_get(table, "points");
    config->table = TABLE_FLAT;
    config->flat_table_is_projective = points && json_choice(context, points, "affine projective");
    FieldCount price = field_count_decode(context, model, json_require(context, table, "price"));
    model_set_price(model, OP_TABLE, &price);
    model_update_prices(context, model);
}

static void decode_input(Context *context, const CostConfig *config, Model *model,
                         const Json *input) {
    if (!json_choice(context, input, "affine projective")) return;
    if (config->table == TABLE_AFFINE)
        json_throw_invalid(context, input,
                           "a projective `input` takes no mixed additions, so `table` cannot be "
                           "affine");
    model_set_projective_input(model);
    model_update_prices(context, model);
}

static const Integer *decode_modulus(Context *context, const Model *model, const Json *value) {
    if (model->system || model->koblitz)
        json_throw_invalid(context, value,
                           "`modulus` is for an exponent; choose the model field or cyclotomic");
    Integer modulus;
    scalar_decode(context, &modulus, value, (ScalarFormat){});
    if (modulus.negative || integer_bits(&modulus) < 2)
        json_throw_invalid(context, value, "`modulus` must be at least 2");
    return integer_keep(context, &modulus);
}

const CostConfig *cost_config_decode(Context *context, const Json *request) {
    CostConfig *config = ALLOCATE_ZEROED(context, CostConfig, 1);
    const Json *curve = cost_config_get_field(request, "curve"),
               *table = cost_config_get_field(request, "table");
    const Json *opening = cost_config_get_field(request, "opening");
    const Json *evaluation = cost_config_get_field(request, "evaluation");
    if (curve) decode_curve(context, config, curve);
    config->koblitz.whole_group = json_flag(context, cost_config_get_field(request, "whole_group"));
    Model *model = model_decode(context, json_get(request, "model"), json_get(request, "weights"),
                                cost_config_get_default_model(config), config->koblitz.mu);
    config->model = model;
    cost_config_check_model(context, config);
    if (table) decode_table(context, config, model, table);
    const Json *input = cost_config_get_field(request, "input"),
               *modulus = cost_config_get_field(request, "modulus");
    if (input) decode_input(context, config, model, input);
    if (modulus) config->modulus = decode_modulus(context, model, modulus);
    static_assert(OPENING_Z1 == 0 && OPENING_SUMS == 2);
    if (opening) config->opening = (Opening)json_choice(context, opening, "z1 plain sums");
    config->right_to_left = evaluation && json_choice(context, evaluation, "horner right-to-left");
    return config;
}
