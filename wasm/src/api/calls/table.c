/* A host's table as CSV or LaTeX. */
#include "report/table.h"
#include "api/calls/call.h"
#include "support/arena.h"

static TableCell cell_decode(Context *context, const Json *value) {
    if (value->type == JSON_NUMBER)
        return make_number_cell(json_number(context, value, -INFINITY, INFINITY));
    return make_text_cell(value->type == JSON_NULL ? nullptr : json_string(context, value));
}

static ReportTable table_decode(Context *context, const Json *request) {
    const Json *headers = json_array(context, json_require(context, request, "headers"));
    const Json *rows = json_array(context, json_require(context, request, "rows"));
    const Json *caption = json_get(request, "caption"), *keys = json_get(request, "key_columns");
    if (!headers->length) json_throw_invalid(context, headers, "`headers` must not be empty");
    JSON_EACH(row, rows) {
        if (json_array(context, row)->length != headers->length)
            json_throw_invalid(context, row, "the row has %d cells, expected %d", row->length,
                               headers->length);
    }
    TableColumn *column = ALLOCATE(context, TableColumn, headers->length);
    TableCell *cell = ALLOCATE(context, TableCell, rows->length * headers->length);
    ReportTable table = {.caption = caption ? json_string(context, caption) : nullptr,
                         .columns = column,
                         .cells = cell,
                         .column_count = headers->length,
                         .row_count = rows->length,
                         .key_column_count =
                             keys ? (int)json_integer(context, keys, 0, headers->length) : 1};
    JSON_EACH(header, headers) {
        *column++ = (TableColumn){json_string(context, header), AUTOMATIC_DECIMALS};
    }
    JSON_EACH(row, rows) {
        JSON_EACH(value, row) { *cell++ = cell_decode(context, value); }
    }
    return table;
}

void call_table(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "format caption headers rows key_columns");
    TableFormat format =
        json_choice(context, json_require(context, request, "format"), "csv latex");
    ReportTable table = table_decode(context, request);
    LatexDocument document = {{context}};
    if (format == TABLE_FORMAT_CSV)
        csv_write_table(&document.text, &table);
    else
        latex_write_table(&document, &table);
    json_write_string(response, "text", text_of(&document.text));
}
