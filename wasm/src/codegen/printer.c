#include "codegen/printer.h"

#include <string.h>

#include "codegen/header.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/text.h"

static constexpr int COMMENT_WIDTH = 92;
static constexpr int DECLARATIONS_PER_LINE = 12;
static constexpr int MIN_LOOP_CALLS = 3;

/* What every style of a language shares. The patterns are those of a Convention. */
typedef struct {
    const char *comment, *indent, *opening, *closing;
    const char *loop; /* $V is the counter and $A the count */
    const char *import;
    const char *unused; /* marks a parameter that is not read */
    const char *declare_constant, *declare_variable;
} Syntax;

static const Syntax syntaxes[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {"//", "    ", " {", "}", "for (int $V = 0; $V < $A; $V++)", "#include \"$N\"",
                    "(void)$V;"},
    [LANGUAGE_PYTHON] = {"#", "    ", ":", nullptr, "for _ in range($A)"},
    [LANGUAGE_RUST] = {"//", "    ", " {", "}", "for _ in 0..$A", nullptr, "let _ = $V;",
                       "let $V =", "let mut $V ="},
    [LANGUAGE_GO] = {"//", "\t", " {", "}", "for range $A", "import \"$N\"", nullptr,
                     "$V :=", "$V :="}};

typedef struct {
    const char *name, *argument;
    int write_count;
    bool is_declared, is_read;
} Variable;

typedef struct {
    const Export *export;
    const Syntax *syntax;
    const Convention *convention;
    const char *const *names;
    Variable *variables;
    Text text;
    int depth;
} Printer;

/* The values of a pattern's placeholders; `type` is nullptr for that of the temporaries. */
typedef struct {
    const char *name, *type, *variable, *assignment, *receiver, *first, *rest;
} Bindings;

static void expand_pattern(const Printer *printer, Text *text, const char *pattern,
                           Bindings bindings) {
    assert(pattern);
    const char *first = bindings.first ? bindings.first : "";
    const char *rest = bindings.rest ? bindings.rest : "";
    for (const char *at; (at = strchr(pattern, '$')); pattern = at + 2) {
        text_add(text, "%.*s", (int)(at - pattern), pattern);
        switch (at[1]) {
        case 'N': text_add(text, "%s", bindings.name); break;
        case 'T':
            text_add(text, "%s", bindings.type ? bindings.type : printer->names[NAME_OF_TYPE]);
            break;
        case 'V': text_add(text, "%s", bindings.variable); break;
        case 'D': expand_pattern(printer, text, bindings.assignment, bindings); break;
        case 'R': text_add(text, "%s", bindings.receiver); break;
        case 'F': text_add(text, "%s", first); break;
        case 'B': text_add(text, "%s", rest); break;
        default:
            text_add(text, "%s%s%s%s", at[1] == 'C' && *first ? ", " : "", first, *rest ? ", " : "",
                     rest);
        }
    }
    text_add(text, "%s", pattern);
}

static const char *format_pattern(const Printer *printer, const char *pattern, Bindings bindings) {
    Text text = {printer->text.context};
    expand_pattern(printer, &text, pattern, bindings);
    return text.bytes;
}

static void write_line(Printer *printer, const char *pattern, Bindings bindings) {
    budget_charge(printer->text.context, 1500);
    for (int i = 0; i < printer->depth; i++)
        text_add(&printer->text, "%s", printer->syntax->indent);
    expand_pattern(printer, &printer->text, pattern, bindings);
    text_add(&printer->text, "\n");
}

static void open_block(Printer *printer, const char *statement) {
    write_line(printer, "$N$V", (Bindings){statement, .variable = printer->syntax->opening});
    printer->depth++;
}

static void close_block(Printer *printer) {
    printer->depth--;
    if (printer->syntax->closing) write_line(printer, printer->syntax->closing, (Bindings){});
}

/* Breaks lines at spaces; an indented line stays whole. */
static void write_comment(Printer *printer, const char *prose) {
    while (*prose) {
        int length = (int)strcspn(prose, "\n");
        if (length > COMMENT_WIDTH && *prose != ' ') {
            for (length = COMMENT_WIDTH; length && prose[length] != ' ';) length--;
            if (!length) length = (int)strcspn(prose, " \n");
        }
        text_add(&printer->text, "%s%s%.*s\n", printer->syntax->comment, length ? " " : "", length,
                 prose);
        prose += length + (prose[length] != 0);
    }
}

/* The parameters from `first_affine` on have the affine type, if there is one. */
static const char *format_signature(const Printer *printer, int name, const Variable *parameters,
                                    int count, int first_affine) {
    const char *texts[2] = {};
    for (int i = 0; i < count; i++)
        texts[i] = format_pattern(
            printer, printer->convention->parameter,
            (Bindings){.type = i >= first_affine ? printer->names[NAME_OF_AFFINE_TYPE] : nullptr,
                       .variable = parameters[i].name});
    return format_pattern(printer, printer->convention->signature,
                          (Bindings){printer->names[name], .first = texts[0], .rest = texts[1]});
}

static Variable create_variable(const Printer *printer, const char *name, bool is_input) {
    const Convention *convention = printer->convention;
    return (Variable){name,
                      format_pattern(printer, is_input ? convention->input : convention->temporary,
                                     (Bindings){.variable = name}),
                      .is_declared = convention->declaration};
}

static bool is_update(const Convention *convention, PointFunction function) {
    return convention->update && function >= convention->first_update;
}

static const char *get_call_pattern(const Convention *convention, PointFunction function) {
    if (function == FUNCTION_IDENTITY && convention->constant) return convention->constant;
    if (function == FUNCTION_TO_PROJECTIVE && convention->conversion) return convention->conversion;
    return is_update(convention, function) ? convention->update : convention->call;
}

static Bindings bind_call(const Printer *printer, const Line *line, const Variable *variables) {
    const Variable *target = &variables[line->target], *first = &variables[line->operands[0]];
    const char *declaration = target->write_count > 1 ? printer->syntax->declare_variable
                                                      : printer->syntax->declare_constant;
    int arity = function_get_arity(line->function);
    return (Bindings){printer->names[line->function],
                      .variable = target->name,
                      .assignment = declaration && !target->is_declared ? declaration : "$V =",
                      .receiver = first->name,
                      .first = arity > 0 ? first->argument : nullptr,
                      .rest = arity > 1 ? variables[line->operands[1]].argument : nullptr};
}

/* Returns a function's signature, or a call of a method. */
static const char *format_requirement(const Printer *printer, PointFunction function) {
    Variable variables[] = {create_variable(printer, "a", false),
                            create_variable(printer, "b", false),
                            {"result", .is_declared = true}};
    int arity = function_get_arity(function);
    if (!target_calls_methods(&printer->export->config->target)) {
        bool reads_input = function == FUNCTION_TO_PROJECTIVE || function == FUNCTION_ADD_MIXED;
        return format_signature(printer, function, variables, arity, arity - reads_input);
    }
    Line line = {function, is_update(printer->convention, function) ? 0 : 2, {0, 1}};
    return format_pattern(printer, get_call_pattern(printer->convention, function),
                          bind_call(printer, &line, variables));
}

static void write_requirements(Printer *printer) {
    const Export *export = printer->export;
    Text text = {printer->text.context};
    const char *type = printer->names[NAME_OF_TYPE];
    if (export->config->target.names) {
        if (export->listing.length) text_add(&text, "\nCalls these methods of %s:\n", type);
    } else if (export->listing.length) {
        text_add(&text, "\nSupply the type %s and these %s:\n", type,
                 printer->convention->contract);
    } else {
        text_add(&text, "\nSupply the type %s.\n", type);
    }
    for (PointFunction function = 0; function < FUNCTION_COUNT; function++)
        if (export->call_counts[function])
            text_add(&text, "  %s  gives %s\n", format_requirement(printer, function),
                     header_describe_function(text.context, export, function));
    write_comment(printer, text_of(&text));
}

static void write_preamble(Printer *printer) {
    const char *package = printer->names[NAME_OF_PACKAGE], *import = printer->names[NAME_OF_IMPORT];
    if (package) write_line(printer, "\npackage $N", (Bindings){package});
    if (import) {
        text_add(&printer->text, "\n");
        write_line(printer, printer->syntax->import, (Bindings){import});
    }
    if (package || import) text_add(&printer->text, "\n");
}

static void create_variables(Printer *printer) {
    Context *context = printer->text.context;
    const Listing *listing = &printer->export->listing;
    int count = FIRST_TEMPORARY + listing->temporary_count;
    Variable *variables = printer->variables = ALLOCATE(context, Variable, count);
    for (int i = 0; i < count; i++)
        variables[i] = create_variable(
            printer, format_variable(context, printer->export->config->target.group, i),
            i < FIRST_TEMPORARY);
    variables[listing->result].is_read = true;
    for (const Line *line = listing->lines; line < listing->lines + listing->length; line++) {
        variables[line->target].write_count += 1 + is_update(printer->convention, line->function);
        for (int i = 0; i < function_get_arity(line->function); i++)
            variables[line->operands[i]].is_read = true;
    }
}

static void write_declarations(Printer *printer) {
    const Variable *temporaries = printer->variables + FIRST_TEMPORARY;
    int count = printer->convention->declaration ? printer->export->listing.temporary_count : 0;
    for (int start = 0; start < count; start += DECLARATIONS_PER_LINE) {
        Text list = {printer->text.context};
        for (int i = start; i < MIN(count, start + DECLARATIONS_PER_LINE); i++)
            text_add(&list, "%s%s", i > start ? ", " : "", temporaries[i].name);
        write_line(printer, printer->convention->declaration, (Bindings){.first = list.bytes});
    }
    for (int i = 0; printer->syntax->unused && i < printer->export->result->scalars->count; i++)
        if (!printer->variables[i].is_read)
            write_line(printer, printer->syntax->unused,
                       (Bindings){.variable = printer->variables[i].name});
}

/* Makes the first operand of an update its target, and returns `line` as it then stands. */
static Line write_copy(Printer *printer, Line line) {
    if (!is_update(printer->convention, line.function) || line.target == line.operands[0])
        return line;
    write_line(printer, printer->convention->copy, bind_call(printer, &line, printer->variables));
    printer->variables[line.target].is_declared = true;
    line.operands[0] = line.target;
    return line;
}

static void write_call(Printer *printer, const Line *line) {
    write_line(printer, get_call_pattern(printer->convention, line->function),
               bind_call(printer, line, printer->variables));
    printer->variables[line->target].is_declared = true;
}

static bool line_equals(const Line *a, const Line *b) {
    return a->function == b->function && a->target == b->target &&
           a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1];
}

/* Returns "i", or an unused temporary's name if that would hide one of the user's names. */
static const char *get_loop_counter(const Printer *printer) {
    for (int i = 0; i < NAME_COUNT; i++)
        if (printer->names[i] && !strcmp(printer->names[i], "i"))
            return format_variable(printer->text.context, GROUP_CURVE,
                                   FIRST_TEMPORARY + printer->export->listing.temporary_count);
    return "i";
}

/* Writes the first of `count` lines, or the run that it starts as a loop, and returns the number of
 * lines written. Where no call may overwrite its operand, a run alternates between two lines. */
static int write_run(Printer *printer, const Line *lines, int count) {
    int period = printer->convention->separate_target ? 2 : 1, length = period;
    Line body[2] = {write_copy(printer, lines[0]), lines[count > 1]};
    while (length < count && line_equals(&lines[length], &body[length % period])) length++;
    length -= length % period;
    if (length < MIN_LOOP_CALLS || !printer->variables[lines->target].is_declared) {
        write_call(printer, body);
        return 1;
    }
    Bindings loop = {.variable = get_loop_counter(printer),
                     .first = format_string(printer->text.context, "%d", length / period)};
    open_block(printer, format_pattern(printer, printer->syntax->loop, loop));
    for (int i = 0; i < period; i++) write_call(printer, &body[i]);
    close_block(printer);
    return length;
}

const char *print_source(Context *context, const Export *export) {
    const Target *target = &export->config->target;
    const Listing *listing = &export->listing;
    Printer printer = {export, &syntaxes[target->language], target->convention,
                       export->config->names.of, .text = {context}};
    create_variables(&printer);
    write_comment(&printer, header_format(context, export));
    write_requirements(&printer);
    write_preamble(&printer);
    open_block(&printer, format_signature(&printer, NAME_OF_FUNCTION, printer.variables,
                                          export->result->scalars->count, 0));
    write_declarations(&printer);
    for (int i = 0; i < listing->length;)
        i += write_run(&printer, &listing->lines[i], listing->length - i);
    write_line(&printer,
               listing->result < FIRST_TEMPORARY ? target->convention->return_input
                                                 : target->convention->return_temporary,
               (Bindings){.variable = printer.variables[listing->result].name});
    close_block(&printer);
    return printer.text.bytes;
}
