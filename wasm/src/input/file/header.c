#include "input/file/header.h"

#include <ctype.h>
#include <string.h>

#include "input/file/columns.h"
#include "support/text.h"

bool file_is_numbered_header(const FileSample *sample, int index) {
    const Row *row = &sample->rows[index];
    if (row->cell_count < 2 || row->cells[0].length || index + 1 == sample->row_count ||
        !cell_equals(row->cells[1], (SourceText){"0", 1}))
        return false;
    for (int column = 2; column < row->cell_count; column++)
        if (file_parse_column_number(row->cells[column]) != column - 2) return false;
    for (int i = index + 1; i < sample->row_count; i++)
        if (!sample->rows[i].cells[0].length) return false;
    return true;
}

/* Returns the length of the shortest scalar below the row at `index`. With `is_hex_only` it counts
 * only those in bare hex that have a letter. */
static int get_min_length_below(const FileLayout *layout, const FileSample *sample, int index,
                                bool is_hex_only) {
    int min_length = INT32_MAX;
    for (int i = index + 1; i < sample->row_count; i++) {
        for (int j = 0; j < layout->column_count; j++) {
            SourceText cell = row_get_cell(&sample->rows[i], layout->columns[j]);
            bool is_hex = cell_span(cell, "0123456789abcdefABCDEF") == cell.length &&
                          cell_span(cell, "0123456789") < cell.length;
            if (cell.length && (is_hex || !is_hex_only)) min_length = MIN(min_length, cell.length);
        }
    }
    return min_length;
}

bool file_is_hex_header(Context *context, const FileLayout *layout, const FileSample *sample,
                        int index, ScalarFormat format) {
    if (index + 1 == sample->row_count) return false;
    const Row *row = &sample->rows[index];
    bool are_letters = true;
    for (int i = 0; i < layout->column_count; i++) {
        SourceText cell = row_get_cell(row, layout->columns[i]);
        if (sample_get_kind(sample, index, layout->columns[i]) != CELL_HEX_WORD) return false;
        if (cell.length == 1 || cell_has_name(cell, "dec")) continue;
        if (cell.length > 2 || !isdigit((unsigned char)cell.bytes[1])) return false;
        are_letters = false; /* such as d1 */
    }
    int min_length = get_min_length_below(layout, sample, index, format.radix != 16);
    bool has_similar_values = min_length <= 4;
    if (are_letters && !has_similar_values) return true;
    if (has_similar_values && (!are_letters || (min_length == 1 && format.radix != 16)))
        return false;
    throw_invalid_line(context, row->line,
                       "is ambiguous: it may be a header or a value in hex; set `header` to %d, or "
                       "to 0 for none",
                       row->line);
}

/* Returns whether `cell` is a few letters away from a number, as O841232 is. */
static bool is_near_number(SourceText cell) {
    int digit_count = 0, letter_count = 0; /* letters that are not hex digits */
    for (int i = 0; i < cell.length; i++) {
        unsigned char byte = (unsigned char)cell.bytes[i];
        bool is_prefix = i && (i == 1 || cell.bytes[i - 1] == '0') && (byte | 32) == 'x';
        digit_count += isdigit(byte) != 0;
        letter_count += !is_prefix && (byte >= 0xc0 || (isalpha(byte) && !isxdigit(byte)));
    }
    if (!digit_count) return letter_count <= 1 && cell.length >= 8;
    return letter_count <= MAX(1, cell.length / 5);
}

static bool contains_scalar_word(Context *context, SourceText cell, ScalarFormat format) {
    for (int start = 0, end = 0; start < cell.length; start = ++end) {
        while (end < cell.length && cell.bytes[end] != ' ') end++;
        if (cell_classify(context, cell_slice(cell, start, end), format) == CELL_SCALAR)
            return true;
    }
    return false;
}

static bool is_plausible_heading(Context *context, const FileLayout *layout,
                                 const FileSample *sample, int index, int column,
                                 ScalarFormat format) {
    SourceText cell = row_get_cell(&sample->rows[index], column);
    if (sample_get_kind(sample, index, column) != CELL_TEXT || cell_span(cell, "0123456789-+?.*") ||
        memchr(cell.bytes, '=', (size_t)cell.length) ||
        cell_has_name(cell, "na n/a nan null none nil inf error true false") ||
        contains_scalar_word(context, cell, format))
        return false;
    /* V1 or x1 is no typing error among much longer values. */
    return !is_near_number(cell) ||
           (cell.length < 4 && get_min_length_below(layout, sample, index, false) >= 6);
}

[[noreturn]] static void throw_unclassified(Context *context, const Row *row, int column,
                                            int header_line) {
    SourceText cell = row_get_cell(row, column < row->cell_count ? column : 0);
    throw_invalid_line(
        context, row->line,
        "`%.*s` is not a valid row of data, nor clearly a header or a title above "
        "one; correct it, start it with #, or set `header` to %d if line %d is the header",
        MIN(cell.length, 40), cell.bytes, header_line, header_line);
}

void file_check_header(Context *context, const FileLayout *layout, const FileSample *sample,
                       int index, ScalarFormat format) {
    const Row *row = &sample->rows[index];
    int text_count = 0, plausible_count = 0;
    for (int i = 0; i < layout->column_count; i++) {
        text_count += sample_get_kind(sample, index, layout->columns[i]) == CELL_TEXT;
        plausible_count +=
            is_plausible_heading(context, layout, sample, index, layout->columns[i], format);
    }
    /* One mistake cannot spoil both scalars of a pair, as in x1,x2. */
    if (!plausible_count && text_count < 2)
        throw_unclassified(context, row, layout->columns[0], row->line);
    file_check_header_is_first(context, layout, sample, index);
}

void file_check_header_is_first(Context *context, const FileLayout *layout,
                                const FileSample *sample, int index) {
    if (!index) return;
    const Row *row = &sample->rows[index], *above = row - 1;
    bool is_phrase = above->cell_count == 1 &&
                     memchr(above->cells[0].bytes, ' ', (size_t)above->cells[0].length);
    if (above->last_line + 1 == row->line && above->cell_count == row->cell_count && !is_phrase)
        throw_unclassified(context, row, layout->columns[0], row->line);
}

void file_check_titles(Context *context, const FileLayout *layout, const FileSample *sample,
                       int count) {
    int column = layout->columns[0];
    for (int i = 0; i < count; i++) {
        const Row *row = &sample->rows[i];
        CellKind kind = sample_get_kind(sample, i, column);
        bool has_data_shape = !column || row->cell_count == layout->header.cell_count;
        if (has_data_shape &&
            (kind >= CELL_INVALID_NUMBER || (is_near_number(row_get_cell(row, column)) &&
                                             !cell_is_date(row_get_cell(row, column)))))
            throw_invalid_line(context, row->line,
                               "is ambiguous: it looks like data, but is above the header on line "
                               "%d; move it, start it with #, or set `header` to %d to skip it",
                               layout->header_line, layout->header_line);
    }
}
