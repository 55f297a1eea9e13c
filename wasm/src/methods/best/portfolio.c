#include "methods/best/portfolio.h"

/* No class search covers tau-adic windows, so every width that can pay is tried. */
constexpr int MAX_TAU_WIDTH = 8;

static Candidate run_method(Context *context, const Instance *instance, const void *method_config,
                            Observer *observer) {
    Recoder *recoder = recoder_create(context, instance->config, method_config, 1);
    Chain chain = recode(context, recoder, instance->scalar, observer);
    return (Candidate){recoder->cost_table, chain, recoder->exact, recoder->label};
}

static void offer_method(Context *context, Ranking *ranking, MethodConfig config) {
    ranking_offer(context, ranking, run_method, &config, sizeof config);
}

static bool has_options(const Variant *variant) {
    for (int i = 0; i < MAX_OPTIONS; i++)
        if (variant->options[i].given) return true;
    return false;
}

void portfolio_run(Context *context, Ranking *ranking, const Method *excluded) {
    for (const Method *const *entry = methods; *entry; entry++) {
        const Method *method = *entry;
        if (method == excluded || method_check_applicable(method, ranking->instance.config, 1))
            continue;
        offer_method(context, ranking, (MethodConfig){method});
        for (const Variant *variant = method->variants; variant->speed; variant++)
            if (has_options(variant) && variant_takes(variant, 1))
                offer_method(context, ranking, method_config_from_variant(method, variant));
        if (!method->koblitz || method_find_option(method, "width") < 0) continue;
        for (int width = 3; width <= MAX_TAU_WIDTH; width++) {
            MethodConfig config = {method};
            method_config_set(&config, "width", (OptionValue)INTEGER_VALUE(width));
            offer_method(context, ranking, config);
        }
    }
}
