/* The results of a plan so far, or with `format` their CSV or LaTeX text. */
#include "api/calls/call.h"
#include "api/decode/results.h"
#include "api/decode/study.h"
#include "api/encode/statistics.h"
#include "api/encode/study.h"
#include "api/json/optional.h"
#include "report/caption.h"
#include "report/results_tables.h"

static void encode_cell(JsonWriter *out, const PartResult *part, const MethodResult *method) {
    json_begin_object(out, nullptr);
    json_write_integer(out, "bits", part->bits);
    json_write_string(out, "method", method->method_id);
    json_write_value(out, "options", method->options.source);
    json_write_string(out, "label", method->label);
    json_write_string(out, "class", method->class_describe);
    json_write_number(out, "stored_points", method->stored_points);
    json_write_value(out, "bases", method->bases.source);
    json_write_index(out, "series", method->series_index);
    if (method->sweep.source) json_write_value(out, "sweep", method->sweep.source);
    json_write_value(out, "model", part->model.source);
    json_write_string(out, "model_name", part->model_name);
    json_write_string(out, "unit", part->unit);
    json_write_value(out, "weights", part->weights.source);
    summary_encode(out, &method->summary, method->base_count);
    json_write_string(out, "baseline", part->baseline ? part->baseline->label : nullptr);
    json_end_object(out);
}

static void report_experiment(Context *context, JsonWriter *response, const Json *plan,
                              const PlanResults *results, const TableFormat *format) {
    const char *caption = caption_update_sample_counts(
        context, json_get_string(context, plan, "caption", ""), results);
    if (format) {
        json_write_string(response, "text",
                          report_write_experiment(context, *format, results, caption));
        return;
    }
    json_write_string(response, "caption", caption);
    json_write_value(response, "skipped", json_get(plan, "skipped"));
    json_begin_array(response, "results");
    for (const PartResult *part = results->parts; part < results->parts + results->part_count;
         part++)
        for (int i = 0; i < part->method_count; i++)
            if (!part->methods[i].is_hidden) encode_cell(response, part, &part->methods[i]);
    json_end_array(response);
    json_write_string(response, "baseline", results_get_baseline(results));
}

static void report_reproduction(Context *context, JsonWriter *response, const Json *plan,
                                const PlanResults *results, const TableFormat *format) {
    Reproduction reproduction = reproduction_decode_planned(context, plan, results->part_count);
    int count = reproduction.study_count;
    StudyResult *studies = ALLOCATE(context, StudyResult, count);
    for (int i = 0; i < count; i++)
        studies[i] = study_evaluate(context, &reproduction.studies[i], results);
    if (format) {
        json_write_string(response, "text",
                          report_write_studies(context, *format, results, studies, count));
        return;
    }
    json_write_boolean(response, "quick", reproduction.is_quick);
    json_begin_array(response, "papers");
    for (int i = 0; i < count; i++) study_result_encode(response, &studies[i]);
    json_end_array(response);
}

void call_report(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "plan tallies format");
    const Json *plan = json_require(context, request, "plan"),
               *format_name = json_get(request, "format");
    static_assert(TABLE_FORMAT_CSV == 0);
    TableFormat format =
        format_name ? json_choice(context, format_name, "csv latex") : TABLE_FORMAT_CSV;
    PlanResults results = results_decode(context, plan, json_require(context, request, "tallies"));
    bool is_reproduction =
        json_choice(context, json_require(context, plan, "kind"), "experiment reproduction");
    if (!format_name) json_write_number(response, "progress", results_get_progress(&results));
    (is_reproduction ? report_reproduction : report_experiment)(context, response, plan, &results,
                                                                format_name ? &format : nullptr);
}
