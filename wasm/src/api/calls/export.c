/* A chain as source code, a script, an array of digits, LaTeX or JSON. */
#include "api/decode/export.h"

#include "api/calls/call.h"
#include "api/encode/curve.h"
#include "api/encode/model.h"
#include "api/encode/result.h"
#include "codegen/pricing.h"
#include "codegen/printer.h"
#include "codegen/script.h"
#include "report/latex_equation.h"
#include "support/arena.h"
#include "support/text.h"

static const char *const extensions[] = {"c", "py", "rs", "go", "tex", "json", "acc", "txt"};
static_assert(COUNT_OF(extensions) == FORMAT_COUNT);

static const char *get_word(Context *context, const char *words, int index) {
    while (index--) text_read_word(context, &words);
    return text_read_word(context, &words);
}

static void power_vector_encode(JsonWriter *out, const PowerVector *vector) {
    json_write_string(out, "modulus", integer_hex(out->context, vector->modulus));
    json_begin_array(out, "bases");
    for (int s = 0; s < MAX_SCALARS && vector->bases[s]; s++)
        json_write_string(out, nullptr, integer_hex(out->context, vector->bases[s]));
    json_end_array(out);
    json_write_string(out, "power", integer_hex(out->context, vector->power));
}

static void guarantees_encode(JsonWriter *out, const Export *export) {
    const Curve *curve = export->config->curve;
    json_write_boolean(out, "needs_complete_additions", export->needs_complete_additions);
    json_write_string(out, "completeness", export->completeness);
    json_begin_object(out, "test_vector");
    if (curve) {
        json_write_string(out, "curve", curve->name);
        points_encode(out, "points", curve, export->config->points,
                      export->result->class.scalar_count);
        point_encode(out, "point", curve, &export->expected);
    } else {
        power_vector_encode(out, &export->power);
    }
    json_end_object(out);
}

static void listing_encode(JsonWriter *out, GroupKind group, const Listing *listing) {
    json_begin_array(out, "program");
    for (const Line *line = listing->lines; line < listing->lines + listing->length; line++) {
        ArenaCheckpoint checkpoint = arena_save(out->context);
        json_begin_object(out, nullptr);
        json_write_string(out, "target", format_variable(out->context, group, line->target));
        json_write_string(out, "function", name_get_key(group, line->function));
        json_begin_array(out, "operands");
        for (int i = 0; i < function_get_arity(line->function); i++)
            json_write_string(out, nullptr,
                              format_variable(out->context, group, line->operands[i]));
        json_end_array(out);
        json_end_object(out);
        arena_restore(out->context, checkpoint);
    }
    json_end_array(out);
    json_write_string(out, "result", format_variable(out->context, group, listing->result));
}

/* Uses the end of the buffer of `response` as scratch space, and leaves `response` unchanged. */
static const char *print_json(JsonWriter *response, const Export *export) {
    size_t start = response->length;
    json_begin_object(response, nullptr);
    Result result = *export->result;
    result.is_price_only = true; /* omits its `program`, since the listing has that key */
    result_encode(response, &result, false);
    listing_encode(response, export->config->target.group, &export->listing);
    guarantees_encode(response, export);
    json_end_object(response);
    const char *json = format_string(response->context, "%.*s\n", (int)(response->length - start),
                                     response->bytes + start);
    response->length = start;
    return json;
}

static const char *print_export(JsonWriter *response, const Export *export, int format) {
    Context *context = response->context;
    switch (format) {
    case FORMAT_LATEX: return latex_write_equation(context, export->result);
    case FORMAT_JSON: return print_json(response, export);
    case FORMAT_ADDCHAIN: return print_addchain_script(context, &export->listing);
    case FORMAT_DIGITS: return print_digit_arrays(context, export->result);
    default: return print_source(context, export);
    }
}

static void names_encode(JsonWriter *out, const Export *export) {
    const Target *target = &export->config->target;
    const char *const *names = export->config->names.of;
    json_begin_object(out, "names");
    for (int i = 0; i < NAME_COUNT; i++)
        if (i < FUNCTION_COUNT ? export->call_counts[i] : names[i] != nullptr)
            json_write_string(out, name_get_key(target->group, i), names[i]);
    json_end_object(out);
    json_begin_array(out, "name_keys");
    for (int i = 0; i < NAME_COUNT; i++) {
        int index = (NAME_OF_FUNCTION + i) % NAME_COUNT;
        if (name_applies(target, index))
            json_write_string(out, nullptr, name_get_key(target->group, index));
    }
    json_end_array(out);
}

static void calls_encode(JsonWriter *out, const Export *export) {
    const Model *model = export->result->config->model;
    GroupKind group = export->config->target.group;
    json_begin_object(out, "operations");
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (export->call_counts[i])
            json_write_integer(out, name_get_key(group, i), export->call_counts[i]);
    json_end_object(out);
    json_begin_object(out, "prices");
    for (PointFunction function = 0; function < FUNCTION_COUNT; function++) {
        Operation operation = function_get_operation(model, function);
        if (export->call_counts[function])
            price_encode(out, name_get_key(group, function), model,
                         operation == OP_NONE ? 0 : model->price[operation]);
    }
    json_end_object(out);
}

/* An equation calls nothing, so it costs what its chain does. */
static void cost_encode(JsonWriter *out, const Export *export, int format) {
    const Result *result = export->result;
    const Model *model = result->config->model;
    bool is_equation = format == FORMAT_LATEX;
    json_write_string(out, "unit", model->unit);
    if (is_equation ? !result->has_price : export->cost == PRICE_INFINITE) {
        json_write_null(out, "cost");
        return;
    }
    json_begin_object(out, "cost");
    price_encode(out, "total", model, is_equation ? result->priced.total : export->cost);
    price_encode(out, "table", model,
                 is_equation ? result->priced.table_price : export->table_cost);
    json_end_object(out);
}

void call_export(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, EXPORT_FIELDS);
    const ExportRequest *decoded = export_request_decode(context, request);
    const ExportConfig *config = &decoded->config;
    int format = decoded->format;
    Export export = export_create(context, config, &decoded->result);

    json_write_string(response, "code", print_export(response, &export, format));
    json_write_string(response, "language", get_word(context, FORMAT_IDS, format));
    json_write_string(response, "style", get_word(context, STYLE_IDS, (int)config->target.style));
    const char *stem = format < LANGUAGE_COUNT ? config->names.of[NAME_OF_FUNCTION] : "chain";
    json_write_string(response, "filename",
                      format_string(context, "%s.%s", stem, extensions[format]));
    scalars_encode(response, decoded->result.scalars);
    json_write_string(response, "label", decoded->result.label);
    names_encode(response, &export);
    calls_encode(response, &export);
    cost_encode(response, &export, format);
    json_write_integer(response, "temporaries", export.listing.temporary_count);
    guarantees_encode(response, &export);
}
