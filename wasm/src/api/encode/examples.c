#include "api/encode/examples.h"

#include <string.h>

#include "input/scalar.h"
#include "support/data.h"
#include "support/text.h"

/* Returns the value in hexadecimal of `formula`, an expression with one p, at p = `modulus`. */
static const char *evaluate_formula(Context *context, const char *formula, const char *modulus) {
    const char *variable = strchr(formula, 'p');
    const char *text = format_string(context, "%.*s(%s)%s", (int)(variable - formula), formula,
                                     modulus, variable + 1);
    Integer value;
    scalar_parse(context, &value, (SourceText){text, (int)strlen(text)}, (ScalarFormat){});
    return integer_hex(context, &value);
}

static void encode_field(JsonWriter *out, const Json *field) {
    const Json *exponents = json_get(field, "exponents");
    json_begin_object(out, nullptr);
    JSON_EACH(member, field) {
        if (member != exponents) json_write_value(out, member->location.key, member);
    }
    json_begin_array(out, "exponents");
    JSON_EACH(exponent, exponents) {
        json_begin_object(out, nullptr);
        JSON_EACH(member, exponent) json_write_value(out, member->location.key, member);
        json_write_string(out, "value",
                          evaluate_formula(out->context, json_get(exponent, "formula")->text,
                                           json_get(field, "modulus")->text));
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void examples_encode(JsonWriter *out) {
    const char *text = data_find("scalars", "named")->text;
    const Json *examples = json_parse(out->context, text, strlen(text));
    json_write_value(out, "sources", json_get(examples, "sources"));
    json_write_value(out, "scalars", json_get(examples, "scalars"));
    json_begin_array(out, "fields");
    JSON_EACH(field, json_get(examples, "fields")) encode_field(out, field);
    json_end_array(out);
}
