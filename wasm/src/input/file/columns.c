#include "input/file/columns.h"

#include <string.h>

#include "support/text.h"

/* Returns the value of a run of at most nine digits, or -1. */
static int parse_small_integer(SourceText text) {
    if (!text.length || text.length > 9 || cell_span(text, "0123456789") < text.length) return -1;
    int value = 0;
    for (int i = 0; i < text.length; i++) value = 10 * value + text.bytes[i] - '0';
    return value;
}

int file_parse_column_number(SourceText text) {
    int number = parse_small_integer(text);
    return number >= 1 && number <= MAX_FILE_COLUMNS ? number - 1 : -1;
}

/* Returns the index of the column headed `name`, or -1. */
static int find_heading(Context *context, const Row *header, SourceText name) {
    int found = -1;
    for (int i = 0; i < header->cell_count; i++) {
        if (!header->cells[i].length || !cell_has_same_name(header->cells[i], name)) continue;
        if (found >= 0)
            throw_invalid_argument(
                context, "file",
                "two columns are named %.*s; rename one, or set `column` to a number",
                MIN(name.length, 40), name.bytes);
        found = i;
    }
    return found;
}

static bool match_names(Context *context, FileLayout *layout, const Row *header,
                        const SourceText *names, int count) {
    int columns[2] = {};
    for (int i = 0; i < count; i++) {
        columns[i] = file_parse_column_number(names[i]);
        if (columns[i] < 0) columns[i] = find_heading(context, header, names[i]);
        if (columns[i] < 0) return false;
    }
    memcpy(layout->columns, columns, sizeof columns);
    layout->column_count = count;
    return true;
}

bool file_match_headings(Context *context, FileLayout *layout, const Row *header,
                         const FileSettings *settings) {
    if (settings->column_count)
        return match_names(context, layout, header, settings->columns, settings->column_count);
    static const char *const standard[][2] = {
        {"scalar"}, {"k"},       {"scalars"}, {"k1", "k2"}, {"scalar1", "scalar2"},
        {"n", "m"}, {"u1", "u2"}};
    constexpr int first_pair = 3;
    for (int i = 0; i < COUNT_OF(standard); i++) {
        const char *const *group =
            standard[(i + (settings->arity == 2) * first_pair) % COUNT_OF(standard)];
        SourceText names[2] = {};
        int count = group[1] ? 2 : 1;
        for (int j = 0; j < count; j++) names[j] = (SourceText){group[j], (int)strlen(group[j])};
        if (match_names(context, layout, header, names, count)) return true;
    }
    return false;
}

/* Returns how many rows have a cell of at least the kind `minimum` in `column`. */
static int count_in_column(const FileSample *sample, int first_row, int column, CellKind minimum) {
    int count = 0;
    for (int i = first_row; i < sample->row_count; i++)
        count += sample_get_kind(sample, i, column) >= minimum;
    return count;
}

static bool is_numeric_column(const FileSample *sample, int first_row, int column) {
    int count = count_in_column(sample, first_row, column, CELL_INVALID_NUMBER);
    return count && 2 * count >= sample->row_count - first_row;
}

/* Returns whether every number in `column` may be a word, as in labels a, b, c. */
static bool has_only_hex_words(const FileSample *sample, int first_row, int column) {
    for (int i = first_row; i < sample->row_count; i++) {
        CellKind kind = sample_get_kind(sample, i, column);
        if (kind == CELL_SCALAR || kind == CELL_INVALID_NUMBER) return false;
    }
    return true;
}

/* Returns whether `column` may number the rows: it counts up, or is far shorter than `other`. */
static bool may_be_index(const FileSample *sample, int first_row, int column, int other) {
    bool counts_up = sample->row_count - first_row > 1, is_shorter = true;
    int start = parse_small_integer(row_get_cell(&sample->rows[first_row], column));
    for (int i = first_row; i < sample->row_count; i++) {
        int value = parse_small_integer(row_get_cell(&sample->rows[i], column));
        counts_up &= value >= 0 && value == start + i - first_row;
        is_shorter &= value >= 0 && row_get_cell(&sample->rows[i], other).length >= 20;
    }
    return counts_up || is_shorter;
}

static int get_max_cell_count(const FileSample *sample, int first_row) {
    int count = 0;
    for (int i = first_row; i < sample->row_count; i++)
        count = MAX(count, sample->rows[i].cell_count);
    return count;
}

/* pandas and R leave the heading of the row index empty. */
static bool is_label_heading(const Row *header, int column) {
    SourceText heading = row_get_cell(header, column);
    return header->cell_count > 1 && ((!column && !heading.length) ||
                                      cell_has_name(heading, "label name id index # unnamed0"));
}

/* Stores the first two numeric columns in the layout, and returns how many there are. */
static int list_numeric_columns(FileLayout *layout, const FileSample *sample, int first_row,
                                bool includes_words) {
    int count = 0, max_cell_count = get_max_cell_count(sample, first_row);
    for (int column = 0; column < max_cell_count; column++) {
        if (!is_numeric_column(sample, first_row, column) ||
            is_label_heading(&layout->header, column) ||
            (!includes_words && has_only_hex_words(sample, first_row, column)))
            continue;
        if (count < 2) layout->columns[count] = column;
        count++;
    }
    return count;
}

void file_infer_columns(Context *context, FileLayout *layout, const FileSample *sample,
                        int first_row, const FileSettings *settings) {
    int count = list_numeric_columns(layout, sample, first_row, true);
    if (count > 1 && !(count == 2 && settings->arity == 2)) {
        int without_words = list_numeric_columns(layout, sample, first_row, false);
        count = without_words ? without_words : count;
    }
    /* With no column of numbers, the error comes from the first row whose last cell is not one. */
    if (!count) layout->columns[count++] = sample->rows[first_row].cell_count - 1;
    layout->column_count = count;
    if (count == 1 || (count == 2 && settings->arity == 2)) return;
    if (count > 2)
        throw_invalid_argument(
            context, "file",
            "is ambiguous: %d columns hold numbers; set `column` to the scalars' "
            "column, or head it k",
            count);
    if (settings->arity == 1 || layout->header.cell_count > 1 ||
        may_be_index(sample, first_row, layout->columns[0], layout->columns[1]))
        throw_invalid_argument(context, "file",
                               "is ambiguous: 2 columns hold numbers, which may be pairs or labels "
                               "and scalars; set `column` to %d or %d, or to both for pairs",
                               layout->columns[0] + 1, layout->columns[1] + 1);
}

/* Returns the commonest number of cells, and the larger one in a tie. */
static int get_modal_cell_count(const FileSample *sample, int first_row) {
    int modal_count = 0, max_frequency = 0;
    for (int i = first_row; i < sample->row_count; i++) {
        int count = sample->rows[i].cell_count, frequency = 0;
        for (int j = i; j < sample->row_count; j++)
            frequency += sample->rows[j].cell_count == count;
        if (frequency > max_frequency || (frequency == max_frequency && count > modal_count))
            modal_count = count, max_frequency = frequency;
    }
    return modal_count;
}

static bool is_scalar_column(const FileLayout *layout, int column) {
    return column == layout->columns[0] || column == layout->columns[layout->column_count - 1];
}

static int find_label_column(const FileLayout *layout, const FileSample *sample, int first_row) {
    static const char *const names[] = {"label", "name", "id", nullptr};
    int first = layout->columns[0];
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int column = 0; column < layout->width; column++)
            if ((!names[i] || cell_has_name(row_get_cell(&layout->header, column), names[i])) &&
                !is_scalar_column(layout, column) &&
                count_in_column(sample, first_row, column, CELL_TEXT))
                return column;
    SourceText name = {};
    if (first_row < sample->row_count)
        cell_extract_scalar(row_get_cell(&sample->rows[first_row], first), (ScalarFormat){}, &name);
    return name.length ? first : -1;
}

void file_complete_layout(FileLayout *layout, const FileSample *sample, int first_row) {
    int scalar_width = 1 + MAX(layout->columns[0], layout->columns[layout->column_count - 1]);
    bool has_headings = layout->header.cell_count >= scalar_width;
    int width = has_headings ? layout->header.field_count : get_modal_cell_count(sample, first_row);
    layout->width = MAX(width, scalar_width);
    /* A row may lack trailing notes, unless a shifted cell could put another number in place. */
    layout->min_width = scalar_width;
    for (int column = 0; column < layout->width; column++)
        if (!is_scalar_column(layout, column) && is_numeric_column(sample, first_row, column) &&
            !has_only_hex_words(sample, first_row, column))
            layout->min_width =
                has_headings ? layout->header.cell_count : MAX(scalar_width, column + 1);
    layout->label_column = find_label_column(layout, sample, first_row);
}
