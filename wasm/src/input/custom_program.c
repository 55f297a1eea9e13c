#include "input/custom_program.h"

#include <ctype.h>
#include <string.h>

#include "cost/lowering.h"
#include "input/chain_draft.h"
#include "input/numeral.h"
#include "input/program_result.h"
#include "support/budget.h"

constexpr int NAME_BUCKET_COUNT = 1024;
constexpr int MAX_NESTING = 512;

typedef struct Variable {
    const char *name;
    size_t length;
    Operand point;
    const struct Variable *next;
} Variable;

typedef struct {
    Scanner *in;
    Program program;
    const Variable *variables[NAME_BUCKET_COUNT];
} Reader;

static bool is_at_name(Scanner *in) {
    return isalpha((unsigned char)scanner_peek(in)) || scanner_peek(in) == '_';
}

static bool has_character(const Scanner *in, char character) {
    return memchr(in->at, character, (size_t)(in->end - in->at));
}

bool is_custom_program(Scanner in) {
    if (has_character(&in, '<') || has_character(&in, '#') || scanner_take_word(&in, "return"))
        return true;
    /* One equation that starts with the scalar's name is a chain: k = 2^5 - 1. */
    bool names_scalar =
        scanner_take_word(&in, "k") || scanner_take_word(&in, "n") || scanner_take_word(&in, "kP");
    if (!names_scalar && !is_at_name(&in)) return false;
    if (!names_scalar) in.at = scanner_find_word_end(&in);
    if (!scanner_take(&in, "=")) return false;
    if (!names_scalar) return true;
    while (in.at < in.end && !strchr("\n;", *in.at)) in.at++;
    return has_character(&in, '=');
}

static Variable read_name(Scanner *in) {
    if (!is_at_name(in)) scanner_throw_expected(in, "a name");
    Variable variable = {in->at, (size_t)(scanner_find_word_end(in) - in->at)};
    in->at += variable.length;
    return variable;
}

static const Variable **find_bucket(Reader *reader, const Variable *variable) {
    unsigned hash = 0;
    for (size_t i = 0; i < variable->length; i++)
        hash = hash * 31 + (unsigned char)variable->name[i];
    return &reader->variables[hash % NAME_BUCKET_COUNT];
}

static void assign_variable(Reader *reader, Variable variable, Operand point) {
    const Variable **bucket = find_bucket(reader, &variable);
    Variable *entry = ALLOCATE(reader->in->context, Variable, 1);
    *entry = (Variable){variable.name, variable.length, point, *bucket};
    *bucket = entry;
}

static Operand read_variable(Reader *reader) {
    Variable name = read_name(reader->in);
    for (const Variable *entry = *find_bucket(reader, &name); entry; entry = entry->next) {
        budget_charge(reader->in->context, 5);
        if (entry->length == name.length && !memcmp(entry->name, name.name, name.length))
            return entry->point;
    }
    reader->in->at = name.name;
    scanner_throw_expected(reader->in, "P or a name that an earlier line sets");
}

static Operand add_step(Reader *reader, Operation operation, Operand left, Operand right) {
    if (reader->program.length == MAX_CUSTOM_STEPS)
        scanner_throw_invalid(reader->in, "a program may have %d steps at most", MAX_CUSTOM_STEPS);
    return program_add(reader->in->context, &reader->program, operation, left, right, -1);
}

/* Appends the steps that multiply `point` by factor^exponent. */
static Operand multiply_point(Reader *reader, Operand point, int64_t factor, int64_t exponent) {
    int64_t rest = factor;
    for (int b = 0; b < MAX_BASES; b++)
        for (; rest && rest % PRIME_BASES[b] == 0; rest /= PRIME_BASES[b])
            for (int64_t i = 0; i < exponent; i++)
                point = add_step(reader, get_multiplication((Base){PRIME_BASES[b]}, FORM_PLAIN),
                                 point, NO_OPERAND);
    if (rest != 1)
        scanner_throw_invalid(reader->in,
                              "no operation multiplies by %lld: the bases are 2, 3, 5, 7 and 11",
                              (long long)factor);
    return point;
}

static Operand read_sum(Reader *reader);

/* Reads a name, a sum in brackets, or [i] for the value after i steps. */
static Operand read_operand(Reader *reader) {
    Scanner *in = reader->in;
    Operand point;
    if (scanner_take(in, "(")) {
        point = read_sum(reader);
        if (!scanner_take(in, ")")) scanner_throw_expected(in, "a closing bracket");
    } else if (scanner_take(in, "[")) {
        int64_t index = numeral_read_small(in);
        if (index > reader->program.length)
            scanner_throw_invalid(in, "[%lld] is a later step", (long long)index);
        point = (Operand){index ? FIRST_STEP_VALUE - 1 + (int)index : VALUE_P};
        if (!scanner_take(in, "]")) scanner_throw_expected(in, "a closing bracket");
    } else {
        point = read_variable(reader);
    }
    return point;
}

static bool is_at_factor(Scanner in) {
    if (scanner_take_word(&in, "add") || scanner_take_word(&in, "shl")) return false;
    return is_at_name(&in) || scanner_take_any(&in, "( [") ||
           isdigit((unsigned char)scanner_peek(&in));
}

/* Reads factor^exponent * ... operand. Numbers with no operand multiply P, so 1 is P. */
static Operand read_product(Reader *reader) {
    Scanner *in = reader->in;
    if (++in->depth > MAX_NESTING)
        scanner_throw_invalid(in, "brackets and factors may nest %d deep at most", MAX_NESTING);
    Scanner ahead = *in;
    Operand point;
    if (isdigit((unsigned char)scanner_peek(in))) {
        int64_t factor = numeral_read_small(in);
        int64_t exponent = scanner_take_any(in, "^ **") ? numeral_read_small(in) : 1;
        point =
            scanner_take_times(in) || is_at_factor(*in) ? read_product(reader) : (Operand){VALUE_P};
        point = multiply_point(reader, point, factor, exponent);
    } else if (scanner_take_word(&ahead, "dbl") && is_at_factor(ahead)) {
        *in = ahead;
        point = multiply_point(reader, read_product(reader), 2, 1);
    } else {
        point = read_operand(reader);
    }
    in->depth--;
    return point;
}

static Operand read_multiple(Reader *reader) {
    Scanner *in = reader->in;
    budget_charge(in->context, 200);
    Operand point = read_product(reader);
    while (scanner_take_times(in)) point = multiply_point(reader, point, numeral_read_small(in), 1);
    while (scanner_take(in, "<<") || scanner_take_word(in, "shl"))
        point = multiply_point(reader, point, 2, numeral_read_small(in));
    return point;
}

static Operand read_sum(Reader *reader) {
    Scanner *in = reader->in;
    bool minus = scanner_take_minus(in);
    Operand sum = operand_negate_if(read_multiple(reader), minus);
    for (;;) {
        minus = scanner_take_minus(in);
        if (!minus && !scanner_take(in, "+") && !scanner_take_word(in, "add")) break;
        Operand addend = operand_negate_if(read_multiple(reader), minus);
        if (sum.value == addend.value && sum.negated == addend.negated)
            sum = multiply_point(reader, sum, 2, 1);
        else if (sum.value < FIRST_STEP_VALUE && addend.value >= FIRST_STEP_VALUE)
            sum = add_step(reader, OP_ADD, addend, sum);
        else
            sum = add_step(reader, OP_ADD, sum, addend);
    }
    return sum;
}

/* Reads `name = sum`, `return sum` or a sum alone. */
static void read_statement(Reader *reader) {
    Scanner *in = reader->in;
    Variable variable = {};
    if (scanner_take_word(in, "return")) {
        scanner_take(in, "=");
    } else if (has_character(in, '=')) {
        variable = read_name(in);
        if (!scanner_take(in, "=")) scanner_throw_expected(in, "`=`");
    }
    reader->program.result = read_sum(reader);
    if (!scanner_at_end(in)) scanner_throw_expected(in, "+, - or the end of the line");
    if (variable.length) assign_variable(reader, variable, reader->program.result);
}

static const char *find_any(const char *at, const char *end, const char *characters) {
    while (at < end && !strchr(characters, *at)) at++;
    return at;
}

void custom_program_read(Scanner *in, Result *result) {
    Context *context = in->context;
    Reader *reader = ALLOCATE_ZEROED(context, Reader, 1);
    reader->in = in;
    for (int s = 0; s < result->scalars->count; s++) {
        assign_variable(reader, (Variable){&"PQ"[s], 1}, (Operand){VALUE_P + s});
        assign_variable(reader, (Variable){&"pq"[s], 1}, (Operand){VALUE_P + s});
    }
    for (const char *end = in->end; in->at < end;) {
        in->end = find_any(in->at, end, "\r\n;#");
        if (!scanner_at_end(in)) read_statement(reader);
        if (in->at < end) in->at = *in->at == '#' ? find_any(in->at, end, "\r\n") : in->at + 1;
    }
    program_price(context, result, program_lower(context, result->config, &reader->program), false,
                  in->source.location);
}
