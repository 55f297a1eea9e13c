/* Checks and counts a user's formula, and gives the model that has it. */
#include <string.h>

#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/formula.h"
#include "api/decode/model.h"
#include "api/encode/formula.h"
#include "api/encode/model.h"
#include "group/formula/verdict.h"
#include "support/arena.h"
#include "support/data.h"

static const Operation *operation_decode(Context *context, const Json *value) {
    if (!value) return nullptr;
    Operation *operation = ALLOCATE(context, Operation, 1);
    bool negates = !strcmp(json_string(context, value), "neg");
    *operation = negates ? OP_NONE : operation_find(value->text);
    if (!negates && (*operation == OP_NONE || !operation_takes_formula(*operation)))
        json_throw_invalid(context, value, "`%.40s` is not an operation that takes a formula",
                           value->text);
    return operation;
}

/* Also gives `model` a system, if it is a plain price list. */
static FormulaQuery query_decode(Context *context, const CostConfig *config, Model *model,
                                 const Json *request) {
    const Json *text = json_require(context, request, "text"),
               *system = json_get(request, "system");
    json_string(context, text);
    FormulaQuery query = {json_get_source(text),
                          operation_decode(context, json_get(request, "operation"))};
    query.scope = json_get(request, "model")   ? SCOPE_MODEL
                  : system                     ? SCOPE_SYSTEM
                  : json_get(request, "curve") ? SCOPE_MODEL
                                               : SCOPE_ANY_SYSTEM;
    query.system = system ? system_decode(context, system) : model->system;
    if (!query.system)
        query.system = model_find_built_in(context, cost_config_get_default_model(config))->system;
    if (!model->system) model_set_system(model, query.system, config->koblitz.mu);
    if (query.scope == SCOPE_MODEL && query.system != model->system)
        json_throw_invalid(context, system, "the model's system is `%s`", model->system->id);
    if (model->own_unit)
        throw_invalid_argument(context, "model", "formulas need a model that is priced in M");
    query.family = query.scope == SCOPE_SYSTEM ? query.system->family : model->family;
    return query;
}

static bool model_admits(const Model *model, const Formula *formula) {
    return model->system == formula->system &&
           family_find_unmet(&formula->family, &model->family) == CONSTANT_COUNT;
}

/* Returns the built-in model with the shortest id that admits `formula`, or nullptr. */
static const Model *find_admitting_model(Context *context, const Formula *formula,
                                         const Json *weights) {
    const char *id = nullptr;
    for (const DataFile *file = data_next("models", nullptr); file;
         file = data_next("models", file))
        if ((!id || strlen(file->name) < strlen(id)) &&
            model_admits(model_find_built_in(context, file->name), formula))
            id = file->name;
    return id ? model_decode(context, nullptr, weights, id, 0) : nullptr;
}

/* Replaces *model, the default, by the one that the formula is to go into; or by an empty one. */
static void select_model(Context *context, Model *model, FormulaVerdict *verdict, CheckScope scope,
                         const Json *weights) {
    if (scope == SCOPE_MODEL) return;
    bool is_correct = !verdict->check.counter_example;
    const Model *selected = scope == SCOPE_SYSTEM ? nullptr
                            : !is_correct || model_admits(model, verdict->formula)
                                ? model
                                : find_admitting_model(context, verdict->formula, weights);
    if (is_correct)
        verdict->check.unusable_reason =
            selected ? role_check_formula(context, verdict->formula, verdict->check.role,
                                          &selected->family)
                     : "no `model` was given";
    *model = selected ? *selected : (Model){.weights = model->weights};
}

static void operation_encode(JsonWriter *out, Operation operation) {
    json_write_string(out, "operation", operation == OP_NONE ? "neg" : operation_get_id(operation));
}

static void domains_encode(JsonWriter *out, const char *key, const DomainList *list) {
    json_begin_array(out, key);
    for (int i = 0; i < list->count; i++) {
        json_begin_object(out, nullptr);
        json_write_string(out, "system", list->domains[i].formula->system->id);
        operation_encode(out, list->domains[i].operation);
        assumptions_encode(out, "assumes", list->domains[i].formula);
        json_end_object(out);
    }
    json_end_array(out);
}

static void count_encode(JsonWriter *out, const FieldCount *count, const Model *model) {
    json_write_string(out, "count", field_count_format(out->context, count));
    weighted_count_encode(out, "price", model, count);
}

static void copy_members_except(JsonWriter *out, const Json *object, const char *one,
                                const char *other) {
    JSON_EACH(member, object) {
        if (strcmp(member->location.key, one) != 0 && strcmp(member->location.key, other) != 0)
            json_write_value(out, member->location.key, member);
    }
}

/* The request's model, with the formula in place of whatever priced its operation. */
static void new_model_encode(JsonWriter *out, const Json *request, const Model *model,
                             const char *id) {
    const Json *definition = model->id ? nullptr : json_get(request, "model");
    const Json *name = json_get(request, "name"), *text = json_get(request, "text");
    json_begin_object(out, "model");
    if (model->id) json_write_string(out, "base", model->id);
    copy_members_except(out, definition, "operations", "formulas");
    if (!model->base && !json_member(definition, "system"))
        json_write_string(out, "system", model->system->id);
    if (json_get(definition, "operations")) {
        json_begin_object(out, "operations");
        copy_members_except(out, json_get(definition, "operations"), id, id);
        json_end_object(out);
    }
    json_begin_object(out, "formulas");
    copy_members_except(out, json_get(definition, "formulas"), id, id);
    if (name) {
        json_begin_object(out, id);
        json_write_value(out, "name", name);
        json_write_value(out, "text", text);
        json_end_object(out);
    } else {
        json_write_value(out, id, text);
    }
    json_end_object(out);
    json_end_object(out);
}

static void model_change_encode(JsonWriter *out, const Json *request, Model *model,
                                const Formula *formula, CheckResult check) {
    if (model->has[check.operation]) {
        json_begin_object(out, "previous");
        count_encode(out, &model->field[check.operation], model);
        json_end_object(out);
    } else {
        json_write_null(out, "previous");
    }
    if (check.unusable_reason) {
        json_write_null(out, "model");
        json_write_string(out, "unusable", check.unusable_reason);
    } else {
        new_model_encode(out, request, model, operation_get_id(check.operation));
        model_replace_formula(out->context, model, check.operation, formula);
    }
    stale_prices_encode(out, "stale", model);
}

void call_formula(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "text model system operation name weights curve");
    const CostConfig *config = cost_config_decode(context, request);
    Model model = *config->model;
    FormulaQuery query = query_decode(context, config, &model, request);
    if (json_get(request, "name")) json_string(context, json_get(request, "name"));

    FormulaVerdict verdict = formula_judge(context, &query);
    select_model(context, &model, &verdict, query.scope, json_get(request, "weights"));
    const Formula *formula = verdict.formula;
    const Formula *specialized = formula_specialize(context, formula, verdict.check.role);
    const CounterExample *counter_example = verdict.check.counter_example;

    json_write_boolean(response, "correct", !counter_example);
    json_write_string(response, "verdict", verdict.summary);
    domains_encode(response, "holds", &verdict.domains);
    if (counter_example && !query.operation)
        json_write_null(response, "operation");
    else
        operation_encode(response, verdict.check.operation);
    json_write_string(response, "system", formula->system->id);
    assumptions_encode(response, "assumes", formula);
    json_write_integer(response, "trials", CHECK_TRIALS);
    count_encode(response, &specialized->count, &model);
    field_count_encode(response, "field", &specialized->count);
    json_write_integer(response, "temporaries", specialized->temporaries);
    written_counts_encode(response, "written", formula_count_as_written(formula));
    if (counter_example) counter_example_encode(response, "counter_example", counter_example);
    model_change_encode(response, request, &model, formula, verdict.check);
}
