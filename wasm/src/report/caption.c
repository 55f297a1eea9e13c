#include "report/caption.h"

#include <math.h>
#include <string.h>

#include "chainlab.h"
#include "experiment/study_results.h"
#include "support/decimal.h"
#include "support/text.h"

/* An experiment's caption starts with this and the sample count, in stored plans too. */
static constexpr char SAMPLE_COUNT_PREFIX[] = "Means over ";

static void add_once(Text *caption, const char *sentences) {
    if (!strstr(text_of(caption), sentences)) text_add(caption, " %s", sentences);
}

static const char *format_number(Context *context, double value) {
    char digits[DECIMAL_BYTES];
    return format_string(context, "%.*s", decimal_write_number(digits, value), digits);
}

static const char *describe_prices(Context *context, const Model *model) {
    Text text = {.context = context};
    text_add(&text, "Prices in %s for %s", model->unit, model->name);
    if (!model->own_unit)
        text_add(&text, " (S = %s, I = %s)", format_number(context, model->weights.of[FIELD_S]),
                 format_number(context, model->weights.of[FIELD_I]));
    const char *separator = ":";
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (!model->has[operation] || !(operation_is_listed(operation) || operation == OP_TABLE))
            continue;
        double price = model_price_to_number(model, (double)model->price[operation]);
        text_add(&text, "%s %s %s", separator, operation_get_id(operation),
                 format_number(context, price));
        separator = ",";
    }
    text_add(&text, ".");
    return text.bytes;
}

static const char *describe_rules(Context *context, const CostConfig *config) {
    static const char *const table_modes[] = {
        [TABLE_AUTO] = "are paid for, projective or affine as is cheaper",
        [TABLE_PROJECTIVE] = "are paid for, and projective",
        [TABLE_AFFINE] = "are paid for, and affine",
        [TABLE_FREE] = "are free",
        [TABLE_FLAT] = "have a flat price"};
    Text text = {.context = context};
    text_add(&text, "Tables %s", table_modes[config->table]);
    if (config->table == TABLE_FLAT)
        text_add(&text, ", and are %s", config->flat_table_is_projective ? "projective" : "affine");
    text_add(&text, ".");
    if (config->opening != OPENING_Z1)
        text_add(&text, " Opening rule: %s.", config->opening == OPENING_SUMS ? "sums" : "plain");
    if (config->right_to_left) text_add(&text, " Chains are evaluated right to left.");
    if (config->koblitz.degree)
        text_add(&text, " Koblitz curve of degree %d, mu = %d%s.", config->koblitz.degree,
                 config->koblitz.mu, config->koblitz.whole_group ? ", whole group" : "");
    return text.bytes;
}

/* Rules that all pricings share are stated once; otherwise they follow each price list. */
static void add_pricings(Text *caption, const Pricing *pricings, int count) {
    Context *context = caption->context;
    const char *shared_rules = describe_rules(context, &pricings[0].config);
    for (int i = 1; shared_rules && i < count; i++)
        if (strcmp(shared_rules, describe_rules(context, &pricings[i].config)) != 0)
            shared_rules = nullptr;
    for (int i = 0; i < count; i++) {
        const CostConfig *config = &pricings[i].config;
        const char *prices = describe_prices(context, config->model);
        add_once(caption, shared_rules ? prices
                                       : format_string(context, "%s %s", prices,
                                                       describe_rules(context, config)));
    }
    if (shared_rules) text_add(caption, " %s", shared_rules);
}

static void add_citation(Text *caption, const Method *method) {
    if (!method || !method->citation) return;
    bool has_period = method->citation[strlen(method->citation) - 1] == '.';
    add_once(caption, format_string(caption->context, "%s: %s%s", method->name, method->citation,
                                    has_period ? "" : "."));
}

const char *caption_describe_experiment(Context *context, const Experiment *experiment) {
    static const char *const samplings[] = {[SAMPLING_UNIFORM] =
                                                "uniform below 2 to the given number of bits",
                                            [SAMPLING_TOP_BIT] = "with the top bit set",
                                            [SAMPLING_TAU_ADIC] = "of random tau-adic digits"};
    const Sampler *sampler = &experiment->sampler;
    Text caption = {.context = context};
    text_add(&caption, "%s%lld %s %s", SAMPLE_COUNT_PREFIX, (long long)experiment->sample_count,
             experiment->is_uploaded ? "given" : "random",
             sampler->scalar_count == 2 ? "pairs" : "scalars");
    if (!experiment->is_uploaded)
        text_add(&caption, ", %s, from seed %llu", samplings[sampler->sampling],
                 (unsigned long long)sampler->seed);
    text_add(&caption, ". Errors are standard errors.");
    add_pricings(&caption, experiment->pricings,
                 experiment->model_count * experiment->weights_count);
    if (experiment->retune)
        text_add(&caption,
                 " Methods were retuned on separate scalars, for at most %d stored points.",
                 experiment->retune->max_points);
    for (int i = 0; i < experiment->series_count; i++)
        add_citation(&caption, experiment->series[i].method.config.method);
    if (experiment->baseline) add_citation(&caption, experiment->baseline->method);
    text_add(&caption, " Chainlab %s.", CHAINLAB_VERSION);
    return caption.bytes;
}

const char *caption_update_sample_counts(Context *context, const char *caption,
                                         const PlanResults *results) {
    size_t prefix_length = strlen(SAMPLE_COUNT_PREFIX);
    if (strncmp(caption, SAMPLE_COUNT_PREFIX, prefix_length) != 0) return caption;
    /* A part without samples shows no mean. */
    long long min_count = 0, max_count = 0;
    for (int i = 0; i < results->part_count; i++) {
        long long count = results->parts[i].sample_count;
        if (count && (!min_count || count < min_count)) min_count = count;
        max_count = MAX(max_count, count);
    }
    const char *rest = caption + prefix_length + strspn(caption + prefix_length, "0123456789");
    return format_string(context, "%s%s%lld%s", SAMPLE_COUNT_PREFIX,
                         min_count < max_count ? format_string(context, "%lld to ", min_count) : "",
                         max_count, rest);
}

const char *caption_describe_study_table(Context *context, const Study *study,
                                         const StudyTable *table, int64_t seed, bool is_quick) {
    Text caption = {.context = context};
    text_add(&caption, "%s (%d), %s. %s", study->authors ? study->authors : "", study->year,
             table->title ? table->title : "", table->prices ? table->prices : "");
    if (table->equal_prices) text_add(&caption, " Equal prices: %s", table->equal_prices);
    text_add(&caption, " Seed %lld%s. Chainlab %s.", (long long)seed,
             is_quick ? "; quick mode, with fewer samples" : "", CHAINLAB_VERSION);
    return caption.bytes;
}

const char *caption_describe_equal_prices(Context *context, const CostConfig *config) {
    return format_string(context, "%s. %s", config->model->name, describe_rules(context, config));
}

const char *caption_describe_verdict_rule(Context *context, const StudyTable *table) {
    double min_tolerance = INFINITY, max_tolerance = 0;
    bool has_sweep = false;
    for (int i = 0; i < table->entry_count; i++) {
        const StudyEntry *entry = &table->entries[i];
        has_sweep |= !isnan(entry->best_x);
        if (!entry->method_id || isnan(entry->printed)) continue;
        double tolerance = isnan(entry->tolerance_percent) ? 0 : entry->tolerance_percent;
        min_tolerance = MIN(min_tolerance, tolerance);
        max_tolerance = MAX(max_tolerance, tolerance);
    }
    Text rule = {.context = context};
    if (isfinite(min_tolerance)) {
        bool is_sampled = table->measure != MEASURE_BYTES;
        text_add(&rule, "A row agrees if it %s",
                 is_sampled ? "is within three standard errors of the difference between the "
                              "paper's sample and this one"
                            : "equals the printed figure");
        if (max_tolerance)
            text_add(&rule, ", or within %s%s%% of the printed figure%s",
                     min_tolerance < max_tolerance ? "its own tolerance of at most " : "",
                     format_number(context, max_tolerance),
                     is_sampled ? " plus three standard errors of this sample" : "");
        text_add(&rule, ".");
    }
    if (has_sweep)
        text_add(&rule, "%sThe paper's choice agrees if it costs at most %s%% more than the best.",
                 rule.length ? " " : "", format_number(context, SWEEP_TOLERANCE_PERCENT));
    return text_of(&rule);
}
