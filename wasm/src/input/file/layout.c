#include "input/file/layout.h"

#include "input/file/columns.h"
#include "input/file/header.h"
#include "input/file/separator.h"
#include "support/text.h"

static void set_header(FileLayout *layout, const FileSample *sample, int index) {
    layout->header = index >= 0 ? sample->rows[index] : (Row){};
    layout->header_line = layout->header.line;
}

static bool has_column_names(const FileSettings *settings) {
    for (int i = 0; i < settings->column_count; i++)
        if (file_parse_column_number(settings->columns[i]) < 0) return true;
    return false;
}

/* Returns the index of the row at settings->header_line, or -1 for no header. */
static int find_given_header(Context *context, const FileSample *sample,
                             const FileSettings *settings) {
    for (int i = 0; i < sample->row_count; i++)
        if (sample->rows[i].line == settings->header_line) return i;
    if (!settings->header_line) return -1;
    throw_invalid_argument(context, "header",
                           "no row starts on line %d; give the header's line number, or 0 for none",
                           settings->header_line);
}

/* Returns the index of the first row with the requested or the standard headings, or -1. */
static int find_named_header(Context *context, const FileSample *sample,
                             const FileSettings *settings) {
    FileSettings by_name = *settings;
    if (!has_column_names(settings)) by_name.column_count = 0;
    for (int i = 0; i < sample->row_count; i++) {
        if (!by_name.column_count && sample_count_cells(sample, i, CELL_SCALAR)) continue;
        /* Column numbers are what tells two columns of one name apart. */
        if (settings->column_count && !by_name.column_count) return -1;
        if (file_match_headings(context, &(FileLayout){}, &sample->rows[i], &by_name)) return i;
    }
    return -1;
}

/* Returns the index of the first row that has a number, preferring one that cannot be a word. */
static int find_first_number(const FileSample *sample) {
    for (CellKind kind = CELL_SCALAR; kind >= CELL_INVALID_NUMBER; kind--)
        for (int i = 0; i < sample->row_count; i++)
            if (sample_count_cells(sample, i, kind) && !file_is_numbered_header(sample, i))
                return i;
    return sample->row_count;
}

static bool has_scalars(const FileLayout *layout, const FileSample *sample, int index) {
    for (int i = 0; i < layout->column_count; i++)
        if (sample_get_kind(sample, index, layout->columns[i]) < CELL_HEX_WORD) return false;
    return true;
}

[[noreturn]] static void throw_no_scalars(Context *context, const FileSample *sample) {
    if (sample->malformed_line) throw_malformed_quote(context, sample->malformed_line);
    throw_invalid_argument(context, "file", "holds no scalars");
}

/* Sets the scalars' columns, given the header and the rows from `first_row` on. */
static void choose_columns(Context *context, FileLayout *layout, const FileSample *sample,
                           int first_row, const FileSettings *settings) {
    if (file_match_headings(context, layout, &layout->header, settings)) return;
    if (settings->column_count)
        throw_invalid_argument(context, "column",
                               "the file has no such heading; give a heading from its header, or a "
                               "column's number from 1");
    if (first_row == sample->row_count) throw_no_scalars(context, sample);
    if (layout->separator == SEPARATOR_COMMA && !settings->has_separator && settings->arity != 2 &&
        layout->header.cell_count < 2)
        file_check_digit_grouping(context, sample, first_row);
    file_infer_columns(context, layout, sample, first_row, settings);
}

/* Finds the columns from the values, and then the header above them. Returns its index, or -1. */
static int infer_header(Context *context, FileLayout *layout, const FileSample *sample,
                        const FileSettings *settings) {
    int first_row = find_first_number(sample);
    if (first_row == sample->row_count) throw_no_scalars(context, sample);
    set_header(layout, sample, first_row - 1);
    if (first_row && layout->header.cell_count > 1 &&
        !file_is_numbered_header(sample, first_row - 1) &&
        sample_count_cells(sample, first_row - 1, CELL_INVALID_NUMBER) >
            sample_count_cells(sample, first_row - 1, CELL_HEX_WORD))
        set_header(layout, sample, -1); /* a row of invalid numbers names no columns */
    choose_columns(context, layout, sample, first_row, settings);
    if (first_row && file_is_numbered_header(sample, first_row - 1)) return first_row - 1;

    while (first_row && has_scalars(layout, sample, first_row - 1)) first_row--;
    int index = first_row - 1;
    if (file_is_hex_header(context, layout, sample, first_row, settings->format)) {
        file_check_header_is_first(context, layout, sample, first_row);
        return first_row;
    }
    /* A number that is merely invalid is data, so that the reader gives the cause. */
    while (index >= 0 && sample_get_kind(sample, index, layout->columns[0]) == CELL_INVALID_NUMBER)
        index--;
    if (index >= 0) file_check_header(context, layout, sample, index, settings->format);
    return index;
}

FileLayout file_detect_layout(Context *context, FileSample samples[],
                              const FileSettings *settings) {
    for (Separator separator = 0; separator <= SEPARATOR_NONE; separator++)
        sample_classify(context, &samples[separator], separator, settings);
    FileLayout layout = {.separator = settings->separator, .label_column = -1};
    if (!settings->has_separator)
        layout.separator = file_choose_separator(context, samples, settings);
    if (layout.separator == SEPARATOR_LIST) {
        if (settings->column_count || settings->header_line > 0)
            throw_invalid_argument(context, "file", "is a list, which has no `column` or `header`");
        return layout;
    }

    const FileSample *sample = &samples[layout.separator];
    bool is_given = settings->header_line >= 0;
    int index = (is_given ? find_given_header : find_named_header)(context, sample, settings);
    if (is_given || index >= 0 || has_column_names(settings)) {
        set_header(&layout, sample, index);
        choose_columns(context, &layout, sample, index + 1, settings);
    } else {
        index = infer_header(context, &layout, sample, settings);
        set_header(&layout, sample, index);
    }
    if (layout.separator == SEPARATOR_COMMA && layout.header.cell_count == 1 &&
        !settings->has_separator)
        file_check_digit_grouping(context, sample, index + 1);
    if (!is_given) file_check_titles(context, &layout, sample, index);
    file_complete_layout(&layout, sample, index + 1);
    return layout;
}
