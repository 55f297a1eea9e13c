/* What a formula assumes. An assumption is an equation, which is solved for one of its names. */
#include <ctype.h>
#include <string.h>

#include "group/formula/parser.h"
#include "support/arena.h"

static constexpr int MAX_SIDES = 4;

/* The first entry that matches a name and a system applies. */
static const struct {
    const CurveShape *shape;
    const char *name, *left, *right;
    bool needs_free_c;
} predefined_constants[] = {
    {&weierstrass_shape, "half", "half", "1/2"}, {&weierstrass_shape, "b3", "b3", "3*b"},
    {&weierstrass_shape, "i", "i^2", "-1"},      {&edwards_shape, "half", "half", "1/2"},
    {&edwards_shape, "c2", "c2", "2*c"},         {&edwards_shape, "cc2", "cc2", "2*c*c"},
    {&edwards_shape, "cc4", "cc4", "4*c*c"},     {&edwards_shape, "ccd", "ccd", "c*c*d"},
    {&edwards_shape, "ccd2", "ccd2", "2*c*c*d"}, {&edwards_shape, "d2", "d2", "2*d"},
    {&edwards_shape, "k", "k", "1/c", true},     {&edwards_shape, "k", "k", "2*d"},
    {&edwards_shape, "i", "i^2", "-1"},          {&binary_shape, "sqrta6", "sqrta6^2", "a6"}};

typedef struct {
    Span left, right, unknown;
} Equation;

/* A set of the powers of the unknown that a polynomial may have. */
enum { POWER_0 = 1, POWER_1 = 2, POWER_2 = 4, POWER_OTHER = 8 };

static Scanner open_span(const Parser *parser, Span span) {
    Scanner in = parser->in;
    in.at = span.at;
    in.end = span.at + span.length;
    return in;
}

/* Parses all of `side`, with `value` in place of `unknown`. */
static int evaluate_side(const Parser *parser, Span side, Span unknown, int value) {
    Parser inner = *parser;
    inner.in = open_span(parser, side);
    inner.unknown = (Variable){unknown, value};
    int result = parse_sum(&inner);
    if (!scanner_at_end(&inner.in)) parser_throw_expected(&inner, "an operator or `=`");
    return result;
}

/* Returns left - right at an integer value of the unknown. */
static int evaluate_difference(Parser *parser, const Equation *equation, int integer) {
    int value = build_literal(&parser->builder, integer);
    int left = evaluate_side(parser, equation->left, equation->unknown, value);
    return build_sum(&parser->builder, left,
                     evaluate_side(parser, equation->right, equation->unknown, value), true);
}

static int multiply_power_sets(int a, int b) {
    int product = 0;
    for (int power = POWER_0; power <= POWER_OTHER; power *= 2)
        if (a & power) product |= b * power;
    return product % POWER_OTHER | (product >= POWER_OTHER ? POWER_OTHER : 0);
}

/* Returns the powers of `unknown` in `side`, and leaves the formula unchanged. Sets *is_unknown if
 * `side` is just the unknown. */
static int find_powers(Parser *parser, Span side, Span unknown, bool *is_unknown) {
    Formula *formula = parser->builder.formula;
    int symbol = build_constant(&parser->builder, CONSTANT_A); /* any value that is not folded */
    int value = evaluate_side(parser, side, unknown, symbol);
    ArenaCheckpoint checkpoint = arena_save(parser->in.context);
    uint8_t *powers = ALLOCATE(parser->in.context, uint8_t, formula->length);
    memset(powers, POWER_0, (size_t)formula->length);
    powers[symbol] = POWER_1;
    for (int i = symbol + 1; i <= value; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (!reads_left(instruction)) continue;
        int left = powers[instruction->left],
            right = reads_right(instruction) ? powers[instruction->right] : left;
        Opcode opcode = instruction->opcode;
        powers[i] = opcode == OPCODE_MULTIPLY || opcode == OPCODE_SQUARE
                        ? multiply_power_sets(left, right)
                    : opcode == OPCODE_INVERT && left != POWER_0 ? POWER_OTHER
                                                                 : left | right;
    }
    int result = powers[value];
    arena_restore(parser->in.context, checkpoint);
    formula->length = symbol;
    *is_unknown = value == symbol;
    return result;
}

/* Solves an equation that is linear in the unknown or in its square. Returns UNASSIGNED if every
 * value satisfies it. */
static int solve_equation(Parser *parser, const Equation *equation) {
    Builder *builder = &parser->builder;
    bool left_is_unknown, right_is_unknown;
    int left = find_powers(parser, equation->left, equation->unknown, &left_is_unknown);
    int right = find_powers(parser, equation->right, equation->unknown, &right_is_unknown);
    if (left_is_unknown && right == POWER_0)
        return evaluate_side(parser, equation->right, (Span){}, UNASSIGNED);
    if (right_is_unknown && left == POWER_0)
        return evaluate_side(parser, equation->left, (Span){}, UNASSIGNED);
    int power = (left | right) & ~POWER_0;
    if (power != POWER_1 && power != POWER_2)
        parser_throw_invalid(parser, "the assumption must be linear in `%.*s` or in its square",
                             SPAN_ARGUMENTS(equation->unknown));

    int numerator = evaluate_difference(parser, equation, 0), dividend, divisor;
    int denominator = build_sum(builder, numerator, evaluate_difference(parser, equation, 1), true);
    bool are_literals = is_literal(builder->formula, numerator, &dividend) &&
                        is_literal(builder->formula, denominator, &divisor);
    if (are_literals && !divisor && !dividend) return UNASSIGNED;
    if (are_literals && !divisor) parser_throw_invalid(parser, "the assumption never holds");
    int value = are_literals && dividend % divisor == 0
                    ? build_literal(builder, dividend / divisor)
                    : build_product(builder, numerator, build_inverse(builder, denominator));
    return power == POWER_2 ? build_square_root(builder, value) : value;
}

/* Returns an index of predefined_constants, or -1. */
static int find_predefined_constant(const System *system, Span name) {
    for (int i = 0; i < COUNT_OF(predefined_constants); i++)
        if (predefined_constants[i].shape == system->shape &&
            span_equals(name, predefined_constants[i].name) &&
            !(predefined_constants[i].needs_free_c && system->family.fixed[CONSTANT_C]))
            return i;
    return -1;
}

int build_predefined_constant(Parser *parser, Span name) {
    int index = find_predefined_constant(parser->builder.formula->system, name);
    if (index < 0) return UNASSIGNED;
    const char *left = predefined_constants[index].left, *right = predefined_constants[index].right;
    Parser inner = {parser->builder, parser->in, parser->line};
    inner.in.depth = 0;
    return solve_equation(
        &inner, &(Equation){{left, (int)strlen(left)}, {right, (int)strlen(right)}, name});
}

/* Returns how likely an equation is to be about `name`; the greatest is its unknown. */
static int rank_name(const Parser *parser, Span name, bool is_whole_left_side) {
    const System *system = parser->builder.formula->system;
    if (find_input(system, name) != UNASSIGNED) return 3;
    if (find_constant(system, name) < CONSTANT_COUNT) return 2;
    if (find_variable(parser, name) != UNASSIGNED) return is_whole_left_side ? 4 : 1;
    return find_predefined_constant(system, name) >= 0 ? 4 : 5;
}

static Span select_unknown(const Parser *parser, Span left, Span right) {
    Span unknown = {};
    int best_rank = 0;
    for (int side = 0; side < 2; side++) {
        Scanner in = open_span(parser, side ? right : left);
        for (bool is_first = !side; !scanner_at_end(&in); is_first = false) {
            Span name = take_name(&in);
            if (!name.length) in.at++;
            int rank = name.length ? rank_name(parser, name, is_first && scanner_at_end(&in)) : 0;
            if (rank > best_rank) best_rank = rank, unknown = name;
        }
    }
    return unknown;
}

static void fix_constant(Parser *parser, Constant constant, int integer) {
    Formula *formula = parser->builder.formula;
    Family *family = &formula->family;
    if (family->fixed[constant] && family->value[constant] != integer)
        parser_throw_invalid(parser, "`%s` is assumed to be both %d and %d",
                             formula->system->shape->constant_names[constant],
                             family->value[constant], integer);
    family->fixed[constant] = true;
    family->value[constant] = integer;
}

static void assume_equation(Parser *parser, Span left, Span right, bool substitute) {
    Formula *formula = parser->builder.formula;
    Span name = select_unknown(parser, left, right);
    if (!name.length) parser_throw_invalid(parser, "the assumption names no input or constant");
    int value = solve_equation(parser, &(Equation){left, right, name}), integer;
    if (value == UNASSIGNED) return;
    int input = find_input(formula->system, name);
    Constant constant = find_constant(formula->system, name);
    bool is_integer = is_literal(formula, value, &integer);
    if (input != UNASSIGNED && is_integer && integer == 1)
        formula->assumes |= 1U << input;
    else if (input % MAX_COORDINATES == COORDINATE_Z && value == (input ^ SECOND_POINT))
        formula->assumes |= SAME_Z;
    else if (constant < CONSTANT_COUNT && is_integer && (constant != CONSTANT_C || integer == 1))
        fix_constant(parser, constant, integer);
    else if (input == UNASSIGNED && constant == CONSTANT_COUNT &&
             formula->instructions[value].stage == STAGE_PER_CURVE)
        substitute = true;
    else
        parser_throw_invalid(parser, "assume an input to be 1, Z1 = Z2, an integer for a curve "
                                     "constant (1 for `c`), or an equation for a new constant");
    if (constant == CONSTANT_D && !formula->system->family.fixed[CONSTANT_C])
        fix_constant(parser, CONSTANT_C, 1);
    if (substitute) assign_variable(parser, name, value);
}

/* Takes the text up to one of = , ; . or the word `and`. */
static Span take_side(Scanner *in) {
    const char *start = in->at;
    while (!scanner_at_end(in) && !strchr("=,;.", *in->at)) {
        Scanner rest = *in;
        Span name = take_name(&rest);
        if (span_equals(name, "and")) break;
        in->at += MAX(name.length, 1);
    }
    return (Span){start, (int)(in->at - start)};
}

void parse_assumption(Parser *parser, bool substitute) {
    Span sides[MAX_SIDES];
    int side_count = 0;
    do sides[side_count++] = take_side(&parser->in);
    while (side_count < MAX_SIDES && scanner_take(&parser->in, "="));
    if (side_count == 1) parser_throw_expected(parser, "`=`");
    for (int i = 0; i < side_count - 1; i++)
        assume_equation(parser, sides[i], sides[side_count - 1], substitute);
}

/* The suffix -N stands for a = -N, and in a binary field for a2 = N. */
void parse_applies_to(Parser *parser) {
    const System *system = parser->builder.formula->system;
    Scanner *in = &parser->in;
    if (scanner_at_end(in)) parser_throw_expected(parser, "a coordinate system");
    Span name = {in->at, 0};
    while (in->at < in->end && !space_length(in->at, in->end)) in->at++, name.length++;
    if (name.length > 2 && in->at[-2] == '-' && isdigit((unsigned char)in->at[-1])) {
        int digit = in->at[-1] - '0';
        fix_constant(parser, CONSTANT_A, system->shape == &binary_shape ? digit : -digit);
        name.length -= 2;
    }
    if (!span_equals(name, system->efd_name) && !span_equals(name, system->id))
        parser_throw_invalid(parser, "the formula applies to `%.*s` coordinates, not to `%s`",
                             SPAN_ARGUMENTS(name), system->id);
    if (!scanner_at_end(in)) parser_throw_expected(parser, "the end of the line");
}
