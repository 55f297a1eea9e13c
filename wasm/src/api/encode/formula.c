#include "api/encode/formula.h"

void assumptions_encode(JsonWriter *out, const char *key, const Formula *formula) {
    AssumptionList list = formula_list_assumptions(out->context, formula);
    json_begin_array(out, key);
    for (int i = 0; i < list.count; i++) json_write_string(out, nullptr, list.equations[i]);
    json_end_array(out);
}

static void bindings_encode(JsonWriter *out, const char *key, const BindingList *list) {
    json_begin_object(out, key);
    for (int i = 0; i < list->count; i++)
        json_write_string(out, list->bindings[i].name, list->bindings[i].value);
    json_end_object(out);
}

static void formatted_point_encode(JsonWriter *out, const char *key, FormattedPoint point) {
    if (!point.x) {
        json_write_null(out, key);
        return;
    }
    json_begin_object(out, key);
    json_write_string(out, "x", point.x);
    json_write_string(out, "y", point.y);
    json_end_object(out);
}

void counter_example_encode(JsonWriter *out, const char *key, const CounterExample *example) {
    FormattedCounterExample formatted = counter_example_format(out->context, example);
    json_begin_object(out, key);
    json_write_string(out, "field", formatted.field);
    bindings_encode(out, "constants", &formatted.constants);
    bindings_encode(out, "inputs", &formatted.inputs);
    formatted_point_encode(out, "expected", formatted.expected);
    formatted_point_encode(out, "got", formatted.actual);
    json_write_string(out, "text", formatted.sentence);
    json_end_object(out);
}

void written_counts_encode(JsonWriter *out, const char *key, WrittenCounts counts) {
    json_begin_object(out, key);
    json_write_integer(out, "M", counts.multiplications);
    json_write_integer(out, "S", counts.squarings);
    json_write_integer(out, "I", counts.inversions);
    json_write_integer(out, "constant_products", counts.constant_products);
    json_write_integer(out, "additions", counts.additions);
    json_write_integer(out, "negations", counts.negations);
    json_write_integer(out, "small_multiples", counts.small_multiples);
    json_end_object(out);
}
