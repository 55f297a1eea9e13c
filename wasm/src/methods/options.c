#include "methods/options.h"

#include <string.h>

#include "methods/method.h"
#include "support/text.h"

int method_get_option_count(const Method *method) {
    int count = 0;
    while (count < MAX_OPTIONS && method->options[count].name) count++;
    return count;
}

int method_find_option(const Method *method, const char *name) {
    int index = method_get_option_count(method) - 1;
    while (index >= 0 && strcmp(method->options[index].name, name) != 0) index--;
    return index;
}

void method_config_set(MethodConfig *config, const char *name, OptionValue value) {
    int index = method_find_option(config->method, name);
    assert(index >= 0);
    config->options[index] = value;
}

const char *option_get_choice(Context *context, const Option *option, int64_t index) {
    const char *choice = option->choices;
    for (; index; index--) {
        choice = strchr(choice, ' ');
        if (!choice) return nullptr;
        choice++;
    }
    return format_string(context, "%.*s", (int)strcspn(choice, " "), choice);
}

const char *recoder_get_choice(Context *context, const Recoder *recoder, int option) {
    return option_get_choice(context, &recoder->method->options[option],
                             recoder->options[option].integer);
}

void throw_invalid_option(Context *context, const Recoder *recoder, int option, const char *format,
                          ...) {
    Text message = {.context = context};
    va_list values;
    va_start(values, format);
    text_add_values(&message, format, values);
    va_end(values);
    const char *parameter =
        format_string(context, "options.%s", recoder->method->options[option].name);
    throw_formatted(context, ERROR_INVALID_OPTION,
                    location_format(context, recoder->location, parameter), "%s", message.bytes);
}

Bases recoder_get_bases(Context *context, const Recoder *recoder, int option) {
    const OptionValue *value = &recoder->options[option];
    Bases bases = {0};
    unsigned seen = 0;
    for (int i = 0; i < value->count; i++) {
        int base = value->list[i];
        if (!base_is_priced(base))
            throw_invalid_option(context, recoder, option,
                                 "`bases` are primes from 2 to 11, not %d", base);
        if (seen >> base & 1)
            throw_invalid_option(context, recoder, option, "`bases` holds %d twice", base);
        seen |= 1u << base;
        bases.value[bases.count++].integer = base;
    }
    return bases;
}

DigitSet recoder_get_digits(Context *context, const Recoder *recoder, int option) {
    const OptionValue *value = &recoder->options[option];
    DigitSet digits = digits_create(context, value->list, value->count);
    bool has_one = false;
    for (int i = 0; i < value->count; i++) has_one |= value->list[i] == 1;
    if (!has_one) throw_invalid_option(context, recoder, option, "`digits` must include 1");
    return digits;
}
