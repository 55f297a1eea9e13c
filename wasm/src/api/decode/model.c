#include "api/decode/model.h"

#include <string.h>

#include "api/decode/formula.h"
#include "group/formula/domain.h"
#include "support/arena.h"
#include "support/cache.h"
#include "support/data.h"
#include "support/decimal.h"
#include "support/text.h"

typedef struct {
    Context *context;
    Model *model;
    int mu;
    bool built_in; /* its formulas are checked by the tests, not on each decoding */
} Decoder;

FieldCount field_count_decode(Context *context, const Model *model, const Json *value) {
    FieldKind plain_kind = model->own_unit ? FIELD_UNIT : FIELD_M;
    if (value->type != JSON_NUMBER) {
        json_string(context, value);
        return field_count_parse(context, json_get_source(value), plain_kind);
    }
    FieldCount count = {};
    count.of[plain_kind] = json_number(context, value, 0, MAX_PRICE);
    return count;
}

void weights_decode(Context *context, Weights *weights, const Json *object) {
    if (!object) return;
    json_validate_keys(context, object, "M S I A Ma Mb Mc Md");
    for (FieldKind kind = 0; kind < FIELD_UNIT; kind++) {
        const Json *weight = json_get(object, field_kind_get_symbol(kind));
        /* More digits, as in 2/3, would only force the searches into 64-bit lanes. */
        if (weight) weights->of[kind] = decimal_round(json_number(context, weight, 0, 1e6), 6);
    }
}

static Operation decode_operation_key(Context *context, const Json *member) {
    Operation operation = operation_find(member->location.key);
    if (!operation_is_listed(operation))
        json_throw_invalid(context, member, "`%.40s` is not an operation; the catalog lists them",
                           member->location.key);
    return operation;
}

static void decode_prices(Decoder *decoder, const Json *operations) {
    JSON_EACH(price, json_object(decoder->context, operations)) {
        Operation operation = decode_operation_key(decoder->context, price);
        bool is_removed = price->type == JSON_NULL;
        FieldCount count = {};
        if (!is_removed) count = field_count_decode(decoder->context, decoder->model, price);
        model_set_price(decoder->model, operation, is_removed ? nullptr : &count);
        decoder->model->own[operation] = !decoder->built_in;
    }
}

static void decode_optional_string(Context *context, const char **text, const Json *value) {
    if (value) *text = json_string(context, value);
}

[[noreturn]] static void throw_incorrect_formula(Context *context, const Json *value,
                                                 Operation operation,
                                                 const CounterExample *example) {
    const char *text = example->formula->text;
    DomainList list = formula_find_domains(
        context, (SourceText){text, (int)strlen(text), &value->location}, &operation);
    if (list.count)
        json_throw_invalid(context, value, "this `%s` is %s, but not in this model",
                           operation_get_id(operation), domain_list_format(context, &list));
    json_throw_invalid(
        context, value, "this is not a `%s`: %s", operation_get_id(operation),
        counter_example_format(context, counter_example_shrink(context, example)).sentence);
}

/* Candidates that do not suit the model's curves are skipped, as long as one remains. */
static void decode_candidates(Decoder *decoder, const Json *entry) {
    Context *context = decoder->context;
    Model *model = decoder->model;
    Operation operation = decode_operation_key(context, entry);
    const char *id = operation_get_id(operation), *reason = "the list is empty";
    if (!operation_takes_formula(operation))
        json_throw_invalid(context, entry,
                           "`%s` takes no formula; give its price under `operations`", id);
    Role role = operation_get_role(operation);
    bool is_list = entry->type == JSON_ARRAY;
    const Formula **list = ALLOCATE(context, const Formula *, is_list ? entry->length : 1);
    int count = 0;
    for (const Json *value = is_list ? entry->first : entry; value;
         value = is_list ? value->next : nullptr) {
        const Formula *formula = formula_decode(context, model->system, value);
        if (!decoder->built_in) {
            const CounterExample *example = formula_check(context, formula, role, model->family);
            if (example) throw_incorrect_formula(context, value, operation, example);
            reason = role_check_formula(context, formula, role, &model->family);
            if (reason) continue;
        }
        list[count++] = formula_specialize(context, formula, role);
    }
    if (!count)
        json_throw_invalid(context, entry, "this cannot be the model's `%s`: %s", id, reason);
    model_set_formulas(model, operation, (FormulaList){list, count});
    model->own[operation] = !decoder->built_in;
}

static void decode_system(Decoder *decoder, const Json *description) {
    Context *context = decoder->context;
    Model *model = decoder->model;
    const Json *system = json_get(description, "system");
    const Json *assume = json_get(description, "assume");
    const Json *formulas = json_get(description, "formulas");
    if (system && model->system)
        json_throw_invalid(context, system, "the `base` has a system already");
    if (system) model_set_system(model, system_decode(context, system), decoder->mu);
    if ((assume || formulas) && (!model->system || model->own_unit))
        json_throw_invalid(context, assume ? assume : formulas,
                           "formulas need a `base` or a `system`, and prices in M");
    if (assume) {
        json_validate_keys(context, assume, "a");
        int a = (int)json_integer(context, json_require(context, assume, "a"), -1000000, 1000000);
        if (!model_fix_coefficient(model, a))
            json_throw_invalid(context, assume, "this model fixes `a` already");
    }
    if (!formulas) return;
    JSON_EACH(entry, json_object(context, formulas)) decode_candidates(decoder, entry);
}

/* Decodes every field of `description` but `base`. */
static void decode_description(Decoder *decoder, const Json *description) {
    Context *context = decoder->context;
    Model *model = decoder->model;
    const Json *unit = json_get(description, "unit");
    decode_optional_string(context, &model->name, json_get(description, "name"));
    decode_optional_string(context, &model->summary, json_get(description, "summary"));
    decode_optional_string(context, &model->source, json_get(description, "source"));
    decode_optional_string(context, &model->unit, unit);
    model->own_unit = strcmp(model->unit, "M") != 0;
    if (model->base && model->own_unit)
        json_throw_invalid(context, unit, "a model with a `base` is priced in M");
    model->koblitz |= json_flag(context, json_get(description, "koblitz"));
    model->is_exponentiation |= json_flag(context, json_get(description, "exponentiation"));
    const Json *negation = json_get(description, "negation");
    if (negation) model->forbids_negation = !json_flag(context, negation);
    weights_decode(context, &model->weights, json_get(description, "weights"));
    decode_system(decoder, description);
    if (!(model->system || model->base) || json_get(description, "operations"))
        decode_prices(decoder, json_require(context, description, "operations"));
}

static const void *decode_file(Context *context, const void *data) {
    const DataFile *file = data;
    Decoder decoder = {context, model_create(context), .built_in = true};
    decode_description(&decoder, json_parse(context, file->text, strlen(file->text)));
    decoder.model->id = file->name;
    return decoder.model;
}

const Model *model_find_built_in(Context *context, const char *id) {
    struct {
        char tag[8];
        const DataFile *file;
    } key = {"model", data_find("models", id)};
    return key.file ? cache_get_or_create(context, &key, sizeof key, decode_file, key.file)
                    : nullptr;
}

static Model *derive_built_in(Context *context, const char *id, const Json *source, int mu) {
    const Model *base = model_find_built_in(context, id);
    if (base) return model_derive(context, base, mu);
    Text ids = {.context = context};
    for (const DataFile *file = data_next("models", nullptr); file;
         file = data_next("models", file))
        text_add(&ids, "%s%s", ids.length ? ", " : "", file->name);
    json_throw_invalid(context, source, "there is no model `%.40s`; choose from %s", id, ids.bytes);
}

Model *model_load(Context *context, const char *id, int mu) {
    return model_decode(context, nullptr, nullptr, id, mu);
}

Model *model_decode(Context *context, const Json *value, const Json *weights,
                    const char *default_id, int mu) {
    Model *model;
    if (!value || value->type == JSON_STRING) {
        model = derive_built_in(context, value ? value->text : default_id, value, mu);
    } else {
        /* cost_config_decode takes the last seven. */
        json_validate_keys(context, value,
                           "base name summary source koblitz unit weights operations formulas "
                           "system assume negation exponentiation "
                           "table curve opening evaluation whole_group input modulus");
        const Json *base = json_get(value, "base");
        model = base ? derive_built_in(context, json_string(context, base), base, mu)
                     : model_create(context);
        model->id = nullptr;
        decode_description(&(Decoder){context, model, mu}, value);
    }
    weights_decode(context, &model->weights, weights);
    model_update_prices(context, model);
    return model;
}
