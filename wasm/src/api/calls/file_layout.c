/* Starts reading a scalar file: decides its layout from its first lines. */
#include "api/calls/call.h"
#include "api/decode/file.h"
#include "api/decode/scalar.h"
#include "api/encode/file.h"
#include "support/arena.h"

static FileSettings decode_settings(Context *context, const Json *request) {
    const Json *separator = json_get(request, "separator"), *header = json_get(request, "header"),
               *columns = json_get(request, "columns"), *arity = json_get(request, "arity");
    FileSettings settings = {
        .format = scalar_format_decode(context, request),
        .has_separator = separator,
        .separator = separator ? json_choice(context, separator, SEPARATOR_NAMES) : 0,
        .header_line = header ? (int)json_integer(context, header, 0, MAX_FILE_LINES) : -1,
        .arity = arity ? (int)json_integer(context, arity, 1, 2) : 0,
    };
    if (columns && json_array(context, columns)->length > 2)
        throw_invalid_argument(context, "column", "give one column, or two for pairs");
    JSON_EACH(column, columns) {
        if (column->type != JSON_NUMBER) json_string(context, column);
        settings.columns[settings.column_count++] = json_get_source(column);
    }
    return settings;
}

void call_file_layout(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "samples separator header columns arity radix limbs");
    FileSettings settings = decode_settings(context, request);
    FileSample samples[SEPARATOR_COUNT] = {};
    JSON_EACH(value, json_array(context, json_require(context, request, "samples"))) {
        json_validate_keys(context, value, "separator rows is_malformed");
        const Json *rows = json_array(context, json_require(context, value, "rows"));
        FileSample sample = {ALLOCATE(context, Row, rows->length)};
        int line = 1;
        JSON_EACH(row, rows) sample.rows[sample.row_count++] = file_row_decode(context, row, &line);
        if (json_flag(context, json_get(value, "is_malformed"))) sample.malformed_line = line;
        samples[json_choice(context, json_require(context, value, "separator"), SEPARATOR_NAMES)] =
            sample;
    }
    FileReader reader = {.layout = file_detect_layout(context, samples, &settings)};
    file_state_encode(response, &reader, 1);
}
