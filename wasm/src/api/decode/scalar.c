#include "api/decode/scalar.h"

#include <string.h>

/* Reads a word size and a byte order, such as "64le". */
static void decode_limbs(Context *context, ScalarFormat *format, const Json *value) {
    const char *text = json_string(context, value);
    for (int i = 0; i < 2 && *text >= '0' && *text <= '9'; i++)
        format->limb_bits = 10 * format->limb_bits + *text++ - '0';
    format->is_big_endian = !strcmp(text, "be");
    if (format->limb_bits < 1 || format->limb_bits > 64 ||
        (!format->is_big_endian && strcmp(text, "le") != 0))
        json_throw_invalid(context, value,
                           "`limbs` must be a word size of 1 to 64 bits followed by le or be, such "
                           "as 64le or 8be");
}

ScalarFormat scalar_format_decode(Context *context, const Json *request) {
    const Json *radix = json_get(request, "radix"), *limbs = json_get(request, "limbs");
    ScalarFormat format = {radix ? (int)json_integer(context, radix, 2, 16) : 0};
    if (radix && format.radix != 2 && format.radix != 10 && format.radix != 16)
        json_throw_invalid(context, radix, "`radix` must be 2, 10 or 16");
    if (limbs) decode_limbs(context, &format, limbs);
    return format;
}

static bool is_integer_literal(const Json *value) {
    for (int i = value->text[0] == '-'; i < value->length; i++)
        if (value->text[i] < '0' || value->text[i] > '9') return false;
    return true;
}

Spelling scalar_decode(Context *context, Integer *out, const Json *value, ScalarFormat format) {
    if (value->type == JSON_STRING)
        return scalar_parse(context, out, json_get_source(value), format);
    if (value->type != JSON_NUMBER)
        json_throw_invalid(context, value, "a scalar is a string or an integer");
    if (!is_integer_literal(value))
        json_throw_invalid(context, value,
                           "a JSON float may have lost digits; send the scalar as a string");
    scalar_parse(context, out, json_get_source(value), (ScalarFormat){.radix = 10});
    return SPELLING_EXPLICIT;
}
