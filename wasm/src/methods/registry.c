#include <string.h>

#include "methods/recoder.h"

#define METHOD(name) extern const Method name##_method;
#include "methods/methods.def"
#undef METHOD

const Method *const methods[] = {
#define METHOD(name) &name##_method,
#include "methods/methods.def"
#undef METHOD
    nullptr};

const Method *method_find(const char *id) {
    const Method *const *method = methods;
    while (*method && strcmp((*method)->id, id) != 0) method++;
    return *method;
}

MethodConfig method_config_from_variant(const Method *method, const Variant *variant) {
    MethodConfig config = {method};
    memcpy(config.options, variant->options, sizeof config.options);
    return config;
}

const Method *method_get_default(const CostConfig *config) {
    if (config->model->forbids_negation || config->model->is_exponentiation) return &best_method;
    return cost_config_has_frobenius(config) ? &tau_optimal_method : &optimal_method;
}

const char *method_check_applicable(const Method *method, const CostConfig *config,
                                    int scalar_count) {
    if (!(method->arity & (scalar_count == 1 ? TAKES_ONE : TAKES_PAIR)))
        return scalar_count == 1 ? "takes a pair of scalars" : "takes one scalar";
    if (method->koblitz && !config->koblitz.degree) return "needs a Koblitz `curve`";
    if (!method->is_unsigned && config->model->forbids_negation)
        return "subtracts, and the model has no negation";
    return nullptr;
}
