#include "api/encode/part.h"

#include <string.h>

#include "api/encode/chain.h"
#include "api/encode/method.h"

static void encode_pricing(JsonWriter *out, const Pricing *pricing) {
    const Json *fields = pricing->source;
    const Model *model = pricing->config.model;
    /* The planner may turn right-to-left evaluation on, but never off. */
    bool is_right_to_left = pricing->config.right_to_left;
    JSON_EACH(field, fields) {
        if (!is_right_to_left || strcmp(field->location.key, "evaluation") != 0)
            json_write_value(out, field->location.key, field);
    }
    if (is_right_to_left) json_write_string(out, "evaluation", "right-to-left");
    if (!json_get(fields, "model")) json_write_string(out, "default_model", model->id);
    json_write_string(out, "model_name", model->name);
    json_write_string(out, "unit", model->unit);
}

static void encode_sampler(JsonWriter *out, const Sampler *sampler) {
    static const char *const samplings[] = {[SAMPLING_UNIFORM] = "uniform",
                                            [SAMPLING_TOP_BIT] = "top-bit",
                                            [SAMPLING_TAU_ADIC] = "tau-adic"};
    json_write_integer(out, "bits", sampler->bits);
    json_write_integer(out, "seed", (int64_t)sampler->seed);
    json_write_string(out, "sampling", samplings[sampler->sampling]);
    json_write_boolean(out, "pairs", sampler->scalar_count == 2);
}

static void encode_description(JsonWriter *out, const PartMethod *method) {
    const Recoder *recoder = method->recoder;
    json_begin_object(out, "shown");
    json_write_string(out, "method", recoder ? recoder->method->id : "own");
    json_write_string(out, "label", recoder ? recoder->label : method->function_label);
    if (recoder) {
        const ChainClass *class = &recoder->cost_table->class;
        options_encode(out, "options", recoder);
        json_write_string(out, "class", class_describe(out->context, class));
        json_write_integer(out, "stored_points", class_count_stored_points(class));
        bases_encode(out, "bases", &class->bases);
    } else {
        json_write_raw(out, "options", "{}", 2);
        json_write_integers(out, "bases", (int[]){2, 3, 5, 7, 11}, MAX_BASES);
    }
    json_end_object(out);
}

static void encode_method(JsonWriter *out, const PartMethod *method) {
    const MethodConfig *config = &method->config;
    assert(method->function_label || method->recoder);
    json_begin_object(out, nullptr);
    if (method->function_label) {
        json_write_string(out, "own", method->function_label);
    } else {
        json_write_string(out, "method", config->method->id);
        option_values_encode(out, "options", config->method, config->options);
    }
    if (method->series_index != NO_INDEX) json_write_integer(out, "series", method->series_index);
    if (method->is_hidden) json_write_boolean(out, "hidden", true);
    if (method->swept_count) {
        json_begin_object(out, "sweep");
        for (int i = 0; i < method->swept_count; i++) {
            int index = method->swept_options[i];
            const Option *option = &config->method->options[index];
            option_value_encode(out, option->name, option, &config->options[index]);
        }
        json_end_object(out);
    }
    encode_description(out, method);
    json_end_object(out);
}

static double estimate_seconds(const Part *part) {
    return (double)part->sample_count * part->sample_work / 1e9;
}

void part_encode(JsonWriter *out, const Part *part) {
    encode_pricing(out, part->pricing);
    encode_sampler(out, &part->sampler);
    if (part->is_uploaded) json_write_boolean(out, "uploaded", true);
    json_begin_array(out, "methods");
    for (int i = 0; i < part->method_count; i++) encode_method(out, &part->methods[i]);
    json_end_array(out);
    if (part->baseline_index != NO_INDEX) json_write_integer(out, "baseline", part->baseline_index);
    if (part->retune) {
        json_begin_object(out, "retune");
        json_write_integer(out, "max_points", part->retune->max_points);
        json_write_integer(out, "samples", part->retune->sample_count);
        json_end_object(out);
    }
    if (part->max_points < INT32_MAX) json_write_integer(out, "max_points", part->max_points);
    json_write_integer(out, "samples", part->sample_count);
    json_write_integer(out, "size", part->chunk_size);
    json_write_integer(out, "chunks",
                       (part->sample_count + part->chunk_size - 1) / part->chunk_size);
    json_write_number(out, "seconds", estimate_seconds(part));
}

void plan_encode(JsonWriter *out, const Plan *plan) {
    double seconds = 0;
    json_begin_array(out, "parts");
    for (int i = 0; i < plan->part_count; i++) {
        json_begin_object(out, nullptr);
        part_encode(out, &plan->parts[i]);
        json_end_object(out);
        seconds += estimate_seconds(&plan->parts[i]);
    }
    json_end_array(out);
    json_write_integer(out, "recodings", plan->recoding_count);
    json_write_number(out, "seconds", seconds);
}
