/* Names and arithmetic expressions. */
#include <ctype.h>
#include <string.h>

#include "group/formula/parser.h"
#include "support/arena.h"
#include "support/text.h"

static constexpr int MAX_INSTRUCTIONS = 2000;
static constexpr int MAX_VARIABLES = 2 * MAX_INSTRUCTIONS;
static constexpr int MAX_DEPTH = 40;
static constexpr int MAX_EXPONENT = 64;

void parser_throw_expected(Parser *parser, const char *expected) {
    Scanner *in = &parser->in;
    if (scanner_at_end(in))
        parser_throw_invalid(parser, "expected %s before the end of the line", expected);
    parser_throw_invalid(parser, "expected %s at `%.*s`", expected, (int)MIN(in->end - in->at, 20),
                         in->at);
}

bool span_equals(Span span, const char *text) {
    return text && !strncmp(span.at, text, (size_t)span.length) && !text[span.length];
}

static bool spans_equal(Span a, Span b) {
    return a.length == b.length && !memcmp(a.at, b.at, (size_t)a.length);
}

Span take_name(Scanner *in) {
    scanner_at_end(in);
    Span name = {in->at, 0};
    while (in->at < in->end &&
           (isalpha((unsigned char)*in->at) || *in->at == '_' ||
            (name.length && (isdigit((unsigned char)*in->at) || *in->at == '\''))))
        in->at++, name.length++;
    return name;
}

static bool take_integer(Parser *parser, int *integer) {
    Scanner *in = &parser->in;
    if (scanner_at_end(in) || !isdigit((unsigned char)*in->at)) return false;
    for (*integer = 0; in->at < in->end && isdigit((unsigned char)*in->at); in->at++) {
        if (*integer >= 100000000) parser_throw_invalid(parser, "a number has at most 9 digits");
        *integer = *integer * 10 + *in->at - '0';
    }
    return true;
}

static Variable *find_variable_entry(const Parser *parser, Span name) {
    for (int i = parser->variable_count; i--;)
        if (spans_equal(parser->variables[i].name, name)) return &parser->variables[i];
    return nullptr;
}

int find_variable(const Parser *parser, Span name) {
    const Variable *variable = find_variable_entry(parser, name);
    return variable ? variable->value : UNASSIGNED;
}

void assign_variable(Parser *parser, Span name, int value) {
    Variable *variable = find_variable_entry(parser, name);
    if (!variable) {
        if (parser->variable_count == MAX_VARIABLES)
            parser_throw_invalid(parser, "a formula has at most %d names", MAX_VARIABLES);
        if (parser->variable_count == parser->variable_capacity)
            parser->variables = arena_grow(parser->in.context, parser->variables,
                                           &parser->variable_capacity, sizeof(Variable));
        variable = &parser->variables[parser->variable_count++];
    }
    *variable = (Variable){name, value};
}

int find_input(const System *system, Span name) {
    for (int i = 0; name.length == 2 && i < INPUT_COUNT; i++)
        if (i % MAX_COORDINATES < system->coordinate_count &&
            name.at[1] == '1' + i / MAX_COORDINATES &&
            toupper((unsigned char)name.at[0]) == "XYZT"[i % MAX_COORDINATES])
            return i;
    return UNASSIGNED;
}

Constant find_constant(const System *system, Span name) {
    Constant constant = 0;
    while (constant < CONSTANT_COUNT && !span_equals(name, system->shape->constant_names[constant]))
        constant++;
    return constant;
}

/* Returns UNASSIGNED if `name` has no value. */
static int resolve_name(Parser *parser, Span name) {
    const System *system = parser->builder.formula->system;
    if (spans_equal(name, parser->unknown.name)) return parser->unknown.value;
    int value = find_variable(parser, name);
    if (value == UNASSIGNED) value = find_input(system, name);
    if (value != UNASSIGNED) return value;
    Constant constant = find_constant(system, name);
    return constant < CONSTANT_COUNT ? build_constant(&parser->builder, constant)
                                     : build_predefined_constant(parser, name);
}

static bool is_usual_exponent(char digit) { return digit >= '2' && digit <= '4'; }

/* Text copied from a web page or a PDF turns Z1² into Z12. */
[[noreturn]] static void throw_undefined(Parser *parser, Span name) {
    const System *system = parser->builder.formula->system;
    Span stem = {name.at, name.length - 1};
    char last = name.at[stem.length];
    const char *hint = "";
    if (stem.length && is_usual_exponent(last) && resolve_name(parser, stem) != UNASSIGNED)
        hint =
            format_string(parser->in.context, "; `%.*s` may be `%.*s^%c` with its superscript lost",
                          SPAN_ARGUMENTS(name), SPAN_ARGUMENTS(stem), last);
    parser_throw_invalid(parser,
                         "`%.*s` has no value yet, and is no input or constant of `%s` (%s)%s",
                         SPAN_ARGUMENTS(name), system->id, system->meaning, hint);
}

/* Returns UNASSIGNED if no number, name or bracket is at the cursor. */
static int parse_primary(Parser *parser) {
    Scanner *in = &parser->in;
    Formula *formula = parser->builder.formula;
    int integer;
    if (take_integer(parser, &integer)) return build_literal(&parser->builder, integer);
    Span name = take_name(in);
    if (name.length) {
        int value = resolve_name(parser, name);
        if (value == UNASSIGNED) throw_undefined(parser, name);
        return value;
    }
    if (!scanner_take(in, "(")) return UNASSIGNED;
    if (++in->depth > MAX_DEPTH)
        parser_throw_invalid(parser, "brackets nest at most %d deep", MAX_DEPTH);
    int value = parse_sum(parser);
    if (!scanner_take(in, ")")) parser_throw_expected(parser, "`)`");
    in->depth--;
    if (in->at < in->end && is_usual_exponent(*in->at) && !formula->superscript_hint)
        formula->superscript_hint =
            format_string(in->context, "in line %d, `)%c` may be `)^%c` with its superscript lost",
                          parser->line, *in->at, *in->at);
    return value;
}

/* Returns 1 if no exponent is at the cursor. */
static int parse_exponent(Parser *parser) {
    Scanner *in = &parser->in;
    int exponent = scanner_take_superscript(in);
    if (exponent < 0) {
        if (!scanner_take_any(in, "^ **")) return 1;
        bool has_braces = scanner_take(in, "{");
        take_integer(parser, &exponent);
        if (has_braces && !scanner_take(in, "}")) exponent = -1;
    }
    if (exponent < 1 || exponent > MAX_EXPONENT)
        parser_throw_invalid(parser, "an exponent is a number from 1 to %d", MAX_EXPONENT);
    return exponent;
}

/* Returns UNASSIGNED as parse_primary does. */
static int parse_power(Parser *parser) {
    int value = parse_primary(parser);
    if (value == UNASSIGNED) return UNASSIGNED;
    value = build_power(&parser->builder, value, parse_exponent(parser));
    if (parser->builder.formula->length > MAX_INSTRUCTIONS)
        parser_throw_invalid(parser, "a formula has at most %d steps", MAX_INSTRUCTIONS);
    return value;
}

static int parse_factor(Parser *parser) {
    bool negative = scanner_take_minus(&parser->in);
    int value = parse_power(parser);
    if (value == UNASSIGNED) parser_throw_expected(parser, "a name, a number or `(`");
    return negative ? build_negation(&parser->builder, value) : value;
}

/* Adjacent factors are multiplied too. */
static int parse_product(Parser *parser) {
    for (int value = parse_factor(parser);;) {
        int factor = scanner_take_times(&parser->in) ? parse_factor(parser)
                     : scanner_take(&parser->in, "/")
                         ? build_inverse(&parser->builder, parse_factor(parser))
                         : parse_power(parser);
        if (factor == UNASSIGNED) return value;
        value = build_product(&parser->builder, value, factor);
    }
}

int parse_sum(Parser *parser) {
    for (int value = parse_product(parser);;) {
        bool subtract = scanner_take_minus(&parser->in);
        if (!subtract && !scanner_take(&parser->in, "+")) return value;
        value = build_sum(&parser->builder, value, parse_product(parser), subtract);
    }
}
