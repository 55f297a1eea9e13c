/* The cells of a scalar file, and what each one looks like. The host's CSV library splits them. */
#ifndef INPUT_FILE_CELL_H
#define INPUT_FILE_CELL_H

#include "input/scalar.h"

/* The CSV separators come first, in the order that breaks a tie between them. */
typedef enum {
    SEPARATOR_TAB,
    SEPARATOR_SEMICOLON,
    SEPARATOR_BAR,
    SEPARATOR_COMMA,
    SEPARATOR_SPACE,
    SEPARATOR_NONE, /* a line is one cell */
    SEPARATOR_LIST, /* the file is one bracketed list, and a line is one cell */
    SEPARATOR_COUNT
} Separator;

typedef struct {
    SourceText *cells;
    int cell_count;
    int field_count; /* `cell_count` plus the trailing empty cells */
    int line, last_line;
} Row;

/* In order of increasing likeness to a scalar. */
typedef enum {
    CELL_EMPTY,
    CELL_TEXT,
    CELL_INVALID_NUMBER, /* such as 12x3, 4.9E+18 or #N/A */
    CELL_HEX_WORD,       /* a scalar that may be a word, such as e or ed25519 */
    CELL_SCALAR
} CellKind;

/* Trims the cells and drops the trailing empty ones. Under SEPARATOR_SPACE, it also rejoins the
 * parts of an expression. */
void row_normalize(Context *context, Row *row, Separator separator);
/* Returns an empty text past the row's last cell. */
SourceText row_get_cell(const Row *row, int index);
/* Returns whether the row starts with a # that is neither a spreadsheet's error value nor part of
 * a label, as in `#1,13`. */
bool row_is_comment(const Row *row, Separator separator);

SourceText cell_trim(SourceText cell);
SourceText cell_slice(SourceText cell, int start, int end);
/* Returns the number of leading bytes that are in `characters`. */
int cell_span(SourceText cell, const char *characters);
bool cell_equals(SourceText cell, SourceText other);
/* Returns whether `cell` is one of the space-separated lower-case `names`, ignoring case, spaces,
 * underscores and a note in brackets: `K_1 (hex)` is `k1`. */
bool cell_has_name(SourceText cell, const char *names);
bool cell_has_same_name(SourceText cell, SourceText other);
/* Returns the index of a # that follows white space or starts the cell, or -1. */
int cell_find_comment(SourceText cell);
bool cell_is_date(SourceText cell);

/* Returns the scalar's text without what surrounds it: a comment, `name =`, quotes, a spreadsheet's
 * text marker, or the .0 of a float that is exact. Sets *name if there is one and `name` is given.
 */
SourceText cell_extract_scalar(SourceText cell, ScalarFormat format, SourceText *name);
CellKind cell_classify(Context *context, SourceText cell, ScalarFormat format);

#define FILE_LINE_FIELD(context, line) format_string(context, "line %d", line)
/* The arguments after `line` are a format and its values. */
#define throw_invalid_line(context, line, ...)                                                     \
    throw_invalid_argument(context, FILE_LINE_FIELD(context, line), __VA_ARGS__)
/* Throws for a row that the host's CSV library cannot split. */
[[noreturn]] void throw_malformed_quote(Context *context, int line);

#endif
