#include "api/encode/hardware.h"

static constexpr int MAX_SHOWN_BITS = 600; /* bounds the size of the response */

void datapath_encode(JsonWriter *out, const Datapath *path) {
    json_write_integer(out, "word_bits", path->word_bits);
    json_write_integer(out, "words", path->word_count);
    json_begin_array(out, "tapes");
    for (const Tape *tape = path->tapes; tape < path->tapes + path->tape_count; tape++) {
        json_begin_object(out, nullptr);
        json_write_integer(out, "base", tape->base);
        json_write_integers(out, "weights", tape->weight, path->word_bits);
        json_write_integer(out, "inverse", tape->inverse);
        json_end_object(out);
    }
    json_end_array(out);
}

void unit_assumptions_encode(JsonWriter *out, const Assumption assumptions[ASSUMPTION_COUNT]) {
    json_begin_array(out, "assumptions");
    for (const Assumption *assumption = assumptions; assumption < assumptions + ASSUMPTION_COUNT;
         assumption++) {
        json_begin_object(out, nullptr);
        json_write_string(out, "name", assumption->name);
        json_write_string(out, "meaning", assumption->meaning);
        json_write_integer(out, "value", assumption->value);
        json_write_integer(out, "default", assumption->default_value);
        json_write_integer(out, "minimum", assumption->minimum);
        json_write_integer(out, "maximum", assumption->maximum);
        json_end_object(out);
    }
    json_end_array(out);
}

static void words_encode(JsonWriter *out, const Datapath *path, const UnitStep *step) {
    json_begin_array(out, "words");
    for (const WordStep *word = step->words; word < step->words + path->word_count; word++) {
        json_begin_object(out, nullptr);
        json_write_integer(out, "word", word->word);
        if (step->kind == UNIT_TEST) {
            json_write_integers(out, "sums", word->sum, path->tape_count);
            json_write_integers(out, "totals", word->total, path->tape_count);
        } else {
            json_write_integer(out, "result", word->result);
            json_write_integer(out, "carry_in", word->carry_in);
            json_write_integer(out, "carry_out", word->carry_out);
        }
        json_end_object(out);
    }
    json_end_array(out);
}

void unit_steps_encode(JsonWriter *out, const Datapath *path, const UnitStep *steps,
                       int step_count) {
    static const char *const kinds[] = {"test", "shift", "divide", "select", "adjust"};
    static_assert(COUNT_OF(kinds) == UNIT_ADJUST + 1 && UNIT_TEST == 0 && UNIT_SHIFT == 1);
    json_begin_array(out, "steps");
    for (int i = 0; i < step_count; i++) {
        const UnitStep *step = &steps[i];
        json_begin_object(out, nullptr);
        json_write_string(out, "kind", kinds[step->kind]);
        json_write_integer(out, "start", step->start);
        json_write_integer(out, "end", step->end);
        if (integer_bits(step->value) <= MAX_SHOWN_BITS)
            json_write_string(out, "value", integer_decimal(out->context, step->value));
        if (step->kind == UNIT_TEST)
            json_write_integers(out, "remainders", step->remainders, path->tape_count);
        if (step->kind <= UNIT_SHIFT) json_write_integer(out, "zeros", step->zeros);
        if (step->base) json_write_integer(out, "base", step->base);
        if (step->digit) json_write_integer(out, "digit", step->digit);
        if (step->words) words_encode(out, path, step);
        json_end_object(out);
    }
    json_end_array(out);
}

void timeline_encode(JsonWriter *out, const Datapath *path, const UnitRun *run) {
    json_begin_array(out, "curve");
    for (int i = 0; i < run->curve_count; i++) {
        const CurveStep *step = &run->curve[i];
        json_begin_object(out, nullptr);
        json_write_string(out, "operation",
                          step->operation == OP_NONE ? "copy" : operation_get_id(step->operation));
        json_write_integer(out, "step", step->step);
        json_write_integer(out, "start", step->start);
        json_write_integer(out, "end", step->end);
        json_write_integer(out, "stalled", step->stalled_cycles);
        json_end_object(out);
    }
    json_end_array(out);

    json_begin_object(out, "cycles");
    json_write_integer(out, "test", datapath_get_test_cycles(path));
    json_write_integer(out, "division", datapath_get_division_cycles(path));
    json_write_integer(out, "start_up", run->cycles.start_up);
    json_write_integer(out, "stalled", run->cycles.stalled);
    json_write_integer(out, "stalls", run->cycles.stall_count);
    json_write_integer(out, "recoder", run->cycles.recoder);
    json_write_integer(out, "curve", run->cycles.curve);
    json_write_integer(out, "total", run->cycles.total);
    json_end_object(out);
}

void term_list_encode(JsonWriter *out, const Chain *chain, int base_count) {
    json_begin_array(out, "list");
    Term below = {0};
    for (int i = chain->length; i--; below = chain->terms[i]) {
        int exponents[MAX_BASES], any = 0;
        for (int b = 0; b < base_count; b++)
            any |= exponents[b] = chain->terms[i].exponent[b] - below.exponent[b];
        if (!any) continue;
        json_begin_object(out, nullptr);
        json_write_integer(out, "digit", below.digit[0]);
        json_write_integers(out, "exponents", exponents, base_count);
        json_end_object(out);
    }
    json_end_array(out);
}
