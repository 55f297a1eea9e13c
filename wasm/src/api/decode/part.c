#include "api/decode/part.h"

#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/sampler.h"
#include "api/json/optional.h"
#include "api/json/overlay.h"

static constexpr RetuneConfig DEFAULT_RETUNE_CONFIG = {.max_points = 7, .sample_count = 200};

Pricing pricing_decode(Context *context, const Json *object) {
    return (Pricing){*cost_config_decode(context, object),
                     json_select_members(context, object, COST_CONFIG_FIELDS)};
}

const RetuneConfig *retune_config_decode(Context *context, const Json *value) {
    if (!value || value->type == JSON_BOOLEAN)
        return json_flag(context, value) ? &DEFAULT_RETUNE_CONFIG : nullptr;
    json_validate_keys(context, value, "max_points samples");
    RetuneConfig *config = ALLOCATE(context, RetuneConfig, 1);
    config->max_points = (int)json_get_integer(context, value, "max_points", 0, MAX_DIGIT / 2,
                                               DEFAULT_RETUNE_CONFIG.max_points);
    config->sample_count = (int)json_get_integer(context, value, "samples", 1, 100'000,
                                                 DEFAULT_RETUNE_CONFIG.sample_count);
    return config;
}

void swept_options_decode(Context *context, PartMethod *method, const Json *sweep) {
    if (!sweep) return;
    options_validate_names(context, method->config.method, sweep);
    JSON_EACH(member, sweep) {
        method->swept_options[method->swept_count++] =
            method_find_option(method->config.method, member->location.key);
    }
}

static PartMethod decode_method(Context *context, const CostConfig *config, const Json *object) {
    PartMethod method = {
        .function_label = json_get_string(context, json_object(context, object), "own", nullptr),
        .series_index = (int)json_get_integer(context, object, "series", 0, INT32_MAX, NO_INDEX),
        .is_hidden = json_flag(context, json_get(object, "hidden"))};
    if (method.function_label) return method;
    method.config = method_config_decode(context, config, object);
    swept_options_decode(context, &method, json_get(object, "sweep"));
    return method;
}

Part part_decode(Context *context, const Json *object) {
    const Json *entries = json_array(context, json_require(context, object, "methods"));
    if (!entries->length) json_throw_invalid(context, entries, "`methods` must not be empty");
    Pricing *pricing = ALLOCATE(context, Pricing, 1);
    *pricing = pricing_decode(context, object);
    Part part = {
        .pricing = pricing,
        .sampler = sampler_decode(context, object, &pricing->config),
        .is_uploaded = json_flag(context, json_get(object, "uploaded")),
        .methods = ALLOCATE(context, PartMethod, entries->length),
        .baseline_index =
            (int)json_get_integer(context, object, "baseline", 0, entries->length - 1, NO_INDEX),
        .retune = retune_config_decode(context, json_get(object, "retune")),
        .max_points = (int)json_get_integer(context, object, "max_points", 0, INT32_MAX, INT32_MAX),
        .sample_count =
            json_get_integer(context, object, "samples", 1, MAX_EXPERIMENT_RECODINGS, 1),
        .chunk_size = (int)json_get_integer(context, object, "size", 1, MAX_CHUNK_SAMPLES, 1)};
    JSON_EACH(method, entries) {
        part.methods[part.method_count++] = decode_method(context, &pricing->config, method);
    }
    return part;
}
