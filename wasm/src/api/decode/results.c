#include "api/decode/results.h"

#include <math.h>

#include "api/decode/statistics.h"
#include "api/json/optional.h"
#include "experiment/part.h"
#include "support/text.h"

static void describe_value(Text *text, const Json *value, bool is_nested) {
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT) {
        text_add(text, "%.*s", value->length, value->text);
        return;
    }
    if (is_nested) text_add(text, "(");
    JSON_EACH(member, value) {
        if (member != value->first) text_add(text, ", ");
        if (value->type == JSON_OBJECT) text_add(text, "%s = ", member->location.key);
        describe_value(text, member, true);
    }
    if (is_nested) text_add(text, ")");
}

RecordedValue recorded_value_decode(Context *context, const Json *value) {
    Text text = {.context = context};
    if (value) describe_value(&text, value, false);
    return (RecordedValue){value, text.bytes};
}

static MethodResult decode_method(Context *context, const Json *object, const Json *cell) {
    const Json *shown = json_require(context, object, "shown");
    const Json *bases = json_array(context, json_require(context, shown, "bases"));
    Statistics statistics;
    statistics_decode(context, &statistics, cell);
    return (MethodResult){
        .method_id = json_string(context, json_require(context, shown, "method")),
        .label = json_string(context, json_require(context, shown, "label")),
        .class_describe = json_get_string(context, shown, "class", nullptr),
        .options = recorded_value_decode(context, json_get(shown, "options")),
        .sweep = recorded_value_decode(context, json_get(object, "sweep")),
        .bases = {bases},
        .base_count = MIN(bases->length, MAX_BASES),
        .stored_points = json_get_number(context, shown, "stored_points", NAN),
        .series_index = (int)json_get_integer(context, object, "series", 0, INT32_MAX, NO_INDEX),
        .is_hidden = json_flag(context, json_get(object, "hidden")),
        .summary = statistics_summarize(&statistics)};
}

static PartResult decode_part(Context *context, const Json *object, const Json *tally) {
    const Json *entries = json_array(context, json_require(context, object, "methods"));
    if (!entries->length) json_throw_invalid(context, entries, "`methods` must not be empty");
    MethodResult *results = ALLOCATE(context, MethodResult, entries->length);
    const Json *cell = tally_get_cells(context, tally, entries->length);
    JSON_EACH(entry, entries) {
        results[entry->location.index] = decode_method(context, entry, cell);
        if (cell) cell = cell->next;
    }
    const Json *model = json_get(object, "model");
    int64_t baseline =
        json_get_integer(context, object, "baseline", 0, entries->length - 1, NO_INDEX);
    return (PartResult){.bits = (int)json_get_integer(context, object, "bits", 1, SCALAR_BITS, 0),
                        .model_name = json_get_string(context, object, "model_name", ""),
                        .unit = json_get_string(context, object, "unit", ""),
                        .model = {model ? model : json_get(object, "default_model")},
                        .weights = recorded_value_decode(context, json_get(object, "weights")),
                        .methods = results,
                        .method_count = entries->length,
                        .baseline = baseline == NO_INDEX ? nullptr : &results[baseline],
                        .planned_sample_count = json_get_integer(context, object, "samples", 1,
                                                                 MAX_EXPERIMENT_RECODINGS, 1),
                        .sample_count = tally_get_sample_count(context, tally),
                        .estimated_seconds = json_get_number(context, object, "seconds", 0)};
}

PlanResults results_decode(Context *context, const Json *plan, const Json *tallies) {
    const Json *parts = json_array(context, json_require(context, plan, "parts"));
    if (json_array(context, tallies)->length != parts->length)
        json_throw_invalid(context, tallies, "give a tally or null for each of the %d parts",
                           parts->length);
    PartResult *results = ALLOCATE(context, PartResult, parts->length);
    const Json *tally = tallies->first;
    JSON_EACH(part, parts) {
        results[part->location.index] = decode_part(context, part, tally);
        tally = tally->next;
    }
    return (PlanResults){results, parts->length};
}
