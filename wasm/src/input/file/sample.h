/* A file's first rows under one separator, with every cell classified. */
#ifndef INPUT_FILE_SAMPLE_H
#define INPUT_FILE_SAMPLE_H

#include "input/file/cell.h"

/* The caller's settings. Each one that is not given is inferred. */
typedef struct {
    ScalarFormat format;
    bool has_separator;
    Separator separator;
    int header_line;       /* 0 for no header, -1 if not given */
    SourceText columns[2]; /* headings, or numbers from 1 */
    int column_count;
    int arity; /* 1 or 2 if the methods need single scalars or pairs, else 0 */
} FileSettings;

typedef struct {
    Row *rows;
    int row_count;
    int malformed_line; /* of the row after the last, if the host could not split it; else 0 */
    CellKind **kinds;   /* by row and cell; set by sample_classify */
} FileSample;

/* Normalizes the rows, keeps the first 200 that are neither empty nor comments, cuts the comments
 * that follow scalars, and sets `kinds`. The row at settings->header_line is always kept. */
void sample_classify(Context *context, FileSample *sample, Separator separator,
                     const FileSettings *settings);

static inline CellKind sample_get_kind(const FileSample *sample, int row, int column) {
    return column < sample->rows[row].cell_count ? sample->kinds[row][column] : CELL_EMPTY;
}
/* Returns how many cells of a row have at least the kind `minimum`. */
int sample_count_cells(const FileSample *sample, int row, CellKind minimum);

#endif
