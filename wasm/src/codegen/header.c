#include "codegen/header.h"

#include <ctype.h>
#include <string.h>

#include "codegen/pricing.h"
#include "support/decimal.h"
#include "support/text.h"

/* A unit is the user's text, which gets into a comment only if it is a plain word. */
static const char *get_unit(const Model *model) {
    for (const char *at = model->unit; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("µμ", *at)) return "units";
    return model->unit;
}

static const char *format_price(Context *context, const Model *model, Price price) {
    char number[DECIMAL_BYTES];
    int length = decimal_write(number, price, model->price_decimals);
    return format_string(context, "%.*s%s%s", length, number, model->own_unit ? " " : "",
                         get_unit(model));
}

const char *header_describe_function(Context *context, const Export *export,
                                     PointFunction function) {
    /* On a curve, and in a field. */
    static const char *const meanings[FUNCTION_COUNT][2] = {
        [FUNCTION_IDENTITY] = {"the neutral point", "1"},
        [FUNCTION_TO_PROJECTIVE] = {"the affine a in projective form"},
        [FUNCTION_NEGATE] = {"-a", "1 / a"},
        [FUNCTION_DOUBLE] = {"2a", "a^2"},
        [FUNCTION_TRIPLE] = {"3a", "a^3"},
        [FUNCTION_QUINTUPLE] = {"5a"},
        [FUNCTION_SEPTUPLE] = {"7a"},
        [FUNCTION_TIMES_ELEVEN] = {"11a"},
        [FUNCTION_FROBENIUS] = {"tau(a)"},
        [FUNCTION_VERSCHIEBUNG] = {"tau-bar(a)"},
        [FUNCTION_ADD] = {"a + b", "a * b"},
        [FUNCTION_SUBTRACT] = {"a - b", "a / b"},
        [FUNCTION_ADD_MIXED] = {"a + b for an affine b"},
        [FUNCTION_DOUBLE_ADD] = {"2a + b"},
    };
    const Model *model = export->result->config->model;
    Operation operation = function_get_operation(model, function);
    int count = export->call_counts[function];
    Text text = {context};
    text_add(&text, "%s; %d call%s", meanings[function][!export->config->curve], count,
             count > 1 ? "s" : "");
    if (model->has[operation])
        text_add(&text, " at %s", format_price(context, model, model->price[operation]));
    else
        text_add(&text, ", not priced");
    return text.bytes;
}

static void write_cost(Text *text, const Export *export) {
    const Model *model = export->result->config->model;
    if (export->cost == PRICE_INFINITE) {
        text_add(text, "Cost: unknown, since the model has no price for one of the calls.\n");
        return;
    }
    const char *cost = format_price(text->context, model, export->cost);
    const char *field = field_count_format(text->context, &export->field);
    text_add(text, "Cost: %s", cost);
    if (!model->own_unit && export->cost && strcmp(field, cost) != 0)
        text_add(text, " (%s)", field);
    text_add(text, ", the sum of the calls below.\n");
}

static void write_coordinate(Text *text, const char *point, char axis, const Field *field,
                             const Element *value) {
    Integer number;
    element_to_integer(field, &number, value);
    text_add(text, "  %s.%c = %s\n", point, axis, integer_hex(text->context, &number));
}

static void write_point(Text *text, const char *name, const Curve *curve, const Point *point) {
    if (point->infinite) {
        text_add(text, "  %s is the point at infinity\n", name);
        return;
    }
    write_coordinate(text, name, 'x', &curve->field, &point->x);
    write_coordinate(text, name, 'y', &curve->field, &point->y);
}

static void write_curve_notes(Text *text, const Export *export) {
    const ExportConfig *config = export->config;
    const ChainClass *class = &export->result->class;
    const KoblitzCurve *koblitz = &export->result->config->koblitz;
    if (!bases_are_integers(&class->bases))
        text_add(text, "Only for %s of the Koblitz curve of degree %d with mu = %d.\n",
                 koblitz->whole_group ? "points" : "the prime-order subgroup", koblitz->degree,
                 koblitz->mu);
    if (export->call_counts[FUNCTION_ADD_MIXED] && !config->names.of[NAME_OF_AFFINE_TYPE])
        text_add(text, "%s must have Z = 1.\n", class->scalar_count == 2 ? "p and q" : "p");
    text_add(text, "%s\n\nTest vector, in affine coordinates on %s:\n", export->completeness,
             curve_get_title(config->curve));
    assert(class->scalar_count <= MAX_SCALARS);
    for (int s = 0; s < class->scalar_count; s++)
        write_point(text, format_variable(text->context, GROUP_CURVE, s), config->curve,
                    &config->points[s]);
    write_point(text, "result", config->curve, &export->expected);
}

static void write_field_notes(Text *text, const Export *export) {
    const PowerVector *vector = &export->power;
    text_add(text, "\nTest vector, in the integers modulo\n  %s:\n",
             integer_hex(text->context, vector->modulus));
    for (int s = 0; s < MAX_SCALARS && vector->bases[s]; s++)
        text_add(text, "  %s = %s\n", format_variable(text->context, GROUP_FIELD, s),
                 integer_hex(text->context, vector->bases[s]));
    text_add(text, "  result = %s\n", integer_hex(text->context, vector->power));
}

const char *header_format(Context *context, const Export *export) {
    static const char *const goals[2][2] = {{"x^e", "x^n * y^m"}, {"[k]p", "[n]p + [m]q"}};
    const Scalars *scalars = export->result->scalars;
    bool is_curve = export->config->curve, is_pair = scalars->count == 2;
    const char *letters = is_pair ? "nm" : is_curve ? "k" : "e";
    const char *noun = is_curve ? "scalar" : "exponent";
    Text text = {context};
    text_add(&text, "Computes %s, where\n", goals[is_curve][is_pair]);
    for (int s = 0; letters[s]; s++)
        text_add(&text, "  %c = %s\n", letters[s], integer_decimal(context, &scalars->value[s]));
    write_cost(&text, export);
    text_add(&text, "Written by Chainlab (%s).\n\n", export->result->label);
    text_add(&text, "For public %ss only: the sequence of operations reveals the %s.\n", noun,
             noun);
    (is_curve ? write_curve_notes : write_field_notes)(&text, export);
    return text.bytes;
}
