#include <string.h>

#include "report/results_tables.h"
#include "report/table_builder.h"

static constexpr int KEY_COLUMN_COUNT = 5; /* of add_latex_row */

/* Which properties differ between parts. LaTeX leaves the others to the caption. */
typedef struct {
    bool model, sample_count, baseline;
} Variation;

static Variation find_variation(const PlanResults *results) {
    const char *baseline = results_get_baseline(results);
    Variation varies = {};
    for (int i = 0; i < results->part_count; i++) {
        const PartResult *part = &results->parts[i];
        varies.model |= strcmp(part->model_name, results->parts[0].model_name) != 0;
        varies.sample_count |= part->sample_count != results->parts[0].sample_count;
        varies.baseline |= part->baseline && strcmp(part->baseline->label, baseline) != 0;
    }
    return varies;
}

static const char *format_exponents(Context *context, const MethodResult *method) {
    Text text = {.context = context};
    for (int i = 0; i < method->base_count && !isnan(method->summary.mean_exponents[i]); i++) {
        if (i) text_add(&text, ", ");
        text_add_number(&text, "%.*g", 15, method->summary.mean_exponents[i]);
    }
    return text.bytes;
}

static const char *format_operations(Context *context, const Summary *summary) {
    Text text = {.context = context};
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (!(summary->mean_operations[operation] > 0)) continue;
        text_add(&text, "%s%s = ", text.length ? ", " : "", operation_get_id(operation));
        text_add_number(&text, "%.*g", 15, summary->mean_operations[operation]);
    }
    return text.bytes;
}

static void add_csv_row(TableBuilder *table, const PartResult *part, const MethodResult *method) {
    const Summary *summary = &method->summary;
    table_add_number(table, "bits", part->bits);
    table_add_text(table, "model_name", part->model_name);
    table_add_text(table, "weights", part->weights.text);
    table_add_text(table, "method", method->method_id);
    table_add_text(table, "label", method->label);
    table_add_text(table, "options", method->options.text);
    table_add_text(table, "sweep", method->sweep.text);
    table_add_number(table, "stored_points", method->stored_points);
    table_add_number(table, "samples", (double)summary->sample_count);
    table_add_number(table, "mean_terms", summary->mean_terms);
    table_add_number(table, "mean_cost", summary->mean_cost);
    table_add_number(table, "stderr", summary->standard_error);
    table_add_number(table, "deviation", summary->deviation);
    table_add_number(table, "min_cost", summary->min_cost);
    table_add_number(table, "max_cost", summary->max_cost);
    table_add_number(table, "mean_table_cost", summary->mean_table_cost);
    table_add_text(table, "unit", part->unit);
    table_add_number(table, "gain_mean", summary->gain.mean);
    table_add_number(table, "gain_stderr", summary->gain.standard_error);
    table_add_number(table, "gain_percent", summary->gain.percent);
    table_add_text(table, "mean_exponents", format_exponents(table->context, method));
    table_add_text(table, "mean_operations", format_operations(table->context, summary));
    table_add_number(table, "microseconds", summary->microseconds);
    table_add_text(table, "error", summary->error);
    table_add_text(table, "baseline", part->baseline ? part->baseline->label : nullptr);
    table_end_row(table);
}

static void add_latex_row(TableBuilder *table, const PartResult *part, const MethodResult *method,
                          Variation varies) {
    const Summary *summary = &method->summary;
    table_add_number(table, "Bits", part->bits);
    table_add_text(table, "Model", varies.model ? part->model_name : nullptr);
    table_add_text(table, "Weights", part->weights.text);
    table_add_text(table, "Method", method->label);
    table_add_text(table, "Swept", method->sweep.text);
    table_add_number(table, "Points", method->stored_points);
    table_add_number(table, "Samples", varies.sample_count ? (double)summary->sample_count : NAN);
    table_add_measure(table, "Terms", 1, summary->mean_terms, NAN);
    table_add_measure(table, "Cost", 2, summary->mean_cost, summary->standard_error);
    table_add_measure(table, "Gain (%)", 2, summary->gain.percent, summary->gain.percent_error);
    table_add_text(table, "Baseline",
                   varies.baseline && part->baseline ? part->baseline->label : nullptr);
    table_add_text(table, "Error", summary->error);
    table_end_row(table);
}

const char *report_write_experiment(Context *context, TableFormat format,
                                    const PlanResults *results, const char *caption) {
    Variation varies = find_variation(results);
    TableBuilder table = {context};
    for (int i = 0; i < results->part_count; i++) {
        const PartResult *part = &results->parts[i];
        for (int j = 0; j < part->method_count; j++) {
            if (part->methods[j].is_hidden) continue;
            if (format == TABLE_FORMAT_CSV)
                add_csv_row(&table, part, &part->methods[j]);
            else
                add_latex_row(&table, part, &part->methods[j], varies);
        }
    }
    const char *baseline = varies.baseline ? "each row's baseline" : results_get_baseline(results);
    caption = format_string(context, "%s%s%s", report_get_warning(results),
                            baseline ? format_string(context, "Gains are over %s. ", baseline) : "",
                            caption);
    LatexDocument document = {{context}};
    if (format == TABLE_FORMAT_CSV)
        table_write_csv(&table, &document.text, caption);
    else
        table_write_latex(&table, &document, caption, KEY_COLUMN_COUNT);
    return text_of(&document.text);
}
