/* Reads a scalar file's rows in any number of blocks, and accounts for every line: it holds a
 * value, is skipped as one of SkipKind, or is an error that names it. */
#ifndef INPUT_FILE_READER_H
#define INPUT_FILE_READER_H

#include "input/file/layout.h"

typedef enum { SKIP_EMPTY, SKIP_COMMENT, SKIP_TITLE, SKIP_HEADER, SKIP_BRACKET } SkipKind;

typedef struct {
    SkipKind kind;
    int first_line, last_line;
} SkippedRange;

constexpr int MAX_SKIPPED_RANGES = 100;

typedef struct {
    SourceText scalars[2], label;
    int line;
} FileValue;

/* What one block leaves for the next. Line numbers are 0 where there is no such line. */
typedef struct {
    int value_count, skipped_count;
    int hex_line, digits_line; /* the first bare hex value, and the first of digits alone */
    int comment_line;          /* the last comment with text */
    int hash_line;             /* a line of # alone, which is an error unless a comment follows */
    int pending_line;          /* where FileReader.pending starts */
    int list_depth;            /* open brackets; -1 after the last has closed */
    int list_item_count;       /* in the open pair */
} FileProgress;

typedef struct {
    Context *context;
    ScalarFormat format;
    FileLayout layout;
    FileProgress progress;
    SourceText pending[2]; /* an unfinished value: OpenSSL's bytes, or the items of a list's pair */
    SkippedRange skipped[MAX_SKIPPED_RANGES]; /* the first ones */
    int skipped_range_count;
    FileValue *values; /* of this block */
    int block_value_count, value_capacity;
} FileReader;

/* Reads a row as the host has split it. */
void file_read_row(FileReader *reader, Row *row);
/* Ends the file. Throws if it is incomplete or has no values. */
void file_finish(FileReader *reader);

/* Validates layout.column_count scalars, and appends them to `values`. */
void file_add_value(FileReader *reader, const FileValue *value);
void file_skip_row(FileReader *reader, const Row *row, SkipKind kind);

#endif
