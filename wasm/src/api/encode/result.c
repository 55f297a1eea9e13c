#include "api/encode/result.h"

#include "api/encode/chain.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "input/chain_rules.h"
#include "ir/multiples.h"
#include "methods/koblitz/ring.h"
#include "support/arena.h"
#include "support/budget.h"

enum { SHOWN_BITS = 600 }; /* a longer scalar's running values would inflate the response */

void scalars_encode(JsonWriter *out, const Scalars *scalars) {
    json_begin_array(out, "scalars");
    for (int s = 0; s < scalars->count; s++)
        json_write_string(out, nullptr, integer_decimal(out->context, &scalars->value[s]));
    json_end_array(out);
}

static void encode_class(JsonWriter *out, const Result *result) {
    static const char *const evaluations[] = {"horner", "interleaved", "right-to-left", "ladder",
                                              "none"};
    const ChainClass *class = &result->class;
    bases_encode(out, "bases", &class->bases);
    json_write_integers(out, "digits", class->digits.value, class->digits.count);
    if (class->digits.element) {
        json_begin_array(out, "elements");
        for (int i = 0; i < class->digits.count; i++)
            json_write_integers(out, nullptr, class->digits.element[i], 2);
        json_end_array(out);
    }
    json_write_string(out, "evaluation",
                      result->is_program ? "program" : evaluations[class->evaluation]);
    if (class->evaluation == EVALUATION_LADDER && class->scalar_count == 2) {
        static const char *const pairings[] = {
            [PAIRING_JOINT] = "joint", "interleaved", "separate"};
        json_write_string(out, "pairing", pairings[result_get_rules(result).pairing]);
    }
    json_write_string(out, "class",
                      result->is_program ? "a straight-line program"
                                         : class_describe(out->context, class));
    json_write_boolean(out, "optimal", result->recoder && result->recoder->exact);
}

static const char *get_part_name(bool table) { return table ? "table" : "chain"; }

static void encode_price(JsonWriter *out, const Result *result) {
    const Model *model = result->config->model;
    const Program *program = &result->priced.program;
    int counts[2][OPERATION_COUNT] = {{0}};
    for (int i = 0; i < program->length; i++)
        counts[i < program->table_length][program->steps[i].operation]++;
    FieldCount field = {0};
    json_begin_object(out, "operations");
    for (Operation op = 0; op < OP_GIVEN; op++) {
        int count = counts[0][op] + counts[1][op];
        if (count) json_write_integer(out, operation_get_id(op), count);
        if (count) field_count_add(&field, &model->field[op], count);
    }
    json_end_object(out);
    field_count_encode(out, "field", &field);
    json_begin_object(out, "cost");
    price_encode(out, "total", result->config->model, result->priced.total);
    price_encode(out, "table", result->config->model, result->priced.table_price);
    json_end_object(out);
    json_begin_array(out, "breakdown");
    for (int table = 0; table < 2; table++)
        for (Operation op = 0; op < OP_GIVEN; op++) {
            if (!counts[table][op]) continue;
            json_begin_object(out, nullptr);
            json_write_string(out, "operation", operation_get_id(op));
            json_write_string(out, "part", get_part_name(table));
            json_write_integer(out, "count", counts[table][op]);
            price_encode(out, "each", result->config->model, model->price[op]);
            price_encode(out, "cost", result->config->model, counts[table][op] * model->price[op]);
            field_count_encode(out, "field", &model->field[op]);
            json_end_object(out);
        }
    json_end_array(out);
}

static void encode_operands(JsonWriter *out, const Step *step) {
    json_write_index(out, "left", step->left.value);
    if (step->right.value != NO_VALUE) json_write_index(out, "right", step->right.value);
    json_begin_array(out, "negate");
    json_write_boolean(out, nullptr, step->left.negated);
    json_write_boolean(out, nullptr, step->right.negated);
    json_end_array(out);
}

static void encode_step(JsonWriter *out, const Result *result, const Multiple *multiples,
                        int index) {
    const Program *program = &result->priced.program;
    const Step *step = &program->steps[index];
    json_write_string(out, "operation", operation_get_id(step->operation));
    json_write_string(out, "part", get_part_name(index < program->table_length));
    json_write_index(out, "term", step->term);
    encode_operands(out, step);
    if (step->operation == OP_GIVEN)
        json_write_integers(out, "digits", (int[]){step->digit[0], step->digit[1]},
                            result->class.scalar_count);
    if (!multiples || (step->left.value == NO_VALUE && step->operation != OP_GIVEN)) return;
    json_begin_array(out, "values");
    for (int s = 0; s < result->class.scalar_count; s++)
        json_write_string(
            out, nullptr,
            integer_decimal(out->context, multiples[FIRST_STEP_VALUE + index].of[s][0]));
    json_end_array(out);
}

static const Multiple *compute_multiples(Context *context, const Result *result) {
    bool shown = bases_are_integers(&result->class.bases);
    for (int s = 0; s < result->scalars->count; s++)
        shown &= integer_bits(&result->scalars->value[s]) <= SHOWN_BITS;
    return shown ? program_evaluate(context, &result->priced.program, (QuadraticRing){},
                                    result->class.digits)
                 : nullptr;
}

static void encode_steps(JsonWriter *out, const char *key, const Result *result, int count) {
    const Program *program = &result->priced.program;
    ArenaCheckpoint checkpoint = arena_save(out->context);
    Result part = *result;
    part.priced.program.length = count;
    const Multiple *multiples = compute_multiples(out->context, &part);
    Price spent = 0;
    budget_charge(out->context, 500.0 * count);
    json_begin_array(out, key);
    for (int i = 0; i < count; i++) {
        json_begin_object(out, nullptr);
        encode_step(out, result, multiples, i);
        spent += result->config->model->price[program->steps[i].operation];
        price_encode(out, "cost", result->config->model, spent);
        json_end_object(out);
    }
    json_end_array(out);
    arena_restore(out->context, checkpoint);
}

static void encode_table(JsonWriter *out, const Result *result) {
    static const char *const modes[] = {"none", "projective", "affine", "free", "flat"};
    const Table *table = result->priced.table;
    int points = result_count_stored_points(out->context, result);
    json_begin_object(out, "table");
    json_write_string(out, "mode", modes[!points ? 0 : table ? table->mode : TABLE_PROJECTIVE]);
    json_write_integer(out, "points", points);
    if (points && table && table->mode < TABLE_FREE) {
        json_write_boolean(out, "cheapest", result->table_is_cheapest);
        encode_steps(out, "plan", result, result->priced.program.table_length);
    }
    json_end_object(out);
}

/* Writes a program with each run of one multiplication as a single instruction. */
static void encode_program(JsonWriter *out, const Program *program) {
    ArenaCheckpoint checkpoint = arena_save(out->context);
    int value_count = FIRST_STEP_VALUE + program->length;
    int *use_counts = ALLOCATE_ZEROED(out->context, int, 1 + value_count) + 1; /* from NO_VALUE */
    for (const Step *step = program->steps; step < program->steps + program->length; step++) {
        use_counts[step->left.value]++;
        use_counts[step->right.value]++;
    }
    json_begin_object(out, "program");
    json_begin_array(out, "instructions");
    for (int i = 0; i < program->length; i++) {
        const Step *step = &program->steps[i];
        int first = i;
        while (i + 1 < program->length && step->right.value == NO_VALUE &&
               program->steps[i + 1].operation == step->operation &&
               program->steps[i + 1].left.value == FIRST_STEP_VALUE + i &&
               !program->steps[i + 1].left.negated && use_counts[FIRST_STEP_VALUE + i] == 1)
            i++;
        json_begin_object(out, nullptr);
        json_write_integer(out, "value", FIRST_STEP_VALUE + i);
        json_write_string(out, "operation", operation_get_id(step->operation));
        json_write_integer(out, "repeat", i - first + 1);
        encode_operands(out, step);
        json_end_object(out);
    }
    json_end_array(out);
    json_write_integer(out, "result", program->result.value);
    json_write_boolean(out, "negate", program->result.negated);
    json_end_object(out);
    arena_restore(out->context, checkpoint);
}

void result_encode(JsonWriter *out, const Result *result, bool with_steps) {
    const Recoder *recoder = result->recoder;
    scalars_encode(out, result->scalars);
    json_write_string(out, "method", recoder ? recoder->method->id : "own");
    recoder ? options_encode(out, "options", recoder) : json_write_raw(out, "options", "{}", 2);
    json_write_string(out, "label", result->label);
    encode_class(out, result);
    terms_encode(out, "terms", &result->class, &result->chain);
    if (result->is_program && !result->is_price_only && bases_are_integers(&result->class.bases))
        encode_program(out, &result->priced.program);
    if (result->config->modulus)
        json_write_string(out, "modulus", integer_decimal(out->context, result->config->modulus));
    json_write_string(out, "unit", result->config->model->unit);
    encode_table(out, result);
    if (result->has_price) {
        encode_price(out, result);
        if (with_steps) encode_steps(out, "steps", result, result->priced.program.length);
    } else {
        json_write_null(out, "operations");
        json_write_null(out, "field");
        json_write_null(out, "cost");
        json_write_raw(out, "breakdown", "[]", 2);
    }
    if (recoder && recoder->method->describe) {
        MethodDetails details =
            recoder->method->describe(out->context, recoder, result->scalars->value);
        details_encode(out, "details", &details);
    } else if (!recoder && !bases_are_integers(&result->class.bases)) {
        Recoder own = {.config = result->config, .scalar_count = result->scalars->count};
        MethodDetails details = describe_reduction(out->context, &own, result->scalars->value);
        details_encode(out, "details", &details);
    }
}
