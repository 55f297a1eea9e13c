#include "experiment/retune.h"

#include <string.h>

#include "experiment/option_search.h"
#include "support/text.h"

void part_retune(Context *context, Part *part) {
    assert(part->retune);
    OptionSearch search = {&part->pricing->config, *part->retune, part->sampler};
    for (int i = 0; i < part->method_count; i++) {
        PartMethod *method = &part->methods[i];
        if (!method->function_label && !method->swept_count)
            method->config = search_options(context, &search, method->config);
        part_prepare_method(context, part, method);
    }
    part->max_points = part->retune->max_points;
    part->retune = nullptr;
    part_estimate_work(part);
}

void comparison_run_retuned(Context *context, Comparison *comparison, const RetuneConfig *config,
                            const MethodConfig *method) {
    const Scalars *scalars = comparison->scalars;
    OptionSearch search = {
        comparison->config,
        *config,
        {.bits = 1, .scalar_count = scalars->count, .sampling = SAMPLING_TOP_BIT},
        .shares_budget = true};
    for (int i = 0; i < scalars->count; i++)
        search.sampler.bits = MAX(search.sampler.bits, integer_bits(&scalars->value[i]));

    /* The given options run first, so that they are rejected or skipped as in any comparison. */
    Comparison *trial = comparison_create(context, comparison->config, scalars);
    MethodConfig tuned = *method;
    comparison_run(context, trial, method);
    if (trial->result_count) {
        tuned = search_options(context, &search, tuned);
        trial->result_count = 0;
        comparison_run(context, trial, &tuned);
    }
    int point_count = trial->result_count ? result_count_stored_points(context, trial->results) : 0;
    if (trial->skipped_count)
        comparison->skipped[comparison->skipped_count++] = trial->skipped[0];
    else if (point_count > config->max_points)
        comparison->skipped[comparison->skipped_count++] =
            (Skipped){tuned, format_string(context, "it stores %d points, and the cap is %d",
                                           point_count, config->max_points)};
    else
        comparison_insert(comparison, trial->results[0]);
}

void comparison_run_quick_retuned(Context *context, Comparison *comparison,
                                  const RetuneConfig *config) {
    bool is_koblitz = cost_config_has_frobenius(comparison->config);
    for (const Method *const *method = methods; *method; method++) {
        const Variant *variant = (*method)->variants;
        if (variant->speed != VARIANT_QUICK || (*method)->koblitz != is_koblitz ||
            method_check_applicable(*method, comparison->config, comparison->scalars->count))
            continue;
        MethodConfig method_config = {*method};
        memcpy(method_config.options, variant->options, sizeof method_config.options);
        comparison_run_retuned(context, comparison, config, &method_config);
    }
}
