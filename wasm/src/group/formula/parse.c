/* The lines of a formula's text: three-operand code, or ordinary expressions. */
#include <ctype.h>
#include <string.h>

#include "group/formula/parser.h"
#include "support/text.h"

static constexpr int MAX_TEXT_BYTES = 65536;
static constexpr int MAX_SOURCE_BYTES = 300;

static void parse_assignment(Parser *parser) {
    const Formula *formula = parser->builder.formula;
    Span name = take_name(&parser->in);
    if (!name.length) parser_throw_expected(parser, "a name");
    if (!scanner_take(&parser->in, "=")) parser_throw_expected(parser, "`=`");
    int first = formula->length;
    assign_variable(parser, name, parse_sum(parser));
    const Instruction *all = formula->instructions;
    for (const Instruction *step = all + first; step < all + formula->length; step++)
        if (reads_left(step) && (all[step->left].stage > step->stage ||
                                 (reads_right(step) && all[step->right].stage > step->stage)))
            parser_throw_invalid(parser,
                                 "`%.*s` is prepared, so it may use only point 2, constants and "
                                 "other prepared values",
                                 SPAN_ARGUMENTS(name));
}

/* Takes a keyword, unless it is the target of an assignment. Those with a colon are the labels on
 * the web pages of the Explicit-Formulas Database. */
static bool take_keyword(Scanner *in, const char *keyword, const char *label) {
    Scanner rest = *in;
    if (label && scanner_take(in, label)) return true;
    if (!span_equals(take_name(&rest), keyword) || scanner_take(&rest, "=")) return false;
    *in = rest;
    return true;
}

static void parse_line(Parser *parser) {
    Scanner *in = &parser->in;
    parser->builder.stage = STAGE_PER_USE;
    if (take_keyword(in, "parameter", "Cost:") || take_keyword(in, "unified", "Strongly unified") ||
        scanner_take(in, "Explicit formulas:"))
        return;
    if (take_keyword(in, "source", "Source:")) {
        scanner_at_end(in);
        parser->builder.formula->source = format_string(
            in->context, "%.*s", (int)MIN(in->end - in->at, MAX_SOURCE_BYTES), in->at);
        return;
    }
    if (take_keyword(in, "appliesto", nullptr)) {
        parse_applies_to(parser);
        return;
    }
    bool sets = take_keyword(in, "set", nullptr),
         assumes = sets || take_keyword(in, "assume", "Assumptions:");
    if (!assumes && !take_keyword(in, "compute", nullptr) && take_keyword(in, "prepare", nullptr))
        parser->builder.stage = STAGE_PER_STORED_POINT;
    while (!scanner_at_end(in)) {
        if (assumes)
            parse_assumption(parser, sets);
        else
            parse_assignment(parser);
        bool has_separator = scanner_take_any(in, "; ,");
        if (assumes)
            has_separator |=
                scanner_take_word(in, "and") || (scanner_take(in, ".") && scanner_at_end(in));
        if (!has_separator && !scanner_at_end(in))
            parser_throw_expected(parser, "an operator, `;` or the end of the line");
    }
}

static void resolve_outputs(Parser *parser) {
    Formula *formula = parser->builder.formula;
    bool lower_case = find_variable(parser, (Span){"X3", 2}) == UNASSIGNED &&
                      find_variable(parser, (Span){"Y3", 2}) == UNASSIGNED;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (i % MAX_COORDINATES >= formula->system->coordinate_count) continue;
        const char *name = format_coordinate(parser->in.context, i, 3);
        const char written[] = {lower_case ? (char)tolower(name[0]) : name[0], name[1]};
        formula->outputs[i] = find_variable(parser, (Span){written, 2});
        if (formula->outputs[i] == UNASSIGNED && i < COORDINATE_T)
            scanner_throw_invalid(&parser->in,
                                  "the formula never sets %s, which is part of its result", name);
    }
}

static void parse_text(Context *context, void *data) {
    Parser *parser = data;
    const char *at = parser->in.source.bytes, *end = at + parser->in.source.length;
    while (at < end) {
        parser->line++;
        parser->in.at = at;
        parser->in.end = at + strcspn(at, "#\r\n");
        at += strcspn(at, "\r\n");
        if (at < end && !*at)
            parser_throw_invalid(parser, "this is not plain text; save it as UTF-8");
        at += at[0] == '\r' && at[1] == '\n' ? 2 : at < end;
        parse_line(parser);
    }
    parser->line++;
    resolve_outputs(parser);
    formula_update_counts(context, parser->builder.formula);
}

Formula *formula_try_parse(Context *context, const System *system, SourceText source,
                           ParseFailure *failure) {
    assert(!source.bytes[source.length]);
    if (source.length > MAX_TEXT_BYTES)
        throw_limit_exceeded_at(context, source.location, "a formula has at most %d bytes",
                                MAX_TEXT_BYTES);
    Parser parser = {{context, formula_create(context, system)}, scanner_open(context, source, 0)};
    parser.builder.formula->text = source.bytes;
    if (try_call(context, &failure->error, parse_text, &parser)) return parser.builder.formula;
    if (failure->error.code != ERROR_INVALID_ARGUMENT) throw_error(context, &failure->error);
    failure->line = parser.line;
    return nullptr;
}

Formula *formula_parse(Context *context, const System *system, SourceText source) {
    ParseFailure failure;
    Formula *formula = formula_try_parse(context, system, source, &failure);
    if (!formula) throw_error(context, &failure.error);
    return formula;
}
