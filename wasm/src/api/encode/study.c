#include "api/encode/study.h"

#include <math.h>

#include "report/caption.h"
#include "support/text.h"

const char *measurement_role_get_key(MeasurementRole role) {
    static const char *const keys[ROLE_COUNT] = {[ROLE_MEASURED] = "measured",
                                                 [ROLE_OPTIMUM] = "optimum",
                                                 [ROLE_EQUAL] = "equal",
                                                 [ROLE_EQUAL_OPTIMUM] = "equal_optimum",
                                                 [ROLE_PAIRED_MEASURED] = "paired_measured",
                                                 [ROLE_PAIRED_OPTIMUM] = "paired_optimum"};
    return keys[role];
}

static void encode_optional_string(JsonWriter *out, const char *key, const char *text) {
    if (text) json_write_string(out, key, text);
}

static void encode_optional_number(JsonWriter *out, const char *key, double number) {
    if (!isnan(number)) json_write_number(out, key, number);
}

void study_encode_header(JsonWriter *out, const Study *study) {
    encode_optional_string(out, "id", study->id);
    encode_optional_string(out, "authors", study->authors);
    if (study->year) json_write_integer(out, "year", study->year);
    encode_optional_string(out, "title", study->title);
    encode_optional_string(out, "summary", study->summary);
}

static void encode_notes(JsonWriter *out, const Study *study) {
    json_begin_array(out, "notes");
    for (int i = 0; i < study->note_count; i++) {
        json_begin_object(out, nullptr);
        json_write_string(out, "id", study->notes[i].id);
        json_write_string(out, "kind", study->notes[i].kind);
        json_write_string(out, "text", study->notes[i].text);
        json_end_object(out);
    }
    json_end_array(out);
}

static void encode_table_header(JsonWriter *out, const StudyTable *table) {
    encode_optional_string(out, "id", table->id);
    encode_optional_string(out, "title", table->title);
    json_write_string(out, "axis", table->axis);
    json_write_string(out, "prices", table->prices);
    json_write_string(out, "equal_prices", table->equal_prices);
    json_write_string(out, "caption", table->caption);
}

static void encode_printed(JsonWriter *out, const StudyEntry *entry) {
    json_write_string(out, "label", entry->label);
    json_write_string(out, "column", entry->column_label ? entry->column_label : "");
    json_write_number(out, "x", entry->x);
    json_write_number(out, "bits", entry->bits);
    json_write_string(out, "method", entry->method_id);
    json_write_value(out, "options", entry->options.source);
    json_write_number(out, "printed", entry->printed);
    json_write_number(out, "printed_terms", entry->printed_terms);
    json_write_number(out, "printed_table", entry->printed_table);
    json_write_number(out, "reference", entry->reference);
}

static void encode_planned_entry(JsonWriter *out, const StudyEntry *entry) {
    Text notes = {.context = out->context};
    for (int i = 0; i < entry->note_count; i++)
        text_add(&notes, "%s%s", i ? " " : "", entry->note_ids[i]);
    json_begin_object(out, nullptr);
    encode_printed(out, entry);
    encode_optional_string(out, "notes", notes.bytes);
    encode_optional_number(out, "samples", entry->paper_sample_count);
    encode_optional_number(out, "tolerance", entry->tolerance_percent);
    encode_optional_number(out, "best", entry->best_x);
    encode_optional_number(out, "bytes", entry->table_bytes);
    json_write_integer(out, "at", entry->column_index);
    if (entry->is_baseline) json_write_boolean(out, "baseline", true);
    for (MeasurementRole role = 0; role < ROLE_COUNT; role++)
        if (entry->part_indices[role] != NO_INDEX)
            json_write_integer(out, measurement_role_get_key(role), entry->part_indices[role]);
    json_end_object(out);
}

static const char *const measure_names[] = {[MEASURE_COST] = "cost",
                                            [MEASURE_CHAIN] = "chain",
                                            [MEASURE_TERMS] = "terms",
                                            [MEASURE_BYTES] = "bytes"};

static void encode_planned_table(JsonWriter *out, const StudyTable *table) {
    json_begin_object(out, nullptr);
    encode_table_header(out, table);
    json_write_string(out, "measure", measure_names[table->measure]);
    json_begin_array(out, "rows");
    for (int i = 0; i < table->entry_count; i++) encode_planned_entry(out, &table->entries[i]);
    json_end_array(out);
    json_end_object(out);
}

void reproduction_encode(JsonWriter *out, const Reproduction *reproduction) {
    json_write_boolean(out, "quick", reproduction->is_quick);
    json_begin_array(out, "papers");
    for (int i = 0; i < reproduction->study_count; i++) {
        const Study *study = &reproduction->studies[i];
        json_begin_object(out, nullptr);
        study_encode_header(out, study);
        encode_notes(out, study);
        json_begin_array(out, "tables");
        for (int j = 0; j < study->table_count; j++) encode_planned_table(out, &study->tables[j]);
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
}

static void encode_measurement(JsonWriter *out, const char *key, const Measurement *measurement) {
    if (isnan(measurement->value)) {
        json_write_null(out, key);
        return;
    }
    json_begin_object(out, key);
    json_write_number(out, "value", measurement->value);
    json_write_number(out, "stderr", measurement->standard_error);
    json_write_number(out, "terms", measurement->mean_terms);
    json_write_number(out, "table", measurement->mean_table_cost);
    json_write_number(out, "samples", measurement->sample_count);
    json_write_boolean(out, "fewer", measurement->has_fewer_samples);
    json_write_string(out, "class", measurement->class_describe);
    json_end_object(out);
}

static void encode_entry_result(JsonWriter *out, const EntryResult *result) {
    json_begin_object(out, nullptr);
    encode_printed(out, result->entry);
    json_write_string(out, "status", verdict_get_name(result->verdict));
    json_write_string(out, "error", result->error);
    json_write_number(out, "deviation_percent", result->deviation_percent);
    for (MeasurementRole role = 0; role < REPORTED_ROLE_COUNT; role++)
        encode_measurement(out, measurement_role_get_key(role), &result->measurements[role]);
    json_write_number(out, "excess", result->excess);
    json_write_string(out, "baseline", result->baseline);
    json_write_number(out, "gain_percent", result->gain_percent);
    json_write_number(out, "equal_gain_percent", result->equal_gain_percent);
    json_begin_array(out, "notes");
    for (int i = 0; i < result->entry->note_count; i++)
        json_write_string(out, nullptr, result->entry->note_ids[i]);
    json_end_array(out);
    json_end_object(out);
}

static void encode_sweep_result(JsonWriter *out, const SweepResult *sweep) {
    json_begin_object(out, nullptr);
    encode_optional_string(out, "label", sweep->label);
    json_write_number(out, "printed", sweep->printed_x);
    json_write_number(out, "measured", sweep->measured_x);
    json_write_number(out, "excess_percent", sweep->excess_percent);
    if (sweep->verdict == VERDICT_PENDING)
        json_write_null(out, "agrees");
    else
        json_write_boolean(out, "agrees", sweep->verdict == VERDICT_AGREES);
    json_end_object(out);
}

static void encode_table_result(JsonWriter *out, const TableResult *result) {
    const StudyTable *table = result->table;
    bool is_cost = table->measure == MEASURE_COST || table->measure == MEASURE_CHAIN;
    json_begin_object(out, nullptr);
    encode_table_header(out, table);
    json_write_string(out, "verdict_rule", caption_describe_verdict_rule(out->context, table));
    json_write_string(out, "kind", table->axis ? "sweep" : "table");
    json_write_string(out, "measure", is_cost ? "cost" : measure_names[table->measure]);
    json_write_string(out, "unit", is_cost ? "M" : measure_names[table->measure]);
    json_begin_array(out, "best");
    for (int i = 0; i < result->sweep_count; i++) encode_sweep_result(out, &result->sweeps[i]);
    json_end_array(out);
    json_begin_array(out, "rows");
    for (int i = 0; i < table->entry_count; i++) encode_entry_result(out, &result->entries[i]);
    json_end_array(out);
    json_end_object(out);
}

void study_result_encode(JsonWriter *out, const StudyResult *result) {
    json_begin_object(out, nullptr);
    study_encode_header(out, result->study);
    encode_notes(out, result->study);
    json_begin_array(out, "tables");
    for (int i = 0; i < result->study->table_count; i++)
        encode_table_result(out, &result->tables[i]);
    json_end_array(out);
    json_write_integer(out, "agree", result->verdict_counts[VERDICT_AGREES]);
    json_write_integer(out, "differ", result->verdict_counts[VERDICT_DIFFERS]);
    json_write_integer(out, "quoted", result->verdict_counts[VERDICT_QUOTED]);
    json_end_object(out);
}
