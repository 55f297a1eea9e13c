#include "input/file/sample.h"

#include "support/arena.h"
#include "support/budget.h"

void sample_classify(Context *context, FileSample *sample, Separator separator,
                     const FileSettings *settings) {
    constexpr int max_rows = 200;
    sample->kinds = ALLOCATE(context, CellKind *, sample->row_count);
    int count = 0, counted_rows = 0;
    for (int i = 0; i < sample->row_count && counted_rows < max_rows; i++) {
        Row row = sample->rows[i];
        row_normalize(context, &row, separator);
        if (!row.cell_count) continue;
        if (row.line != settings->header_line && row_is_comment(&row, separator)) continue;
        CellKind *kinds = ALLOCATE(context, CellKind, row.cell_count);
        for (int column = 0; column < row.cell_count; column++) {
            budget_charge(context, 300 + 10.0 * row.cells[column].length);
            kinds[column] = cell_classify(context, row.cells[column], settings->format);
            if (kinds[column] < CELL_HEX_WORD) continue;
            SourceText next = row_get_cell(&row, column + 1);
            bool is_next_comment = separator == SEPARATOR_SPACE && cell_span(next, "#");
            if (is_next_comment || cell_find_comment(row.cells[column]) > 0)
                row.cell_count = row.field_count = column + 1;
        }
        sample->kinds[count] = kinds;
        sample->rows[count++] = row;
        counted_rows += row.line > settings->header_line;
    }
    sample->row_count = count;
}

int sample_count_cells(const FileSample *sample, int row, CellKind minimum) {
    int count = 0;
    for (int i = 0; i < sample->rows[row].cell_count; i++)
        count += sample->kinds[row][i] >= minimum;
    return count;
}
