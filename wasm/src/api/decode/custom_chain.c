#include "api/decode/custom_chain.h"

#include <string.h>

#include "input/program_result.h"
#include "input/step_list.h"
#include "methods/koblitz/tau_window.h"

static Base decode_base(Context *context, const Json *value) {
    if (value->type == JSON_STRING)
        return json_choice(context, value, "tau tau-bar") ? BASE_TAU_BAR : BASE_TAU;
    int integer = (int)json_integer(context, value, 2, 11);
    if (!base_is_priced(integer))
        json_throw_invalid(context, value, "a base is a prime, not %d", integer);
    return (Base){integer};
}

Bases bases_decode(Context *context, const Json *list) {
    Bases bases = {};
    JSON_EACH(item, json_array(context, list)) {
        Base base = decode_base(context, item);
        if (bases_find(&bases, base) >= 0)
            json_throw_invalid(context, item, "the base %s is given twice", base_get_name(base));
        bool is_in_order = base_is_integer(base)
                               ? bases_are_integers(&bases)
                               : bases.count < 2 &&
                                     base_equals(base, KOBLITZ_BASES.value[bases.count]) &&
                                     (!bases.count || !bases_are_integers(&bases));
        if (!is_in_order)
            json_throw_invalid(context, item, "the bases are integers, or tau and then tau-bar");
        bases.value[bases.count++] = base;
    }
    return bases;
}

static void decode_digits(Context *context, int16_t *digits, const Json *list, int scalar_count) {
    if (json_array(context, list)->length != scalar_count)
        json_throw_invalid(context, list, "a term has one digit for each scalar");
    JSON_EACH(item, list) {
        *digits++ = (int16_t)json_integer(context, item, -MAX_DIGIT, MAX_DIGIT);
    }
}

Term term_decode(Context *context, const Json *json, int scalar_count, int base_count) {
    json_validate_keys(context, json, "digits exponents");
    Term term = {};
    decode_digits(context, term.digit, json_require(context, json, "digits"), scalar_count);
    const Json *exponents = json_array(context, json_require(context, json, "exponents"));
    if (exponents->length > base_count)
        json_throw_invalid(context, exponents, "a term has one exponent for each base");
    uint16_t *exponent = term.exponent;
    JSON_EACH(item, exponents) {
        *exponent++ = (uint16_t)json_integer(context, item, 0, EXPRESSION_BITS);
    }
    return term;
}

static void read_terms(Context *context, Result *result, ChainDraft draft, const Json *terms,
                       ChainRules rules) {
    bool has_joint_term = false;
    JSON_EACH(json, json_array(context, terms)) {
        Term term = term_decode(context, json, result->scalars->count, draft.bases.count);
        chain_draft_append(context, &draft, (DraftTerm){term});
        has_joint_term |= term.digit[0] && term.digit[1];
    }
    if (has_joint_term && !rules.pairing) rules.pairing = PAIRING_JOINT;
    if (!rules.pairing && rules.evaluation != EVALUATION_LADDER)
        rules.pairing = PAIRING_INTERLEAVED;
    custom_chain_read_terms(context, result, draft, rules);
}

/* Reads a list of digits, or for a pair a list of two such lists of equal length. */
static void read_digit_array(Context *context, Result *result, ChainDraft draft, const Json *list) {
    if (!draft.bases.count || !bases_are_integers(&draft.bases))
        json_throw_invalid(context, list, "an array of digits needs an integer base");
    bool is_pair = result->scalars->count == 2;
    const Json *first_row = is_pair ? list->first : list;
    if (is_pair && (list->length != 2 || first_row->type != JSON_ARRAY ||
                    json_array(context, first_row->next)->length != first_row->length))
        json_throw_invalid(context, list, "a pair has two arrays of digits, of equal length");
    const Json *second = is_pair ? first_row->next->first : nullptr;
    JSON_EACH(first, first_row) {
        Term term = {{json_integer(context, first, -MAX_DIGIT, MAX_DIGIT)},
                     {first->location.index}};
        if (second) term.digit[1] = (int16_t)json_integer(context, second, -MAX_DIGIT, MAX_DIGIT);
        if (second) second = second->next;
        chain_draft_append(context, &draft, (DraftTerm){term});
    }
    custom_chain_read_digits(context, result, draft, first_row->length);
}

static Operand decode_operand(Context *context, const Json *value, const Json *negated) {
    if (!value) return NO_OPERAND;
    return (Operand){(int)json_integer(context, value, 0, INT32_MAX), json_flag(context, negated)};
}

/* Reads a result's `steps`, or the `instructions` of its `program`, which may repeat. */
static void read_steps(Context *context, Result *result, const Json *steps) {
    Program program = {};
    JSON_EACH(step, json_array(context, steps)) {
        json_validate_keys(context, step,
                           "operation left right negate digits repeat part term value values cost");
        const Json *id = json_require(context, step, "operation"), *part = json_get(step, "part");
        const Json *negate = json_get(step, "negate"), *digits = json_get(step, "digits");
        Operation operation = operation_find(json_string(context, id));
        if (operation == OP_NONE)
            json_throw_invalid(context, id, "`%.40s` is no operation", id->text);
        const Json *negated = negate ? json_array(context, negate)->first : nullptr;
        program_add(
            context, &program, operation, decode_operand(context, json_get(step, "left"), negated),
            decode_operand(context, json_get(step, "right"), negated ? negated->next : nullptr),
            -1);
        const Json *repeat = json_get(step, "repeat");
        for (int64_t count = repeat ? json_integer(context, repeat, 1, MAX_CUSTOM_STEPS) : 1;
             count > 1; count--)
            program_add(context, &program, operation,
                        (Operand){FIRST_STEP_VALUE + program.length - 1}, NO_OPERAND, -1);
        if (program.length > MAX_CUSTOM_STEPS)
            throw_limit_exceeded_at(context, &steps->location,
                                    "a program may have %d steps at most", MAX_CUSTOM_STEPS);
        if (digits && operation == OP_GIVEN)
            decode_digits(context, program.steps[program.length - 1].digit, digits,
                          result->scalars->count);
        if (part && json_choice(context, part, "chain table"))
            program.table_length = program.length;
    }
    step_list_price(context, result, program, &steps->location);
}

ChainRules chain_rules_decode(Context *context, const Json *result, int scalar_count) {
    const Json *digits = json_get(result, "digits"), *evaluation = json_get(result, "evaluation");
    const Json *pairing = json_get(result, "pairing");
    ChainRules rules = {};
    if (digits) {
        int *values = ALLOCATE(context, int, json_array(context, digits)->length);
        JSON_EACH(digit, digits) {
            values[digit->location.index] = (int)json_integer(context, digit, 1, MAX_DIGIT);
        }
        rules.digits = digits_create(context, values, digits->length);
        if (json_get(result, "elements"))
            rules.width = tau_window_get_width(digits_get_max(rules.digits));
    }
    if (evaluation) {
        static_assert(EVALUATION_INTERLEAVED == 1 && EVALUATION_LADDER == 3 &&
                      EVALUATION_NONE == 4);
        int index = json_choice(context, evaluation,
                                "horner interleaved right-to-left ladder none program");
        if (index > EVALUATION_INTERLEAVED && index <= EVALUATION_NONE) rules.evaluation = index;
        if (index <= EVALUATION_INTERLEAVED && scalar_count == 2)
            rules.pairing = index == EVALUATION_HORNER ? PAIRING_JOINT : PAIRING_INTERLEAVED;
    }
    if (pairing)
        rules.pairing = PAIRING_JOINT + json_choice(context, pairing, "joint interleaved separate");
    return rules;
}

static void read_object(Context *context, Result *result, ChainDraft draft, const Json *object) {
    const Json *program = json_get(object, "program");
    const Json *instructions =
        json_get(program ? json_object(context, program) : object, "instructions");
    if (instructions) {
        read_steps(context, result, instructions);
        return;
    }
    bool is_whole_result = json_get(object, "method");
    if (!is_whole_result)
        json_validate_keys(context, object, "bases terms digits elements evaluation pairing");
    const Json *evaluation = json_get(object, "evaluation"), *bases = json_get(object, "bases");
    if (evaluation && !strcmp(json_string(context, evaluation), "program")) {
        read_steps(context, result, json_require(context, object, "steps"));
        return;
    }
    if (bases) draft.bases = bases_decode(context, bases);
    read_terms(context, result, draft, json_require(context, object, "terms"),
               chain_rules_decode(context, object, result->scalars->count));
}

/* Returns whether the string `text` holds a JSON object, or a list of objects or lists. */
static bool is_json_text(Context *context, const Json *text) {
    Scanner in = scanner_open(context, json_get_source(text), 10);
    if (scanner_take(&in, "{")) return scanner_take(&in, "\"");
    return scanner_take(&in, "[") && scanner_take_any(&in, "{ [");
}

static void parse_json_text(Context *context, void *data) {
    Json *value = data;
    Json *root = (Json *)json_parse(context, value->text, (size_t)value->length);
    root->location = value->location; /* which its members point to */
    *value = *root;
}

static Result decode_chain(Context *context, const CostConfig *config, const Scalars *scalars,
                           const Json *chain, const Json *bases) {
    Json parsed = *chain;
    if (chain->type == JSON_STRING && is_json_text(context, chain)) {
        Error error;
        if (!try_call(context, &error, parse_json_text, &parsed))
            throw_formatted(context, error.code, json_path(context, chain), "%s", error.message);
        chain = &parsed;
    }
    Result result = custom_chain_create(config, scalars);
    if (chain->type == JSON_STRING) {
        custom_chain_read_text(context, &result, json_get_source(chain));
        return result;
    }
    ChainDraft draft = chain_draft_create(&chain->location);
    if (bases) draft.bases = bases_decode(context, bases);
    const Json *first = chain->type == JSON_ARRAY ? chain->first : nullptr;
    if (chain->type == JSON_OBJECT)
        read_object(context, &result, draft, chain);
    else if (first && first->type != JSON_OBJECT)
        read_digit_array(context, &result, draft, chain);
    else if (json_get(first, "operation") ||
             (chain->type == JSON_ARRAY && !first &&
              (scalars->value[0].size || (scalars->count == 2 && scalars->value[1].size))))
        read_steps(context, &result, chain); /* no steps give P as well as zero */
    else
        read_terms(context, &result, draft, chain, (ChainRules){});
    return result;
}

Result custom_chain_decode(Context *context, const CostConfig *config, const Scalars *scalars,
                           const Json *chain, const Json *bases) {
    Result result = decode_chain(context, config, scalars, chain, bases);
    result_check_negation(context, &result);
    return result;
}
