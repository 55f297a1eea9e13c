#include "group/formula/counter_example.h"

#include "support/text.h"

static_assert(INPUT_COUNT - CONSTANT_COUNT >= 0, "a BindingList holds all the constants");

static const char *format_element(Context *context, const Field *field, const Element *element) {
    Integer number;
    element_to_integer(field, &number, element);
    return field->binary ? integer_hex(context, &number) : integer_decimal(context, &number);
}

static FormattedPoint format_point(Context *context, const Field *field, const Point *point) {
    if (point->infinite) return (FormattedPoint){};
    return (FormattedPoint){format_element(context, field, &point->x),
                            format_element(context, field, &point->y)};
}

/* `field` is one of the fields of check.c. */
static const char *format_field(Context *context, const Field *field) {
    if (field->binary) return format_string(context, "GF(2)[z]/(z^%d + z + 1)", field->bits);
    return format_string(context, "GF(%llu)", (unsigned long long)field->modulus.limb[0]);
}

static void add_binding(BindingList *list, Text *sentence, const char *name, const char *value) {
    list->bindings[list->count].name = name;
    list->bindings[list->count++].value = value;
    text_add(sentence, "%s = %s, ", name, value);
}

FormattedCounterExample counter_example_format(Context *context, const CounterExample *example) {
    const System *system = example->formula->system;
    const Field *field = &example->curve.field;
    FormattedCounterExample result = {.field = format_field(context, field),
                                      .expected = format_point(context, field, &example->expected),
                                      .actual = format_point(context, field, &example->actual)};
    Text sentence = {context};
    text_add(&sentence, "over %s with ", result.field);
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++) {
        const char *name = system->shape->constant_names[constant];
        if (name && !system->family.fixed[constant])
            add_binding(&result.constants, &sentence, name,
                        format_element(context, field, &example->constants.of[constant]));
    }
    for (int point = 0; point <= example->role.effect.adds; point++)
        for (int i = 0; i < system->coordinate_count; i++)
            add_binding(&result.inputs, &sentence, format_coordinate(context, i, 1 + point),
                        format_element(context, field, &example->inputs[point].of[i]));
    text_add(&sentence, "the result should be (x, y) = (%s, %s), but ", result.expected.x,
             result.expected.y);
    if (example->defect)
        text_add(&sentence, "%s", example->defect);
    else if (!result.actual.x)
        text_add(&sentence, "the formula gives no point");
    else
        text_add(&sentence, "the formula gives (%s, %s)", result.actual.x, result.actual.y);
    result.sentence = sentence.bytes;
    return result;
}
