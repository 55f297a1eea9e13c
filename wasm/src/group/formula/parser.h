/* The state and the parts of the formula parser. Only the parse*.c files include this. */
#ifndef GROUP_FORMULA_PARSER_H
#define GROUP_FORMULA_PARSER_H

#include "group/formula/builder.h"
#include "support/scanner.h"

/* A part of the text. */
typedef struct {
    const char *at;
    int length;
} Span;

typedef struct {
    Span name;
    int value;
} Variable;

typedef struct {
    Builder builder;
    Scanner in; /* over the rest of the line */
    int line;
    Variable *variables;
    int variable_count, variable_capacity;
    Variable unknown; /* of the equation being solved; it hides any other meaning of its name */
} Parser;

#define parser_throw_invalid(parser, format, ...)                                                  \
    scanner_throw_invalid(&(parser)->in, "line %d: " format,                                       \
                          (parser)->line __VA_OPT__(, ) __VA_ARGS__)
/* The arguments for "%.*s". */
#define SPAN_ARGUMENTS(span) MIN((span).length, 40), (span).at

/* parse_expression.c */
[[noreturn]] void parser_throw_expected(Parser *parser, const char *expected);
/* `text` may be nullptr. */
bool span_equals(Span span, const char *text);
/* Returns an empty span if no name is at the cursor. */
Span take_name(Scanner *in);
/* Each returns UNASSIGNED, or CONSTANT_COUNT, if `name` is no such thing. */
int find_variable(const Parser *parser, Span name);
int find_input(const System *system, Span name);
Constant find_constant(const System *system, Span name);
void assign_variable(Parser *parser, Span name, int value);
/* Appends the instructions of the expression at the cursor, and returns its value. */
int parse_sum(Parser *parser);

/* parse_assumption.c */
/* Returns the value of a constant that the Explicit-Formulas Database's code reads without defining
 * it, or UNASSIGNED. */
int build_predefined_constant(Parser *parser, Span name);
/* Parses one equation, or a chain such as Z1 = Z2 = 1. With `substitute`, later lines see the
 * assumed value, so that products by 1 drop out. */
void parse_assumption(Parser *parser, bool substitute);
/* Parses the system that an `appliesto` line names, such as projective-3. */
void parse_applies_to(Parser *parser);

#endif
