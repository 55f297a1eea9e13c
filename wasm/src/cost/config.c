#include "cost/config.h"

#include "group/curve/koblitz.h"
#include "support/arena.h"

void cost_config_set_curve(CostConfig *config, const Curve *curve) {
    config->curve = curve;
    config->koblitz.degree = curve->field.binary ? curve->field.bits : 0;
    config->koblitz.mu = curve->field.binary ? koblitz_get_mu(curve) : 0;
}

const char *cost_config_get_default_model(const CostConfig *config) {
    return config->koblitz.degree ? "lopez-dahab" : get_default_model_id(config->curve);
}

void cost_config_check_model(Context *context, const CostConfig *config) {
    const Model *model = config->model;
    if (model->is_exponentiation && (config->curve || config->koblitz.degree))
        throw_invalid_argument(context, "curve",
                               "%s prices an exponentiation; give a `modulus` in place of `curve`",
                               model->id ? model->id : "this model");
    if (config->curve ? model_fits(model, config->curve)
                      : !config->koblitz.degree || !model->system || model->koblitz)
        return;
    throw_invalid_argument(context, "model",
                           "the formulas of %s do not hold on %.60s; those of %s do",
                           model->id ? model->id : "this model",
                           config->curve ? config->curve->name : "a Koblitz curve",
                           cost_config_get_default_model(config));
}

/* Returns a copy of `config` that owns the copy *model of its model. */
static CostConfig *copy_config(Context *context, const CostConfig *config, Model **model) {
    CostConfig *copy = ALLOCATE(context, CostConfig, 1);
    *model = ALLOCATE(context, Model, 1);
    **model = *config->model;
    *copy = *config;
    copy->model = *model;
    return copy;
}

CostConfig *cost_config_with_curve(Context *context, const CostConfig *config, const Curve *curve) {
    Model *model;
    CostConfig *copy = copy_config(context, config, &model);
    cost_config_set_curve(copy, curve);
    cost_config_check_model(context, copy);
    if (model->system) model_set_system(model, model->system, copy->koblitz.mu);
    model_update_prices(context, model);
    return copy;
}

CostConfig *cost_config_with_weights(Context *context, const CostConfig *config,
                                     const Weights *weights) {
    Model *model;
    CostConfig *copy = copy_config(context, config, &model);
    model->weights = *weights;
    model_update_prices(context, model);
    return copy;
}
