/* A scalar file's rows, and the reader's state between calls. */
#ifndef API_DECODE_FILE_H
#define API_DECODE_FILE_H

#include "api/json/value.h"
#include "input/file/reader.h"

#define SEPARATOR_NAMES "tab semicolon bar comma space none list"
#define SKIP_KIND_NAMES "empty comment title header bracket"

/* The integers of a FileReader that its JSON state holds: X(key, member, minimum, maximum). */
#define FILE_STATE_INTEGERS(X)                                                                     \
    X("header_line", layout.header_line, 0, MAX_FILE_LINES)                                        \
    X("width", layout.width, 0, MAX_FILE_COLUMNS)                                                  \
    X("min_width", layout.min_width, 0, MAX_FILE_COLUMNS)                                          \
    X("first_column", layout.columns[0], 0, MAX_FILE_COLUMNS)                                      \
    X("second_column", layout.columns[1], 0, MAX_FILE_COLUMNS)                                     \
    X("column_count", layout.column_count, 0, 2)                                                   \
    X("label_column", layout.label_column, -1, MAX_FILE_COLUMNS)                                   \
    X("value_count", progress.value_count, 0, MAX_FILE_LINES)                                      \
    X("skipped_count", progress.skipped_count, 0, MAX_FILE_LINES)                                  \
    X("hex_line", progress.hex_line, 0, MAX_FILE_LINES)                                            \
    X("digits_line", progress.digits_line, 0, MAX_FILE_LINES)                                      \
    X("comment_line", progress.comment_line, 0, MAX_FILE_LINES)                                    \
    X("hash_line", progress.hash_line, 0, MAX_FILE_LINES)                                          \
    X("pending_line", progress.pending_line, 0, MAX_FILE_LINES)                                    \
    X("list_depth", progress.list_depth, -1, 2)                                                    \
    X("list_item_count", progress.list_item_count, 0, 2)

constexpr int MAX_FILE_LINES = 2'000'000'000;

static inline void file_check_line_count(Context *context, int line) {
    if (line >= MAX_FILE_LINES)
        throw_limit_exceeded(context, "file", "has more than %d lines; split it", MAX_FILE_LINES);
}

/* Reads a list of cells, or a string as one cell. The row starts on *line, which is advanced. */
Row file_row_decode(Context *context, const Json *value, int *line);

/* Restores what file_state_encode wrote, and returns the number of the next line. */
int file_state_decode(FileReader *reader, const Json *state);

#endif
