#include "api/encode/method.h"

#include "api/encode/model.h"
#include "support/text.h"

void option_value_encode(JsonWriter *out, const char *key, const Option *option,
                         const OptionValue *value) {
    if (!value->set) {
        json_write_null(out, key);
        return;
    }
    switch (option->type) {
    case OPTION_INTEGER: json_write_integer(out, key, value->integer); break;
    case OPTION_INTEGERS: json_write_integers(out, key, value->list, value->count); break;
    case OPTION_NUMBER: json_write_number(out, key, value->number); break;
    case OPTION_BOOLEAN: json_write_boolean(out, key, value->integer); break;
    case OPTION_CHOICE:
        json_write_string(out, key, option_get_choice(out->context, option, value->integer));
        break;
    }
}

void option_values_encode(JsonWriter *out, const char *key, const Method *method,
                          const OptionValue values[MAX_OPTIONS]) {
    json_begin_object(out, key);
    for (int i = 0; i < method_get_option_count(method); i++) {
        const Option *option = &method->options[i];
        if (values[i].set || (values[i].given && option->null_is_value))
            option_value_encode(out, option->name, option, &values[i]);
    }
    json_end_object(out);
}

void options_encode(JsonWriter *out, const char *key, const Recoder *recoder) {
    option_values_encode(out, key, recoder->method, recoder->options);
}

static void encode_option(JsonWriter *out, const Option *option) {
    static const char *const types[] = {[OPTION_INTEGER] = "integer",
                                        [OPTION_INTEGERS] = "integers",
                                        [OPTION_NUMBER] = "number",
                                        [OPTION_BOOLEAN] = "boolean",
                                        [OPTION_CHOICE] = "choice"};
    json_begin_object(out, nullptr);
    json_write_string(out, "name", option->name);
    json_write_string(out, "type", types[option->type]);
    if (option->type == OPTION_CHOICE) {
        json_begin_array(out, "choices");
        for (int i = 0; option_get_choice(out->context, option, i); i++)
            json_write_string(out, nullptr, option_get_choice(out->context, option, i));
        json_end_array(out);
    } else if (option->type != OPTION_BOOLEAN) {
        json_write_integer(out, "minimum", (int64_t)option->minimum);
        json_write_integer(out, "maximum", (int64_t)option->maximum);
    }
    option_value_encode(out, "default", option, &option->default_value);
    json_write_boolean(out, "nullable", !option->default_value.set || option->null_is_value);
    json_write_string(out, "meaning", option->meaning);
    json_end_object(out);
}

static void encode_arity(JsonWriter *out, unsigned arity) {
    json_begin_array(out, "scalars");
    if (arity & TAKES_ONE) json_write_integer(out, nullptr, 1);
    if (arity & TAKES_PAIR) json_write_integer(out, nullptr, 2);
    json_end_array(out);
}

void method_encode(JsonWriter *out, const char *key, const Method *method) {
    json_begin_object(out, key);
    json_write_string(out, "id", method->id);
    json_write_string(out, "name", method->name);
    json_write_string(out, "summary", method->summary);
    json_write_string(out, "citation", method->citation);
    encode_arity(out, method->arity);
    json_write_boolean(out, "koblitz", method->koblitz);
    json_write_boolean(out, "exact", method->exact);
    json_begin_array(out, "options");
    for (int i = 0; i < method_get_option_count(method); i++)
        encode_option(out, &method->options[i]);
    json_end_array(out);
    json_begin_array(out, "variants");
    for (const Variant *variant = method->variants; variant->speed; variant++) {
        json_begin_object(out, nullptr);
        option_values_encode(out, "options", method, variant->options);
        json_write_boolean(out, "quick", variant->speed == VARIANT_QUICK);
        encode_arity(out, variant->arity ? variant->arity : method->arity);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void encode_reduction(JsonWriter *out, const MethodDetails *details) {
    const KoblitzCurve *curve = &details->reduction.curve;
    json_begin_object(out, "reduction");
    json_write_string(out, "modulus",
                      format_string(out->context,
                                    curve->whole_group ? "tau^%d - 1" : "(tau^%d - 1)/(tau - 1)",
                                    curve->degree));
    json_write_boolean(out, "whole_group", curve->whole_group);
    json_write_integer(out, "degree", curve->degree);
    json_write_integer(out, "mu", curve->mu);
    json_begin_array(out, "elements");
    for (int s = 0; s < details->reduction.scalar_count; s++) {
        json_begin_array(out, nullptr);
        for (int i = 0; i < 2; i++)
            json_write_string(out, nullptr,
                              integer_decimal(out->context, details->reduction.elements[s][i]));
        json_end_array(out);
    }
    json_end_array(out);
    json_write_string(out, "note",
                      curve->whole_group
                          ? "The chain holds for every point of the curve."
                          : "The chain holds for points of the prime-order subgroup.");
    json_end_object(out);
}

static void encode_best(JsonWriter *out, const MethodDetails *details) {
    json_write_string(out, "proved", details->best.proved);
    json_write_string(out, "searched", details->best.searched);
    json_write_string(out, "found_by", details->best.source);
    json_write_integer(out, "classes_tried", details->best.class_count);
    json_write_integer(out, "temporaries", details->best.temporary_count);
    json_begin_array(out, "tradeoff");
    for (int i = 0; i < details->best.tradeoff_count; i++) {
        json_begin_object(out, nullptr);
        json_write_integer(out, "temporaries", details->best.tradeoff[i].temporary_count);
        price_encode(out, "cost", details->best.model, details->best.tradeoff[i].cost);
        json_end_object(out);
    }
    json_end_array(out);
    json_begin_array(out, "history");
    for (int i = 0; i < details->best.history_count; i++) {
        json_begin_object(out, nullptr);
        json_write_number(out, "progress", details->best.history[i].progress);
        price_encode(out, "cost", details->best.model, details->best.history[i].cost);
        json_end_object(out);
    }
    json_end_array(out);
    if (details->best.reduction) encode_reduction(out, details->best.reduction);
}

void details_encode(JsonWriter *out, const char *key, const MethodDetails *details) {
    json_begin_object(out, key);
    switch (details->kind) {
    case DETAILS_EMPTY: break;
    case DETAILS_GREEDY:
        json_write_integers(out, "max_exponents", details->greedy.max_exponents,
                            details->greedy.base_count);
        json_write_integer(out, "table_entries", details->greedy.table_entry_count);
        json_write_integer(out, "table_bytes", details->greedy.table_bytes);
        break;
    case DETAILS_BUCKETS: json_write_integer(out, "nodes", details->buckets.node_count); break;
    case DETAILS_BEST: encode_best(out, details); break;
    case DETAILS_REDUCTION: encode_reduction(out, details); break;
    }
    json_end_object(out);
}
