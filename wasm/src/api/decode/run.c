#include "api/decode/run.h"

#include "api/decode/config.h"
#include "api/decode/curve.h"
#include "api/decode/model.h"
#include "runtime/setup.h"

const Curve *run_curve_decode(Context *context, const CostConfig *config, const Json *request) {
    if (config->curve) return config->curve;
    if (config->koblitz.degree)
        return curve_decode(context, cost_config_get_field(request, "curve"));
    return select_standard_curve(context, get_built_in_curves(context), config->model);
}

Runner *runner_load(Context *context, const CostConfig *config) {
    const Model *model = config->model;
    const Model *formulas = model->system ? model
                                          : model_load(context, get_default_model_id(config->curve),
                                                       config->koblitz.mu);
    return runner_create(context, config->curve, model, formulas);
}
