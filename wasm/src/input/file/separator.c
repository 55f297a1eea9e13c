#include "input/file/separator.h"

#include <ctype.h>

#include "support/text.h"

#define DIGITS "0123456789"

/* Returns whether a line starts a list or an array of numbers, and not a title such as [keys]. */
static bool starts_array(SourceText line) {
    if (!cell_span(line, "[{")) return false;
    int start = cell_span(line, "[{ \t");
    return start == line.length || !isalpha((unsigned char)line.bytes[start]);
}

/* Throws if the first item is a bare 0x literal of at most 64 bits, as in an array of limbs. */
static void check_not_limbs(Context *context, const FileSample *lines) {
    for (int i = 0; i < lines->row_count; i++) {
        SourceText line = lines->rows[i].cells[0];
        SourceText item = cell_slice(line, cell_span(line, "[ \t"), line.length);
        if (!item.length) continue;
        if (item.length > 2 && item.bytes[1] == 'x' &&
            cell_span(item, "x" DIGITS "abcdefABCDEF") <= 18)
            throw_invalid_line(context, lines->rows[i].line,
                               "is ambiguous: the array may hold scalars, or one scalar's limbs; "
                               "set `separator` to list, or give `limbs`");
        return;
    }
}

/* Scores a CSV separator: mainly by the rows that it splits around a number, then by the rows that
 * it splits at all, as a header or a trailing separator does. */
static int score_separator(const FileSample *sample) {
    int score = 0;
    for (int i = 0; i < sample->row_count; i++) {
        const Row *row = &sample->rows[i];
        bool has_number = sample_count_cells(sample, i, CELL_INVALID_NUMBER);
        score += row->cell_count > 1 && has_number ? 1 << 16 : row->field_count > 1 && has_number;
    }
    return score;
}

/* Returns whether a line is one scalar. `5 -7` parses, but is spaced like two. */
static bool is_one_scalar(CellKind line_kind, const Row *words) {
    bool has_signed_word =
        words->cell_count == 2 && cell_span(words->cells[1], "-") &&
        cell_span(words->cells[0], "-x" DIGITS "abcdefABCDEF") == words->cells[0].length;
    return line_kind >= CELL_HEX_WORD && !has_signed_word;
}

/* Spaces also group digits and stand in expressions, so they separate columns only if that is the
 * better reading of most lines. */
static bool has_spaced_columns(Context *context, const FileSample *lines, const FileSample *words,
                               const FileSettings *settings) {
    int split_count = 0, whole_count = 0, either_count = 0, either_line = 0;
    bool has_spaced_header = false;
    for (int i = 0, line = 0; i < words->row_count; i++) {
        const Row *row = &words->rows[i];
        while (line < lines->row_count && lines->rows[line].line < row->line) line++;
        if (line == lines->row_count) break;
        bool is_whole = is_one_scalar(lines->kinds[line][0], row);
        int scalar_count = sample_count_cells(words, i, CELL_HEX_WORD);
        if (row->cell_count == 2 && !scalar_count && !split_count && !whole_count && !either_count)
            has_spaced_header = row->cells[0].length <= 2 && row->cells[1].length <= 2;
        if (is_whole && row->cell_count == 2 && scalar_count == 2) {
            if (!either_count++) either_line = row->line;
        } else if (is_whole) {
            whole_count++;
        } else if (row->cell_count > 1 && scalar_count) {
            split_count++;
        }
    }
    if (split_count || whole_count) return split_count > whole_count;
    if (!either_count) return false;
    if (settings->arity == 2 || settings->column_count == 2 || has_spaced_header) return true;
    if (settings->arity == 1) return false;
    throw_invalid_line(context, either_line,
                       "is ambiguous: the space may separate a pair or group one number's digits; "
                       "set `separator` to space or none");
}

Separator file_choose_separator(Context *context, const FileSample samples[],
                                const FileSettings *settings) {
    const FileSample *lines = &samples[SEPARATOR_NONE];
    for (int i = 0; i < MIN(lines->row_count, 3); i++) {
        SourceText line = lines->rows[i].cells[0];
        if (!starts_array(line)) continue;
        if (i || settings->format.limb_bits || line.bytes[0] == '{') {
            if (lines->kinds[i][0] >= CELL_INVALID_NUMBER) return SEPARATOR_NONE;
            continue;
        }
        check_not_limbs(context, lines);
        return SEPARATOR_LIST;
    }
    Separator best = SEPARATOR_COMMA;
    int best_score = 0;
    for (Separator separator = 0; separator <= SEPARATOR_COMMA; separator++) {
        int score = score_separator(&samples[separator]);
        if (score > best_score) best = separator, best_score = score;
    }
    bool is_spaced =
        !best_score && has_spaced_columns(context, lines, &samples[SEPARATOR_SPACE], settings);
    return is_spaced ? SEPARATOR_SPACE : best;
}

/* Returns whether `left`, a comma and `right` could be digits in groups of three. */
static bool could_be_grouped(SourceText left, SourceText right) {
    int start = left.length;
    while (start && isdigit((unsigned char)left.bytes[start - 1])) start--;
    bool starts_number = !start || cell_span(cell_slice(left, start - 1, start), " =+-");
    return starts_number && start < left.length && left.length - start <= 3 && right.length == 3 &&
           cell_span(right, DIGITS) == 3;
}

void file_check_digit_grouping(Context *context, const FileSample *sample, int first_row) {
    int first_line = 0;
    for (int i = first_row; i < sample->row_count; i++) {
        const Row *row = &sample->rows[i];
        bool is_grouped = false;
        for (int column = 1; column < row->cell_count; column++)
            is_grouped |= could_be_grouped(row->cells[column - 1], row->cells[column]);
        if (row->cell_count > 1 && !is_grouped) return;
        if (is_grouped && !first_line) first_line = row->line;
    }
    if (first_line)
        throw_invalid_line(context, first_line,
                           "is ambiguous: the commas may separate columns or group one number's "
                           "digits; set `separator` to comma or none");
}
