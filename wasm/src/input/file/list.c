#include "input/file/list.h"

#include <string.h>

#include "support/text.h"

static void add_list_value(FileReader *reader, const SourceText scalars[2], int count, int line) {
    if (!reader->layout.column_count) reader->layout.column_count = count;
    if (count != reader->layout.column_count)
        throw_invalid_line(reader->context, line, "the list mixes single scalars and pairs");
    file_add_value(reader, &(FileValue){{scalars[0], scalars[1]}, {""}, line});
}

[[noreturn]] static void throw_bad_nesting(const FileReader *reader, int line) {
    throw_invalid_line(reader->context, line,
                       "a file may hold one list, of scalars or of lists of two; if each array is "
                       "one scalar's limbs, give `limbs`");
}

static void close_bracket(FileReader *reader, int line) {
    FileProgress *progress = &reader->progress;
    if (progress->list_depth == 1) {
        progress->list_depth = -1;
        return;
    }
    if (progress->list_depth != 2 || progress->list_item_count != 2)
        throw_bad_nesting(reader, line);
    add_list_value(reader, reader->pending, 2, progress->pending_line);
    progress->list_depth = 1;
    progress->list_item_count = progress->pending_line = 0;
}

static void add_item(FileReader *reader, SourceText item, int line) {
    FileProgress *progress = &reader->progress;
    item = cell_extract_scalar(cell_trim(item), reader->format, nullptr);
    if (progress->list_depth == 1) {
        add_list_value(reader, (SourceText[2]){item}, 1, line);
        return;
    }
    if (progress->list_depth != 2 || progress->list_item_count >= 2)
        throw_bad_nesting(reader, line);
    if (!progress->list_item_count) progress->pending_line = line;
    reader->pending[progress->list_item_count++] = item;
}

/* Returns the end of the item that starts at `start`. */
static int find_item_end(SourceText line, int start) {
    bool is_quoted = false;
    int end = start;
    for (; end < line.length && (is_quoted || !strchr("[],", line.bytes[end])); end++) {
        if (!is_quoted && end > start && line.bytes[end] == '#' && line.bytes[end - 1] == ' ')
            break;
        is_quoted ^= line.bytes[end] == '"';
    }
    return end;
}

void file_read_list_line(FileReader *reader, const Row *row) {
    SourceText line = row->cells[0];
    bool has_item = false;
    for (int index = 0; index < line.length && line.bytes[index] != '#';) {
        char byte = line.bytes[index];
        int end = strchr("[], \t", byte) ? index + 1 : find_item_end(line, index);
        if (byte == '[') {
            int depth = reader->progress.list_depth++;
            if (depth < 0 || depth > 1) throw_bad_nesting(reader, row->line);
        } else if (byte == ']') {
            close_bracket(reader, row->line);
        } else if (!strchr(", \t", byte)) {
            add_item(reader, cell_slice(line, index, end), row->line);
            has_item = true;
        }
        index = end;
    }
    if (!has_item) file_skip_row(reader, row, SKIP_BRACKET);
}
