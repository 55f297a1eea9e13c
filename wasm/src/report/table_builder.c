#include "report/table_builder.h"

#include "support/arena.h"

static void add_cell(TableBuilder *builder, TableColumn column, TableCell cell) {
    if (!builder->row_count) {
        if (builder->column_count == builder->column_capacity)
            builder->columns = arena_grow(builder->context, builder->columns,
                                          &builder->column_capacity, sizeof column);
        builder->columns[builder->column_count++] = column;
    }
    if (builder->cell_count == builder->cell_capacity)
        builder->cells =
            arena_grow(builder->context, builder->cells, &builder->cell_capacity, sizeof cell);
    builder->cells[builder->cell_count++] = cell;
}

void table_add_text(TableBuilder *builder, const char *header, const char *text) {
    add_cell(builder, (TableColumn){header, AUTOMATIC_DECIMALS}, make_text_cell(text));
}

void table_add_number(TableBuilder *builder, const char *header, double number) {
    table_add_measure(builder, header, AUTOMATIC_DECIMALS, number, NAN);
}

void table_add_measure(TableBuilder *builder, const char *header, int decimals, double number,
                       double error) {
    add_cell(builder, (TableColumn){header, decimals}, (TableCell){nullptr, number, error});
}

void table_end_row(TableBuilder *builder) {
    builder->row_count++;
    assert(builder->cell_count == builder->row_count * builder->column_count);
}

static ReportTable get_table(const TableBuilder *builder, const char *caption) {
    return (ReportTable){caption, builder->columns, builder->cells, builder->column_count,
                         builder->row_count};
}

void table_write_csv(const TableBuilder *builder, Text *csv, const char *caption) {
    ReportTable table = get_table(builder, caption);
    if (table.row_count) csv_write_table(csv, &table);
}

static bool is_column_empty(const ReportTable *table, int column) {
    for (int row = 0; row < table->row_count; row++) {
        const TableCell *cell = table_get_cell(table, row, column);
        if (cell->text ? *cell->text : cell_is_number(cell)) return false;
    }
    return true;
}

void table_write_latex(const TableBuilder *builder, LatexDocument *document, const char *caption,
                       int key_column_count) {
    ReportTable full = get_table(builder, caption);
    int *indices = ALLOCATE(builder->context, int, full.column_count);
    int column_count = 0, kept_key_count = 0;
    for (int column = 0; column < full.column_count; column++) {
        if (is_column_empty(&full, column)) continue;
        indices[column_count++] = column;
        kept_key_count += column < key_column_count;
    }
    if (!column_count) return;
    TableBuilder kept = {builder->context};
    for (int row = 0; row < full.row_count; row++) {
        for (int i = 0; i < column_count; i++)
            add_cell(&kept, full.columns[indices[i]], *table_get_cell(&full, row, indices[i]));
        table_end_row(&kept);
    }
    ReportTable table = get_table(&kept, caption);
    table.key_column_count = kept_key_count;
    latex_write_table(document, &table);
}
