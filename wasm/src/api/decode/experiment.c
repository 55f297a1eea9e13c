#include "api/decode/experiment.h"

#include <string.h>

#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/model.h"
#include "api/decode/part.h"
#include "api/decode/sampler.h"
#include "api/json/optional.h"
#include "api/json/overlay.h"

static constexpr int DEFAULT_SAMPLES = 1000;
static constexpr int MAX_NAME_BYTES = 200;

/* The values along one axis of the grid. `first` is nullptr for one default value. */
typedef struct {
    const Json *first;
    int count;
} Axis;

/* Decodes a non-empty array. */
static Axis decode_list_axis(Context *context, const Json *array) {
    if (!json_array(context, array)->length)
        json_throw_invalid(context, array, "the list is empty");
    return (Axis){array->first, array->length};
}

/* Decodes an array, or a single value, which may be nullptr. */
static Axis decode_axis(Context *context, const Json *value) {
    return value && value->type == JSON_ARRAY ? decode_list_axis(context, value) : (Axis){value, 1};
}

/* Returns the next value of `axis`, and removes it. */
static const Json *take_value(Axis *axis) {
    const Json *value = axis->first;
    axis->first = --axis->count ? value->next : nullptr;
    return value;
}

/* Decodes an id, or an object with `method` and `options`. */
static MethodConfig decode_method(Context *context, const CostConfig *config, const Json *value) {
    if (value->type != JSON_STRING) return method_config_decode(context, config, value);
    const Method *method = method_find(value->text);
    if (!method)
        json_throw_invalid(context, value, "there is no such method; the catalog lists them");
    return (MethodConfig){method, .location = &value->location};
}

static Series decode_series(Context *context, const CostConfig *config, const Json *entry) {
    Series series = {.method.series_index = entry->location.index};
    PartMethod *method = &series.method;
    if (entry->type != JSON_STRING) {
        method->function_label =
            json_get_string(context, json_object(context, entry), "own", nullptr);
        json_validate_keys(context, entry, method->function_label ? "own" : "method options sweep");
        if (method->function_label) return series;
    }
    method->config = decode_method(context, config, entry);
    const Json *sweep = json_get(entry, "sweep");
    swept_options_decode(context, method, sweep);
    const Json *list = sweep ? sweep->first : nullptr;
    for (int i = 0; list; i++, list = list->next) {
        const Option *option = &method->config.method->options[method->swept_options[i]];
        OptionValue *values = ALLOCATE(context, OptionValue, decode_list_axis(context, list).count);
        series.axes[i] = (SweepAxis){values, list->length};
        JSON_EACH(value, list) { *values++ = option_value_decode(context, option, value); }
    }
    return series;
}

/* Returns the index of the first series whose method or function is called `name`, or NO_INDEX. */
static int find_series(const Experiment *experiment, const char *name) {
    for (int i = 0; i < experiment->series_count; i++) {
        const PartMethod *method = &experiment->series[i].method;
        assert(method->config.method || method->function_label);
        const Method *built_in = method->config.method;
        if (!strcmp(name, built_in ? built_in->id : method->function_label)) return i;
    }
    return NO_INDEX;
}

static void decode_baseline(Context *context, Experiment *experiment, const CostConfig *config,
                            const Json *value) {
    if (value->type == JSON_NUMBER)
        experiment->baseline_series_index =
            (int)json_integer(context, value, 0, experiment->series_count - 1);
    else if (value->type == JSON_STRING)
        experiment->baseline_series_index = find_series(experiment, value->text);
    else
        json_validate_keys(context, value, "method options");
    if (experiment->baseline_series_index != NO_INDEX) return;
    MethodConfig *baseline = ALLOCATE(context, MethodConfig, 1);
    *baseline = decode_method(context, config, value);
    experiment->baseline = baseline;
}

/* Checks an uploaded set, sets the count and kind of its samples, and returns their size in bits.
 */
static int decode_uploaded_set(Context *context, Experiment *experiment, const Json *request) {
    const Json *conflict = json_select_members(context, request, "bits samples sampling")->first;
    if (conflict)
        json_throw_invalid(context, conflict, "give either `scalars` or `%s`",
                           conflict->location.key);
    const Json *rows = json_get(request, "scalars"), *by_spelling[SPELLING_COUNT] = {};
    Axis axis = decode_list_axis(context, rows);
    experiment->sample_count = axis.count;
    if (!json_get(request, "pairs"))
        experiment->sampler.scalar_count = 1 + (axis.first->type == JSON_ARRAY);
    ScalarFormat format = scalar_format_decode(context, request);
    int bits = 1;
    JSON_EACH(row, rows) {
        ArenaCheckpoint checkpoint = arena_save(context);
        Scalars sample;
        sample_decode(context, &sample, row, experiment->sampler.scalar_count, format, by_spelling);
        for (int i = 0; i < sample.count; i++) bits = MAX(bits, integer_bits(&sample.value[i]));
        arena_restore(context, checkpoint);
    }
    if (!format.radix && by_spelling[SPELLING_DIGITS] && by_spelling[SPELLING_BARE_HEX])
        json_throw_invalid(context, by_spelling[SPELLING_DIGITS],
                           "this could be decimal or hex, since %s is bare hex; give `radix`",
                           json_path(context, by_spelling[SPELLING_BARE_HEX]));
    return bits;
}

static Pricing decode_pricing(Context *context, const Json *request, const Json *model,
                              const Json *weights) {
    /* The view below renames `model`, so an unknown id is reported first, with its index. */
    if (model && model->type != JSON_OBJECT) model_decode(context, model, nullptr, nullptr, 0);
    if (weights) json_object(context, weights);
    const Json *fields = json_with_member(context, request, "model", model);
    return pricing_decode(context, json_with_member(context, fields, "weights", weights));
}

static const Pricing *decode_pricings(Context *context, const Json *request, Axis models,
                                      Axis weights) {
    Pricing *pricings = ALLOCATE(context, Pricing, models.count * weights.count), *next = pricings;
    while (models.count) {
        const Json *model = take_value(&models);
        for (Axis rest = weights; rest.count;)
            *next++ = decode_pricing(context, request, model, take_value(&rest));
    }
    return pricings;
}

Experiment experiment_decode(Context *context, const Json *request) {
    json_validate_keys(context, request,
                       COST_CONFIG_FIELDS " " SAMPLER_FIELDS
                                          " name methods models baseline scalars samples retune");
    if (strlen(json_get_string(context, request, "name", "")) > MAX_NAME_BYTES)
        throw_invalid_argument(context, "name", "a name may have %d bytes", MAX_NAME_BYTES);
    const Json *model = json_get(request, "model"), *model_list = json_get(request, "models");
    if (model && model_list)
        throw_invalid_argument(context, "models", "give either `model` or `models`");
    scalar_format_decode(context, request);
    Axis models = model_list ? decode_list_axis(context, model_list) : (Axis){model, 1};
    Axis weights = decode_axis(context, json_get(request, "weights"));
    Axis sizes = decode_axis(context, json_get(request, "bits"));
    Axis entries = decode_list_axis(context, json_require(context, request, "methods"));
    Series *series = ALLOCATE(context, Series, entries.count);
    int *bits = ALLOCATE_ZEROED(context, int, sizes.count);
    Experiment experiment = {
        .series = series,
        .sizes = bits,
        .size_count = sizes.count,
        .model_count = models.count,
        .weights_count = weights.count,
        .sampler = sampler_decode_unprepared(context, request),
        .sample_count = json_get_integer(context, request, "samples", 1, MAX_SEED, DEFAULT_SAMPLES),
        .is_uploaded = json_get(request, "scalars"),
        .retune = retune_config_decode(context, json_get(request, "retune")),
        .baseline_series_index = NO_INDEX};
    if (experiment.is_uploaded) *bits = decode_uploaded_set(context, &experiment, request);
    while (sizes.first) *bits++ = (int)json_integer(context, take_value(&sizes), 1, SCALAR_BITS);

    /* The first pricing chooses the default method. The others wait until the limits are checked.
     */
    CostConfig config = decode_pricing(context, request, models.first, weights.first).config;
    while (entries.count)
        series[experiment.series_count++] = decode_series(context, &config, take_value(&entries));
    const Json *baseline = json_get(request, "baseline");
    if (baseline) decode_baseline(context, &experiment, &config, baseline);
    experiment_check_limits(context, &experiment);
    experiment.pricings = decode_pricings(context, request, models, weights);
    return experiment;
}
