/* A table of text and numbers, and its two writers. Every host's tables go through these. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include <math.h>

#include "support/text.h"

typedef enum { TABLE_FORMAT_CSV, TABLE_FORMAT_LATEX } TableFormat;

/* Holds `text` unless that is nullptr, else `number` unless that is not finite, else nothing. */
typedef struct {
    const char *text;
    double number;
    double error; /* follows `number` after a plus-minus sign in LaTeX; NAN for none */
} TableCell;

static inline TableCell make_text_cell(const char *text) { return (TableCell){text, NAN, NAN}; }
static inline TableCell make_number_cell(double number) {
    return (TableCell){nullptr, number, NAN};
}
static inline bool cell_is_number(const TableCell *cell) {
    return !cell->text && isfinite(cell->number);
}

constexpr int AUTOMATIC_DECIMALS = -1;

typedef struct {
    const char *header;
    int decimals; /* in LaTeX; a column of small numbers gets more */
} TableColumn;

typedef struct {
    const char *caption; /* may be nullptr */
    const TableColumn *columns;
    const TableCell *cells; /* row by row */
    int column_count, row_count;
    int key_column_count; /* the leading columns that identify a row */
} ReportTable;

static inline const TableCell *table_get_cell(const ReportTable *table, int row, int column) {
    return &table->cells[(size_t)row * table->column_count + column];
}

/* Appends `table` as RFC 4180 records, after a header if `csv` is empty. A caption is an extra
 * column, filled in the first row. No cell is a formula to a spreadsheet, and none loses digits. */
void csv_write_table(Text *csv, const ReportTable *table);

/* LaTeX that needs no package; start from `(LatexDocument){{context}}`. */
typedef struct {
    Text text;
    int float_count; /* since the last flush */
} LatexDocument;

/* Appends `table` as floats that each fit a page of the `article` class. Long cells wrap, and
 * columns beyond the text width continue in further floats that repeat the key columns. */
void latex_write_table(LatexDocument *document, const ReportTable *table);
/* Ends the page, so that no float of `document` follows what comes next. */
void latex_flush_floats(LatexDocument *document);
/* Appends plain `text` as a paragraph in small type. */
void latex_write_note(LatexDocument *document, const char *text);

#endif
