#include "api/decode/file.h"

#include <string.h>

#include "support/arena.h"
#include "support/text.h"

static SourceText decode_cell(Context *context, const Json *value) {
    return (SourceText){json_string(context, value), value->length};
}

Row file_row_decode(Context *context, const Json *value, int *line) {
    Row row = {.line = *line, .last_line = *line};
    int count = value->type == JSON_ARRAY ? value->length : 1;
    if (count > MAX_FILE_COLUMNS)
        throw_limit_exceeded(context, FILE_LINE_FIELD(context, row.line),
                             "has more than %d columns; put one scalar or pair on each line",
                             MAX_FILE_COLUMNS);
    row.cells = ALLOCATE(context, SourceText, count);
    if (value->type != JSON_ARRAY) row.cells[row.cell_count++] = decode_cell(context, value);
    JSON_EACH(cell, value) {
        row.cells[row.cell_count++] = decode_cell(context, cell);
        for (const char *at = strchr(cell->text, '\n'); at; at = strchr(at + 1, '\n'))
            file_check_line_count(context, ++row.last_line);
    }
    file_check_line_count(context, row.last_line);
    row.field_count = row.cell_count;
    *line = row.last_line + 1;
    return row;
}

static int decode_integer(Context *context, const Json *object, const char *key, int minimum,
                          int maximum) {
    return (int)json_integer(context, json_require(context, object, key), minimum, maximum);
}

int file_state_decode(FileReader *reader, const Json *state) {
    Context *context = reader->context;
    json_object(context, state);
#define X(key, member, minimum, maximum)                                                           \
    reader->member = decode_integer(context, state, key, minimum, maximum);
    FILE_STATE_INTEGERS(X)
#undef X
    FileLayout *layout = &reader->layout;
    layout->separator =
        json_choice(context, json_require(context, state, "separator"), SEPARATOR_NAMES);
    if (!layout->column_count && layout->separator != SEPARATOR_LIST)
        json_throw_invalid(context, state, "`column_count` must be 1 or 2");
    layout->header = file_row_decode(context, json_require(context, state, "header"), &(int){1});
    Row pending = file_row_decode(context, json_require(context, state, "pending"), &(int){1});
    for (int i = 0; i < 2; i++) reader->pending[i] = row_get_cell(&pending, i);

    const Json *ranges = json_array(context, json_require(context, state, "skipped"));
    if (ranges->length > MAX_SKIPPED_RANGES)
        json_throw_invalid(context, ranges, "has too many ranges");
    JSON_EACH(range, ranges) {
        reader->skipped[reader->skipped_range_count++] = (SkippedRange){
            json_choice(context, json_require(context, json_object(context, range), "kind"),
                        SKIP_KIND_NAMES),
            decode_integer(context, range, "first", 1, MAX_FILE_LINES),
            decode_integer(context, range, "last", 1, MAX_FILE_LINES)};
    }
    return decode_integer(context, state, "next_line", 1, MAX_FILE_LINES);
}
