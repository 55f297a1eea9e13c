#include "input/file/reader.h"

#include <ctype.h>
#include <string.h>

#include "input/file/list.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/text.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"

void file_skip_row(FileReader *reader, const Row *row, SkipKind kind) {
    reader->progress.skipped_count += row->last_line - row->line + 1;
    int count = reader->skipped_range_count;
    SkippedRange *last = count ? &reader->skipped[count - 1] : nullptr;
    if (last && last->kind == kind && last->last_line + 1 == row->line)
        last->last_line = row->last_line;
    else if (count < MAX_SKIPPED_RANGES)
        reader->skipped[reader->skipped_range_count++] =
            (SkippedRange){kind, row->line, row->last_line};
}

/* Returns true if `text` is certainly bare hex: its a, c, d or f rules out 0b10 and 1e76. */
static bool is_plain_hex(SourceText text, ScalarFormat format) {
    if (text.length > SCALAR_BITS / 4 || (format.radix && format.radix != 16)) return false;
    unsigned char is_invalid = 0, has_letter = 0; /* without branches, so that it is vectorized */
    for (int i = 0; i < text.length; i++) {
        unsigned char digit = text.bytes[i] - '0', letter = (text.bytes[i] | 32) - 'a';
        is_invalid |= (digit > 9) & (letter > 5);
        has_letter |= (letter <= 5) & (letter != 1) & (letter != 4);
    }
    return has_letter && !is_invalid;
}

/* Returns true, and sets *spelling, for the usual scalars that need no parsing. */
static bool is_plain(SourceText text, ScalarFormat format, Spelling *spelling) {
    bool has_prefix = text.length > 2 && text.bytes[1] == 'x';
    *spelling = has_prefix ? SPELLING_EXPLICIT : SPELLING_DIGITS;
    if (scalar_is_plain(text, format)) return true;
    *spelling = SPELLING_BARE_HEX;
    return is_plain_hex(text, format);
}

static Spelling check_scalar(const FileReader *reader, SourceText text, int line) {
    Context *context = reader->context;
    Spelling spelling;
    if (is_plain(text, reader->format, &spelling)) return spelling;
    int quoted_length = MIN(text.length, 40);
    if (!text.length) throw_invalid_line(context, line, "has no value in the scalars' column");
    if (text.bytes[0] == '#')
        throw_invalid_line(context, line, "`%.*s` is a spreadsheet's error value, not a scalar",
                           quoted_length, text.bytes);
    if (cell_is_date(text))
        throw_invalid_line(context, line, "`%.*s` is a date, not a scalar", quoted_length,
                           text.bytes);
    if (text.length > 17 && !memcmp(text.bytes + text.length - 2, ".0", 2))
        throw_invalid_line(context, line,
                           "`%.*s` is a float that may have lost digits; store the column as text",
                           quoted_length, text.bytes);
    Integer value;
    Error error;
    if (!scalar_try_parse(context, &value, &spelling, text, reader->format, &error))
        throw_formatted(context, error.code, FILE_LINE_FIELD(context, line), "%s", error.message);
    return spelling;
}

static void append_value(FileReader *reader, const FileValue *value, const Spelling spellings[]) {
    FileProgress *progress = &reader->progress;
    for (int i = 0; i < reader->layout.column_count; i++) {
        if (spellings[i] == SPELLING_DIGITS && !progress->digits_line)
            progress->digits_line = value->line;
        if (spellings[i] == SPELLING_BARE_HEX && !progress->hex_line)
            progress->hex_line = value->line;
    }
    if (progress->hex_line && progress->digits_line && !reader->format.radix)
        throw_invalid_line(reader->context, value->line,
                           "is ambiguous: line %d is bare hex, so the digits on line %d could be "
                           "decimal or hex; set `radix`, or write 0x",
                           progress->hex_line, progress->digits_line);
    if (reader->block_value_count == reader->value_capacity)
        reader->values =
            arena_grow(reader->context, reader->values, &reader->value_capacity, sizeof *value);
    reader->values[reader->block_value_count++] = *value;
    progress->value_count++;
}

void file_add_value(FileReader *reader, const FileValue *value) {
    Spelling spellings[2] = {};
    for (int i = 0; i < reader->layout.column_count; i++)
        spellings[i] = check_scalar(reader, value->scalars[i], value->line);
    append_value(reader, value, spellings);
}

/* Throws if a quoted cell's lines look like rows, as between two stray quotes. */
static void check_line_breaks(const FileReader *reader, const Row *row) {
    const char *delimiters = (const char *[]){
        "\n\t", "\n;", "\n|", "\n,", "\n "}[MIN(reader->layout.separator, SEPARATOR_SPACE)];
    for (int i = 0; i < row->cell_count; i++) {
        SourceText cell = row->cells[i];
        bool has_separator = memchr(cell.bytes, delimiters[1], (size_t)cell.length);
        if (!memchr(cell.bytes, '\n', (size_t)cell.length) ||
            (!has_separator && reader->layout.width > 1))
            continue;
        for (int start = 0, end = 0; start < cell.length; start = ++end) {
            while (end < cell.length && !strchr(delimiters, cell.bytes[end])) end++;
            budget_charge(reader->context, 300);
            if (cell_classify(reader->context, cell_trim(cell_slice(cell, start, end)),
                              reader->format) == CELL_SCALAR)
                throw_invalid_line(reader->context, row->line,
                                   "opens a quote that runs to line %d, over what look like rows; "
                                   "close it, or remove the cell's line breaks",
                                   row->last_line);
        }
    }
}

[[noreturn]] static void throw_hash_line(const FileReader *reader) {
    throw_invalid_line(reader->context, reader->progress.hash_line,
                       "has only # signs, as a spreadsheet shows a number too wide for its column; "
                       "export it again, or delete the line");
}

/* A line of # signs is a comment's border if it touches one, and otherwise a lost value. */
static void skip_comment(FileReader *reader, const Row *row) {
    FileProgress *progress = &reader->progress;
    SourceText first = row->cells[0];
    bool is_border = first.length >= 3 && cell_span(first, "#") == first.length;
    if (!is_border || row->line < reader->layout.header_line ||
        (progress->comment_line && progress->comment_line + 1 == row->line)) {
        progress->comment_line = row->last_line;
        progress->hash_line = 0;
    } else if (!progress->hash_line) {
        progress->hash_line = row->line;
    }
    file_skip_row(reader, row, SKIP_COMMENT);
}

static bool is_repeated_header(const FileReader *reader, const Row *row) {
    const Row *header = &reader->layout.header;
    if (row->cell_count != header->cell_count) return false;
    for (int i = 0; i < row->cell_count; i++)
        if (!cell_equals(row->cells[i], header->cells[i])) return false;
    SourceText heading = row_get_cell(row, reader->layout.columns[0]);
    if (row->cell_count == 1 &&
        cell_classify(reader->context, heading, reader->format) >= CELL_HEX_WORD)
        throw_invalid_line(
            reader->context, row->line,
            "is ambiguous: it repeats the header, which is also a number; delete it, or write 0x");
    return true;
}

static void check_width(const FileReader *reader, const Row *row) {
    const FileLayout *layout = &reader->layout;
    int count = row->cell_count;
    if (count <= layout->width && row->field_count >= layout->min_width) return;
    /* Separators inside a trailing comment do not count. */
    int last_scalar = MAX(layout->columns[0], layout->columns[layout->column_count - 1]);
    for (int i = last_scalar; i < MIN(count, layout->width + 1); i++)
        if (cell_find_comment(row->cells[i]) >= (i < layout->width)) return;
    count = count > layout->width ? count : row->field_count;
    throw_invalid_line(reader->context, row->line, "has %d column%s where the file has %d%s", count,
                       count == 1 ? "" : "s", layout->width,
                       count > layout->width
                           ? "; quote any cell that holds the separator, or set `separator`"
                           : "");
}

/* Returns whether `text` is a line of OpenSSL's bytes that the next line continues. */
static bool has_trailing_colon(SourceText text) {
    return text.length >= 3 && text.bytes[text.length - 1] == ':' &&
           cell_span(text, HEX_DIGITS ":") == text.length;
}

static void flush_pending(FileReader *reader) {
    file_add_value(reader, &(FileValue){{reader->pending[0]}, {""}, reader->progress.pending_line});
    reader->progress.pending_line = 0;
    reader->pending[0] = (SourceText){""};
}

static void append_bytes(FileReader *reader, SourceText text, int line) {
    SourceText *pending = &reader->pending[0];
    if (!reader->progress.pending_line) reader->progress.pending_line = line;
    const char *joined = format_string(reader->context, "%.*s%.*s", pending->length, pending->bytes,
                                       text.length, text.bytes);
    *pending = (SourceText){joined, pending->length + text.length};
    /* Three characters a byte: a longer value is past the limit, which the parser reports. */
    if (!has_trailing_colon(text) || pending->length > SCALAR_BITS) flush_pending(reader);
}

static void read_data_row(FileReader *reader, const Row *row) {
    const FileLayout *layout = &reader->layout;
    check_width(reader, row);
    FileValue value = {.label = {""}, .line = row->line};
    bool is_named = layout->label_column == layout->columns[0];
    if (layout->label_column >= 0 && !is_named)
        value.label = row_get_cell(row, layout->label_column);
    Spelling spellings[2] = {};
    bool are_plain = !reader->progress.pending_line;
    for (int i = 0; i < layout->column_count; i++) {
        SourceText cell = value.scalars[i] = row_get_cell(row, layout->columns[i]);
        if (is_plain(cell, reader->format, &spellings[i])) continue;
        value.scalars[i] =
            cell_extract_scalar(cell, reader->format, is_named && !i ? &value.label : nullptr);
        are_plain = false;
    }
    if (are_plain)
        append_value(reader, &value, spellings);
    else if (layout->width == 1 &&
             (reader->progress.pending_line || has_trailing_colon(value.scalars[0])))
        append_bytes(reader, value.scalars[0], row->line);
    else
        file_add_value(reader, &value);
}

/* `#1,13` has a label only where the scalars are not in the first column. */
static bool is_comment(const FileReader *reader, const Row *row) {
    const FileLayout *layout = &reader->layout;
    if (row->cells[0].bytes[0] != '#' && row->line > 1) return false;
    if (row_is_comment(row, layout->separator)) return true;
    Row first_cell = {row->cells, 1, .line = row->line};
    return !layout->columns[0] && row_is_comment(&first_cell, layout->separator);
}

void file_read_row(FileReader *reader, Row *row) {
    const FileLayout *layout = &reader->layout;
    if (row->last_line > row->line) check_line_breaks(reader, row);
    row_normalize(reader->context, row, layout->separator);
    if (row->cell_count && row->line != layout->header_line && is_comment(reader, row)) {
        skip_comment(reader, row);
        return;
    }
    if (reader->progress.hash_line) throw_hash_line(reader);
    if (!row->cell_count)
        file_skip_row(reader, row, SKIP_EMPTY);
    else if (layout->separator == SEPARATOR_LIST)
        file_read_list_line(reader, row);
    else if (row->line < layout->header_line)
        file_skip_row(reader, row, SKIP_TITLE);
    else if (row->line == layout->header_line || is_repeated_header(reader, row))
        file_skip_row(reader, row, SKIP_HEADER);
    else
        read_data_row(reader, row);
}

void file_finish(FileReader *reader) {
    if (reader->progress.hash_line) throw_hash_line(reader);
    if (reader->progress.list_depth > 0)
        throw_invalid_argument(reader->context, "file", "ends before the list's closing bracket");
    if (reader->progress.pending_line) flush_pending(reader);
    if (!reader->progress.value_count)
        throw_invalid_argument(reader->context, "file", "holds no scalars");
}
