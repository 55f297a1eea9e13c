#include <string.h>

#include "report/caption.h"
#include "report/results_tables.h"
#include "report/table_builder.h"

static constexpr int KEY_COLUMN_COUNT = 3; /* of add_latex_row */

static const char *format_note_ids(Context *context, const StudyEntry *entry) {
    Text text = {.context = context};
    for (int i = 0; i < entry->note_count; i++)
        text_add(&text, "%s%s", i ? ", " : "", entry->note_ids[i]);
    return text.bytes;
}

static const char *format_note_numbers(Context *context, const Study *study,
                                       const StudyEntry *entry) {
    Text text = {.context = context};
    for (int note = 0; note < study->note_count; note++)
        for (int i = 0; i < entry->note_count; i++)
            if (!strcmp(entry->note_ids[i], study->notes[note].id)) {
                text_add(&text, "%s%d", text.length ? ", " : "", note + 1);
                break;
            }
    return text.bytes;
}

static void add_csv_row(TableBuilder *table, const Study *study, const StudyTable *study_table,
                        const EntryResult *result) {
    const StudyEntry *entry = result->entry;
    const Measurement *measurements = result->measurements;
    table_add_text(table, "paper", study->id);
    table_add_text(table, "table", study_table->id);
    table_add_text(table, "label", entry->label);
    table_add_text(table, "column", entry->column_label);
    table_add_text(table, "axis", study_table->axis);
    table_add_number(table, "x", entry->x);
    table_add_number(table, "bits", entry->bits);
    table_add_text(table, "method", entry->method_id);
    table_add_text(table, "options", entry->options.text);
    table_add_number(table, "printed", entry->printed);
    table_add_number(table, "measured_value", measurements[ROLE_MEASURED].value);
    table_add_number(table, "measured_stderr", measurements[ROLE_MEASURED].standard_error);
    table_add_number(table, "measured_samples", measurements[ROLE_MEASURED].sample_count);
    table_add_text(table, "status", verdict_get_name(result->verdict));
    table_add_number(table, "optimum_value", measurements[ROLE_OPTIMUM].value);
    table_add_number(table, "optimum_samples", measurements[ROLE_OPTIMUM].sample_count);
    table_add_number(table, "equal_value", measurements[ROLE_EQUAL].value);
    table_add_number(table, "equal_optimum_value", measurements[ROLE_EQUAL_OPTIMUM].value);
    table_add_text(table, "notes", format_note_ids(table->context, entry));
    table_add_text(table, "error", result->error);
    table_add_number(table, "excess", result->excess);
    table_add_text(table, "baseline", result->baseline);
    table_add_number(table, "gain_percent", result->baseline ? result->gain_percent : NAN);
    table_add_number(table, "equal_gain_percent",
                     result->baseline ? result->equal_gain_percent : NAN);
    table_end_row(table);
}

static void add_latex_row(TableBuilder *table, const Study *study, const StudyTable *study_table,
                          const EntryResult *result) {
    const StudyEntry *entry = result->entry;
    const Measurement *measurements = result->measurements,
                      *measured = &measurements[ROLE_MEASURED];
    int decimals = study_table->measure == MEASURE_BYTES ? 0 : 1;
    table_add_text(table, "Method", entry->label);
    table_add_text(table, "Case", entry->column_label);
    table_add_number(table, study_table->axis ? study_table->axis : "x", entry->x);
    table_add_number(table, "Printed", entry->printed);
    table_add_measure(table, "Measured", decimals, measured->value, measured->standard_error);
    table_add_number(table, "Samples", measured->sample_count);
    table_add_text(table, "Status", verdict_get_name(result->verdict));
    table_add_text(table, "Notes", format_note_numbers(table->context, study, entry));
    table_add_measure(table, "Optimum", 1, measurements[ROLE_OPTIMUM].value, NAN);
    table_add_measure(table, "Excess", 1, result->excess, NAN);
    table_add_measure(table, "Equal prices", 1, measurements[ROLE_EQUAL].value, NAN);
    table_add_measure(table, "Their optimum", 1, measurements[ROLE_EQUAL_OPTIMUM].value, NAN);
    table_end_row(table);
}

/* Gains have a table of their own, so that each stands beside its baseline. */
static void add_latex_gain_row(TableBuilder *table, const StudyTable *study_table,
                               const EntryResult *result) {
    table_add_text(table, "Method", result->entry->label);
    table_add_text(table, "Case", result->entry->column_label);
    table_add_number(table, study_table->axis ? study_table->axis : "x", result->entry->x);
    table_add_text(table, "Baseline", result->baseline);
    table_add_measure(table, "Gain (%)", 2, result->gain_percent, NAN);
    table_add_measure(table, "Gain at equal prices (%)", 2, result->equal_gain_percent, NAN);
    table_end_row(table);
}

static void write_latex_gains(LatexDocument *document, const Study *study,
                              const TableResult *result) {
    Context *context = document->text.context;
    TableBuilder table = {context};
    for (int i = 0; i < result->table->entry_count; i++)
        if (result->entries[i].baseline && !isnan(result->entries[i].gain_percent))
            add_latex_gain_row(&table, result->table, &result->entries[i]);
    const char *caption = format_string(context, "%s (%d), %s: the measured gains.",
                                        study->authors ? study->authors : "", study->year,
                                        result->table->title ? result->table->title : "");
    table_write_latex(&table, document, caption, KEY_COLUMN_COUNT + 1);
}

static void write_latex_sweep(LatexDocument *document, const StudyTable *table,
                              const SweepResult *sweep) {
    if (sweep->verdict == VERDICT_PENDING) return;
    Text note = {.context = document->text.context};
    text_add(&note, "%s, %s: the best is ", table->title ? table->title : "Sweep",
             sweep->label ? sweep->label : "");
    text_add_number(&note, "%.*g", 15, sweep->measured_x);
    text_add(&note, ". The printed ");
    text_add_number(&note, "%.*g", 15, sweep->printed_x);
    text_add(&note, " costs ");
    text_add_number(&note, "%.*f", 2, sweep->excess_percent);
    text_add(&note, "%% more, and %s.", verdict_get_name(sweep->verdict));
    latex_write_note(document, note.bytes);
}

static void write_latex_notes(LatexDocument *document, const StudyResult *result) {
    Context *context = document->text.context;
    const Study *study = result->study;
    latex_flush_floats(document);
    if (study->note_count)
        latex_write_note(document,
                         format_string(context, "Errata and conventions of %s (%d):",
                                       study->authors ? study->authors : "", study->year));
    for (int i = 0; i < study->note_count; i++)
        latex_write_note(document, format_string(context, "%d. [%s] %s", i + 1,
                                                 study->notes[i].kind, study->notes[i].text));
    for (int i = 0; i < study->table_count; i++)
        for (int j = 0; j < result->tables[i].sweep_count; j++)
            write_latex_sweep(document, &study->tables[i], &result->tables[i].sweeps[j]);
    latex_flush_floats(document);
}

static void write_table(LatexDocument *document, TableFormat format, const Study *study,
                        const TableResult *result, const char *warning) {
    Context *context = document->text.context;
    const StudyTable *study_table = result->table;
    const char *rule = caption_describe_verdict_rule(context, study_table);
    const char *caption =
        format_string(context, "%s%s%s%s", warning, study_table->caption, *rule ? " " : "", rule);
    TableBuilder table = {context};
    for (int i = 0; i < study_table->entry_count; i++)
        (format == TABLE_FORMAT_CSV ? add_csv_row : add_latex_row)(&table, study, study_table,
                                                                   &result->entries[i]);
    if (format == TABLE_FORMAT_CSV) {
        table_write_csv(&table, &document->text, caption);
        return;
    }
    table_write_latex(&table, document, caption, KEY_COLUMN_COUNT);
    write_latex_gains(document, study, result);
}

const char *report_write_studies(Context *context, TableFormat format, const PlanResults *results,
                                 const StudyResult *studies, int study_count) {
    LatexDocument document = {{context}};
    const char *warning = report_get_warning(results);
    for (const StudyResult *result = studies; result < studies + study_count; result++) {
        for (int i = 0; i < result->study->table_count; i++)
            write_table(&document, format, result->study, &result->tables[i], warning);
        if (format == TABLE_FORMAT_LATEX) write_latex_notes(&document, result);
    }
    return text_of(&document.text);
}
