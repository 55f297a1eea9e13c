#include "api/decode/method.h"

#include "support/arena.h"
#include "support/text.h"

const Method *method_decode(Context *context, const CostConfig *config, const Json *object) {
    const Json *name = json_get(object, "method");
    if (!name) return method_get_default(config);
    const Method *found = method_find(json_string(context, name));
    if (found) return found;
    Text ids = {.context = context};
    for (const Method *const *method = methods; *method; method++)
        text_add(&ids, "%s%s", ids.length ? ", " : "", (*method)->id);
    throw_invalid_argument(context, json_path_to(context, object, "method"),
                           "there is no method `%.40s`; choose from %s", name->text, ids.bytes);
}

OptionValue option_value_decode(Context *context, const Option *option, const Json *value) {
    if (value->type == JSON_NULL) return (OptionValue){.given = option->null_is_value};
    OptionValue result = {.given = true, .set = true};
    int64_t minimum = (int64_t)option->minimum, maximum = (int64_t)option->maximum;
    switch (option->type) {
    case OPTION_INTEGER: result.integer = json_integer(context, value, minimum, maximum); break;
    case OPTION_NUMBER:
        result.number = json_number(context, value, option->minimum, option->maximum);
        break;
    case OPTION_BOOLEAN: result.integer = json_flag(context, value); break;
    case OPTION_CHOICE: result.integer = json_choice(context, value, option->choices); break;
    case OPTION_INTEGERS:
        int *list = ALLOCATE(context, int, json_array(context, value)->length);
        if (!value->length)
            json_throw_invalid(context, value, "`%s` may not be empty", option->name);
        JSON_EACH(item, value) {
            list[result.count++] = (int)json_integer(context, item, minimum, maximum);
        }
        result.list = list;
    }
    return result;
}

void options_validate_names(Context *context, const Method *method, const Json *options) {
    Text names = {.context = context};
    for (int i = 0; i < method_get_option_count(method); i++)
        text_add(&names, "%s%s", i ? " " : "", method->options[i].name);
    json_validate_keys(context, options, text_of(&names));
}

MethodConfig options_decode(Context *context, const Method *method, const Json *options,
                            const Json *object) {
    MethodConfig config = {method, .location = json_get_location(object)};
    if (!options) return config;
    options_validate_names(context, method, options);
    JSON_EACH(value, options) {
        int index = method_find_option(method, value->location.key);
        config.options[index] = option_value_decode(context, &method->options[index], value);
    }
    return config;
}

MethodConfig method_config_decode(Context *context, const CostConfig *config, const Json *object) {
    return options_decode(context, method_decode(context, config, object),
                          json_get(object, "options"), object);
}

Recoder *recoder_decode(Context *context, const CostConfig *config, const Json *object,
                        int scalar_count) {
    MethodConfig method_config = method_config_decode(context, config, object);
    return recoder_create(context, config, &method_config, scalar_count);
}
