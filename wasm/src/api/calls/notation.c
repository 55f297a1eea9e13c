/* The terms of a result as a sum and in Horner form. */
#include "report/notation.h"

#include <string.h>

#include "api/calls/call.h"
#include "api/decode/custom_chain.h"

static constexpr size_t MAX_SHOWN_DIGITS = 12; /* a longer scalar is shown by its name */

/* Returns member `key` of `object`, which must be an array of `minimum` to `maximum` elements. */
static const Json *require_array(Context *context, const Json *object, const char *key, int minimum,
                                 int maximum) {
    const Json *array = json_array(context, json_require(context, object, key));
    if (array->length < minimum || array->length > maximum)
        json_throw_invalid(context, array, "`%s` has %d entries, expected %d to %d", key,
                           array->length, minimum, maximum);
    return array;
}

static DigitSet elements_decode(Context *context, const Json *request) {
    if (!json_get(request, "elements")) return digits_get_unit();
    const Json *digit = require_array(context, request, "digits", 1, MAX_DIGIT);
    int count = digit->length, *values = ALLOCATE(context, int, count);
    int (*elements)[2] = arena_allocate(context, count, sizeof *elements);
    const Json *element = require_array(context, request, "elements", count, count)->first;
    digit = digit->first;
    for (int i = 0; i < count; i++, digit = digit->next, element = element->next) {
        if (json_array(context, element)->length != 2)
            json_throw_invalid(context, element, "an element is a list of two integers");
        values[i] = (int)json_integer(context, digit, 1, MAX_DIGIT);
        elements[i][0] = (int)json_integer(context, element->first, -INT32_MAX, INT32_MAX);
        elements[i][1] = (int)json_integer(context, element->first->next, -INT32_MAX, INT32_MAX);
    }
    return (DigitSet){count, values, elements};
}

static Chain terms_decode(Context *context, const Json *request, const ChainClass *class) {
    const Json *terms = require_array(context, request, "terms", 0, MAX_TERMS);
    Chain chain = {0};
    JSON_EACH(value, terms) {
        chain_append(context, &chain,
                     term_decode(context, value, class->scalar_count, class->bases.count));
    }
    return chain;
}

static void expression_encode(JsonWriter *out, const char *key, const Notation *notation,
                              NotationExpression expression, const char *const *scalars) {
    json_begin_object(out, key);
    json_write_string(out, "left", notation_write_left_side(notation, &expression, scalars));
    json_write_string(out, "right", expression.text);
    json_begin_array(out, "pieces");
    for (int i = 0; i < expression.piece_count; i++) {
        json_begin_object(out, nullptr);
        json_write_integer(out, "term", expression.pieces[i].term_index);
        json_write_string(out, "text", expression.pieces[i].text);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void call_notation(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request,
                       "format scalars bases terms evaluation digits elements pairing");
    const Json *scalars = require_array(context, request, "scalars", 1, MAX_SCALARS);
    const Json *bases = require_array(context, request, "bases", 1, MAX_BASES);
    ChainRules rules = chain_rules_decode(context, request, scalars->length);
    ChainClass class = {scalars->length, bases_decode(context, bases), rules.digits};
    if (rules.width || !rules.digits.count) class.digits = elements_decode(context, request);
    static_assert(EVALUATION_LADDER == 3 && EVALUATION_NONE == 4);
    int evaluation = json_choice(context, json_require(context, request, "evaluation"),
                                 "horner interleaved right-to-left ladder none program");
    class.evaluation = MIN(evaluation, EVALUATION_NONE);
    Chain chain = terms_decode(context, request, &class);
    const char *shown[MAX_SCALARS] = {scalars->length == 2 ? "n" : "k", "m"};
    JSON_EACH(scalar, scalars) {
        const char *numeral = json_string(context, scalar);
        if (strspn(numeral, "-0123456789") == strlen(numeral) &&
            strlen(numeral) <= MAX_SHOWN_DIGITS)
            shown[scalar->location.index] = numeral;
    }
    Notation notation = {
        context, json_choice(context, json_require(context, request, "format"), "text latex"),
        &class, &chain};

    expression_encode(response, "sum", &notation, notation_write_sum(&notation), shown);
    if (notation_has_horner_form(&notation))
        expression_encode(response, "horner", &notation, notation_write_horner(&notation), shown);
    else
        json_write_null(response, "horner");
    json_write_string(response, "clauses",
                      chain_rules_format(context, &rules, notation.format == NOTATION_LATEX));
    json_begin_array(response, "definitions");
    for (int i = 1; class.digits.element && i < class.digits.count; i++)
        json_write_string(response, nullptr, notation_write_definition(&notation, i));
    json_end_array(response);
}
