#include "api/decode/export.h"

#include "api/decode/curve.h"
#include "api/decode/method.h"
#include "api/decode/run.h"
#include "codegen/pricing.h"
#include "runtime/setup.h"
#include "support/arena.h"
#include "support/text.h"

static_assert(LANGUAGE_C == 0 && LANGUAGE_PYTHON == 1 && LANGUAGE_RUST == 2 && LANGUAGE_GO == 3);

static GroupKind get_group(const CostConfig *config) {
    if (!config->model->is_exponentiation && !config->modulus) return GROUP_CURVE;
    return config->model->forbids_negation ? GROUP_FIELD : GROUP_CYCLOTOMIC;
}

/* Sets `format` and `config.target`. */
static void decode_target(Context *context, ExportRequest *export, GroupKind group,
                          const Json *request) {
    const Json *preset = json_get(request, "preset"), *style = json_get(request, "style");
    Target *target = &export->config.target;
    if (!preset) {
        export->format =
            json_choice(context, json_require(context, request, "language"), FORMAT_IDS);
        Style chosen = style ? (Style)json_choice(context, style, STYLE_IDS) : STYLE_FUNCTION;
        *target = export->format < LANGUAGE_COUNT
                      ? target_create(context, (Language)export->format, chosen, group)
                      : target_create(context, LANGUAGE_PYTHON, STYLE_FUNCTION, group);
        return;
    }
    *target =
        target_from_preset(context, (PresetId)json_choice(context, preset, PRESET_IDS), group);
    export->format = (int)target->language;
    const Json *language = json_get(request, "language");
    if (language && json_choice(context, language, FORMAT_IDS) != export->format)
        json_throw_invalid(context, language, "the preset `%s` is not for the language `%s`",
                           preset->text, language->text);
    if (style && json_choice(context, style, STYLE_IDS) != (int)target->style)
        json_throw_invalid(context, style, "the preset `%s` does not have the style `%s`",
                           preset->text, style->text);
}

static void decode_overrides(Context *context, NameOverride *overrides, GroupKind group,
                             const Json *object) {
    if (!object) return;
    Text keys = {context};
    for (int i = 0; i < NAME_COUNT; i++)
        if (name_get_key(group, i))
            text_add(&keys, "%s%s", keys.length ? " " : "", name_get_key(group, i));
    json_validate_keys(context, object, keys.bytes);
    for (int i = 0; i < NAME_COUNT; i++) {
        const Json *value =
            name_get_key(group, i) ? json_member(object, name_get_key(group, i)) : nullptr;
        overrides[i].removed = value && value->type == JSON_NULL;
        if (!value || overrides[i].removed) continue;
        json_string(context, value);
        overrides[i].text = json_get_source(value);
    }
}

/* A script only doubles and adds, and a loop over digits also subtracts. */
static void remove_inexpressible_names(Names *names, int format) {
    if (format != FORMAT_ADDCHAIN && format != FORMAT_DIGITS) return;
    for (PointFunction function = FUNCTION_TO_PROJECTIVE; function < FUNCTION_COUNT; function++) {
        bool is_signed = function == FUNCTION_NEGATE || function == FUNCTION_SUBTRACT;
        bool is_kept = function == FUNCTION_DOUBLE || function == FUNCTION_ADD ||
                       (format == FORMAT_DIGITS && (is_signed || function == FUNCTION_ADD_MIXED));
        if (!is_kept) names->of[function] = nullptr;
    }
}

/* Also sets `whole_group` of `cost_config`: exported code holds for every point by default. */
static void decode_points(Context *context, ExportConfig *config, CostConfig *cost_config,
                          int scalar_count, const Json *request) {
    const Json *points = json_get(request, "points");
    if (config->target.group != GROUP_CURVE) {
        if (points) json_throw_invalid(context, points, "an exponentiation takes no `points`");
        return;
    }
    config->curve = run_curve_decode(context, cost_config, request);
    config->curve_is_given = cost_config_get_field(request, "curve");
    points_decode(context, config->curve, config->points, scalar_count, request);
    if (scalar_count == 2 && !points)
        config->points[1] = derive_second_point(config->curve, &config->points[0]);
    if (config->curve->field.binary &&
        (!cost_config_get_field(request, "whole_group") ||
         points_need_whole_group(config->curve, config->points, scalar_count)))
        cost_config->koblitz.whole_group = true;
}

/* Returns the method, or nullptr for the user's own chain. The default is `best` wherever that
 * takes the scalars and the options. An equation keeps the default of `recode`. */
static const Method *select_method(Context *context, const CostConfig *config, int format,
                                   int scalar_count, const Json *request) {
    if (json_get(request, "chain")) return nullptr;
    const Method *best = method_find("best");
    const Json *options = json_get(request, "options");
    bool uses_best = !json_get(request, "method") && scalar_count == 1 && format != FORMAT_LATEX;
    JSON_EACH(option, options ? json_object(context, options) : nullptr) {
        uses_best &= method_find_option(best, option->location.key) >= 0;
    }
    return uses_best ? best : method_decode(context, config, request);
}

static void set_default_option(MethodConfig *config, const char *name, int value) {
    int index = method_find_option(config->method, name);
    if (!config->options[index].given) config->options[index] = (OptionValue)INTEGER_VALUE(value);
}

static Result run_best(Context *context, const CostConfig *cost_config, int format,
                       const Scalars *scalars, const Json *request) {
    constexpr int HORNER_FORM = 1;
    MethodConfig config =
        options_decode(context, method_find("best"), json_get(request, "options"), request);
    if (format == FORMAT_LATEX || format == FORMAT_DIGITS)
        set_default_option(&config, "form", HORNER_FORM);
    if (format == FORMAT_DIGITS) set_default_option(&config, "max_points", 0);
    return result_create(context, recoder_create(context, cost_config, &config, scalars->count),
                         scalars, nullptr);
}

const ExportRequest *export_request_decode(Context *context, const Json *request) {
    ExportRequest *export = ALLOCATE_ZEROED(context, ExportRequest, 1);
    ExportConfig *config = &export->config;
    CostConfig *cost_config = ALLOCATE(context, CostConfig, 1);
    *cost_config = *cost_config_decode(context, request);
    decode_target(context, export, get_group(cost_config), request);
    const Scalars *scalars = scalars_decode(context, request);
    const Integer *first = &scalars->value[0];
    if (export->format == FORMAT_ADDCHAIN &&
        (scalars->count > 1 || !first->size || first->negative))
        json_throw_invalid(context, json_get(request, "scalars"),
                           "an addchain script computes one positive scalar");
    decode_points(context, config, cost_config, scalars->count, request);

    const Method *method =
        select_method(context, cost_config, export->format, scalars->count, request);
    bool is_best = method == method_find("best");
    /* The default method calls the rarer functions only if the user names them. */
    bool is_chosen = !method || json_get(request, "method") || export->format == FORMAT_LATEX;
    NameRequest names = {.has_affine_input = !cost_config->model->has_projective_input,
                         .can_avoid_negation =
                             is_best && !first->negative && !cost_config->koblitz.degree,
                         .defaults_to_large_bases = is_chosen || !is_best,
                         .curve = cost_config->curve};
    decode_overrides(context, names.overrides, config->target.group, json_get(request, "names"));
    config->names = names_create(context, &config->target, &names);
    remove_inexpressible_names(&config->names, export->format);
    if (cost_config->model->forbids_negation)
        config->names.of[FUNCTION_NEGATE] = config->names.of[FUNCTION_SUBTRACT] = nullptr;
    if (export->format != FORMAT_LATEX)
        cost_config_restrict(context, cost_config, &config->names, !is_best);

    if (is_best)
        export->result = run_best(context, cost_config, export->format, scalars, request);
    else
        export->result = result_decode(context, cost_config, request);
    return export;
}
