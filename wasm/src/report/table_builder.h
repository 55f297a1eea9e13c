/* Builds a ReportTable from rows that name their own columns. */
#ifndef REPORT_TABLE_BUILDER_H
#define REPORT_TABLE_BUILDER_H

#include "report/table.h"

/* Start from `(TableBuilder){context}`. Every row must add the same columns in the same order. */
typedef struct {
    Context *context;
    TableColumn *columns;
    TableCell *cells;
    int column_count, column_capacity, cell_count, cell_capacity, row_count;
} TableBuilder;

/* `text` may be nullptr and `number` NAN, for an empty cell. */
void table_add_text(TableBuilder *builder, const char *header, const char *text);
void table_add_number(TableBuilder *builder, const char *header, double number);
/* `decimals` and `error` are as in TableColumn and TableCell. */
void table_add_measure(TableBuilder *builder, const char *header, int decimals, double number,
                       double error);
void table_end_row(TableBuilder *builder);

/* Each appends the rows, if there are any. LaTeX omits the columns that are empty;
 * `key_column_count` includes those. */
void table_write_csv(const TableBuilder *builder, Text *csv, const char *caption);
void table_write_latex(const TableBuilder *builder, LatexDocument *document, const char *caption,
                       int key_column_count);

#endif
