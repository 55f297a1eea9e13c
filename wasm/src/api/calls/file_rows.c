/* Reads the next block of a scalar file's rows. */
#include <string.h>

#include "api/calls/call.h"
#include "api/decode/file.h"
#include "api/decode/scalar.h"
#include "api/encode/file.h"

/* Reads `text`, each of whose lines is a row of one cell. Returns whether every line is one value
 * as it stands: the host then has the values already, which saves most of the time on a long file.
 */
static bool read_lines(FileReader *reader, SourceText text, int *line) {
    bool is_verbatim = reader->layout.label_column < 0 && reader->layout.column_count == 1;
    for (const char *start = text.bytes, *end = start + text.length; start < end;) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        int length = (int)((newline ? newline : end) - start), index = reader->block_value_count;
        file_check_line_count(reader->context, *line);
        file_read_row(reader, &(Row){&(SourceText){start, length}, 1, 1, *line, *line});
        is_verbatim = is_verbatim && reader->block_value_count == index + 1 &&
                      reader->values[index].scalars[0].bytes == start &&
                      reader->values[index].scalars[0].length == length;
        start += length + 1;
        ++*line;
    }
    return is_verbatim;
}

void call_file_rows(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "state rows is_malformed is_last radix limbs");
    const Json *rows = json_require(context, request, "rows");
    FileReader reader = {.context = context, .format = scalar_format_decode(context, request)};
    int line = file_state_decode(&reader, json_require(context, request, "state"));
    bool is_verbatim =
        rows->type == JSON_STRING && read_lines(&reader, json_get_source(rows), &line);
    JSON_EACH(value, rows->type == JSON_STRING ? nullptr : json_array(context, rows)) {
        Row row = file_row_decode(context, value, &line);
        file_read_row(&reader, &row);
    }
    if (json_flag(context, json_get(request, "is_malformed"))) throw_malformed_quote(context, line);
    if (json_flag(context, json_get(request, "is_last"))) {
        is_verbatim &= !reader.progress.pending_line;
        file_finish(&reader);
        file_report_encode(response, &reader);
    }
    if (!is_verbatim) file_values_encode(response, &reader);
    file_state_encode(response, &reader, line);
}
