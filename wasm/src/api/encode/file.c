#include "api/encode/file.h"

#include <string.h>

#include "api/decode/file.h"
#include "support/arena.h"

static void write_text(JsonWriter *out, const char *key, SourceText text) {
    ArenaCheckpoint checkpoint = arena_save(out->context);
    char *copy = ALLOCATE(out->context, char, text.length + 1);
    if (text.length) memcpy(copy, text.bytes, (size_t)text.length);
    copy[text.length] = 0;
    json_write_string(out, key, copy);
    arena_restore(out->context, checkpoint);
}

static void write_texts(JsonWriter *out, const char *key, const SourceText *texts, int count) {
    json_begin_array(out, key);
    for (int i = 0; i < count; i++) write_text(out, nullptr, texts[i]);
    json_end_array(out);
}

/* Writes the word at `index` of the space-separated `names`. */
static void write_choice(JsonWriter *out, const char *key, const char *names, int index) {
    while (index--) names += strcspn(names, " ") + 1;
    write_text(out, key, (SourceText){names, (int)strcspn(names, " ")});
}

static void write_separator_and_skipped(JsonWriter *out, const FileReader *reader) {
    write_choice(out, "separator", SEPARATOR_NAMES, (int)reader->layout.separator);
    json_begin_array(out, "skipped");
    for (int i = 0; i < reader->skipped_range_count; i++) {
        json_begin_object(out, nullptr);
        write_choice(out, "kind", SKIP_KIND_NAMES, (int)reader->skipped[i].kind);
        json_write_integer(out, "first", reader->skipped[i].first_line);
        json_write_integer(out, "last", reader->skipped[i].last_line);
        json_end_object(out);
    }
    json_end_array(out);
}

void file_state_encode(JsonWriter *out, const FileReader *reader, int next_line) {
    json_begin_object(out, "state");
#define X(key, member, minimum, maximum) json_write_integer(out, key, reader->member);
    FILE_STATE_INTEGERS(X)
#undef X
    json_write_integer(out, "next_line", next_line);
    write_texts(out, "header", reader->layout.header.cells, reader->layout.header.cell_count);
    write_texts(out, "pending", reader->pending, 2);
    write_separator_and_skipped(out, reader);
    json_end_object(out);
}

void file_report_encode(JsonWriter *out, const FileReader *reader) {
    const FileLayout *layout = &reader->layout;
    json_begin_object(out, "file");
    json_write_integer(out, "count", reader->progress.value_count);
    json_begin_array(out, "columns");
    for (int i = 0; i < layout->column_count; i++) {
        SourceText heading = row_get_cell(&layout->header, layout->columns[i]);
        json_begin_object(out, nullptr);
        json_write_integer(out, "number",
                           1 + (layout->separator == SEPARATOR_LIST ? i : layout->columns[i]));
        heading.length ? write_text(out, "heading", heading) : json_write_null(out, "heading");
        json_end_object(out);
    }
    json_end_array(out);
    write_separator_and_skipped(out, reader);
    json_write_integer(out, "skipped_count", reader->progress.skipped_count);
    json_end_object(out);
}

void file_values_encode(JsonWriter *out, const FileReader *reader) {
    const FileValue *values = reader->values;
    int count = reader->block_value_count;
    json_begin_array(out, "scalars");
    for (int i = 0; i < count; i++) {
        if (reader->layout.column_count == 2)
            write_texts(out, nullptr, values[i].scalars, 2);
        else
            write_text(out, nullptr, values[i].scalars[0]);
    }
    json_end_array(out);
    json_begin_array(out, "lines");
    for (int i = 0; i < count; i++) json_write_integer(out, nullptr, values[i].line);
    json_end_array(out);
    if (reader->layout.label_column < 0) return;
    json_begin_array(out, "labels");
    for (int i = 0; i < count; i++) write_text(out, nullptr, values[i].label);
    json_end_array(out);
}
