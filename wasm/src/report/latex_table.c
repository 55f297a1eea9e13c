/* The layout is computed here, from glyph widths, because scaling a box or breaking a table across
 * pages would need a package. */
#include <string.h>

#include "report/latex_text.h"
#include "report/table.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/decimal.h"

/* In tenths of a point. */
static constexpr int TEXT_WIDTH = 3450;
static constexpr int COLUMN_PADDING = 60;
static constexpr int WRAPPED_CELL_WIDTH = 800; /* the least that a cell is narrowed to */
static constexpr int WRAPPED_HEADER_WIDTH = 480;
static constexpr int MAX_CAPTION_WIDTH = 16 * TEXT_WIDTH;

static constexpr int LINES_PER_FLOAT = 42;
static constexpr int MAX_REPEATED_HEADER_LINES = 8;
static constexpr int FLOATS_PER_FLUSH = 12; /* LaTeX can defer only so many */
static constexpr int MAX_SHOWN_DECIMALS = 12;
static constexpr int MAX_PANEL_COLUMNS = TEXT_WIDTH / COLUMN_PADDING;

typedef struct {
    int index, decimals;
    bool is_numeric;
    int width, natural_width; /* the latter without wrapping */
} ColumnLayout;

/* Columns that fit side by side, and the state of the float that is being written. */
typedef struct {
    LatexDocument *document;
    const ReportTable *table;
    ColumnLayout columns[MAX_PANEL_COLUMNS];
    int column_count, width;
    const char *caption_end; /* nullptr once the caption is written */
    int line_count;
} Panel;

/* Returns the decimals that show `digit_count` significant digits of `value`. */
static int count_decimals(double value, int digit_count) {
    int decimals = 0;
    while (value && decimals < MAX_SHOWN_DECIMALS &&
           fabs(value) * decimal_get_power(decimals) < decimal_get_power(digit_count - 1))
        decimals++;
    return decimals;
}

/* Returns the fewest decimals that show `value` exactly, or more than MAX_SHOWN_DECIMALS. */
static int count_exact_decimals(double value) {
    int decimals = 0;
    for (; decimals <= MAX_SHOWN_DECIMALS; decimals++) {
        double scaled = value * decimal_get_power(decimals);
        if (fabs(scaled - round(scaled)) <= fabs(scaled) * 1e-13) break;
    }
    return decimals;
}

/* A column is exact if few digits do that, and otherwise shows four digits of its largest value. */
static int choose_decimals(const ReportTable *table, int column) {
    double largest = 0;
    int exact_decimals = 0, decimals = table->columns[column].decimals;
    for (int row = 0; row < table->row_count; row++) {
        const TableCell *cell = table_get_cell(table, row, column);
        if (!cell_is_number(cell)) continue;
        largest = MAX(largest, fabs(cell->number));
        exact_decimals = MAX(exact_decimals, count_exact_decimals(cell->number));
    }
    if (decimals != AUTOMATIC_DECIMALS)
        return largest && largest < 1 ? MAX(decimals, count_decimals(largest, 4)) : decimals;
    if (exact_decimals <= MAX(3, count_decimals(largest, 6))) return exact_decimals;
    return MAX(2, count_decimals(largest, 4));
}

/* A value that `decimals` would leave with fewer than `min_digits` significant digits gets more. */
static void write_number(Text *latex, double value, int decimals, int min_digits) {
    if (value && (fabs(value) >= 1e15 || fabs(value) < 1e-10)) {
        text_add(latex, "\\mathrm{");
        text_add_number(latex, "%.*e", 3, value);
        text_add(latex, "}");
        return;
    }
    decimals = MAX(decimals, MIN(count_decimals(value, min_digits), count_exact_decimals(value)));
    text_add_number(latex, "%.*f", decimals, value ? value : 0);
}

/* Appends a number cell, and returns its width. */
static int write_number_cell(Text *latex, const TableCell *cell, int decimals) {
    int start = latex->length;
    text_add(latex, "$");
    write_number(latex, cell->number, decimals, 2);
    if (isfinite(cell->error)) {
        text_add(latex, " \\pm ");
        write_number(latex, cell->error, decimals, 1);
    }
    text_add(latex, "$");
    /* The two dollar signs cover the extra width of a minus sign. */
    return (latex->length - start - (isfinite(cell->error) ? 4 : 1)) * LATEX_DIGIT_WIDTH;
}

static ColumnLayout measure_column(Context *context, const ReportTable *table, int index) {
    ColumnLayout column = {.index = index, .decimals = choose_decimals(table, index)};
    Text scratch = {.context = context};
    column.natural_width = latex_measure_text(table->columns[index].header, TEXT_WIDTH);
    column.width = MIN(column.natural_width, WRAPPED_HEADER_WIDTH);
    for (int row = 0; row < table->row_count; row++) {
        const TableCell *cell = table_get_cell(table, row, index);
        int width = cell->text ? latex_measure_text(cell->text, TEXT_WIDTH) : 0;
        scratch.length = 0;
        if (cell_is_number(cell)) width = write_number_cell(&scratch, cell, column.decimals);
        column.is_numeric |= cell_is_number(cell);
        column.natural_width = MAX(column.natural_width, width);
        column.width = MAX(column.width, cell->text ? MIN(width, WRAPPED_CELL_WIDTH) : width);
    }
    return column;
}

/* Adds `column` unless that would make the panel wider than `max_width`. */
static bool try_add_column(Panel *panel, ColumnLayout column, int max_width) {
    if (panel->width + column.width + COLUMN_PADDING > max_width) return false;
    panel->columns[panel->column_count++] = column;
    panel->width += column.width + COLUMN_PADDING;
    return true;
}

/* Shares the spare width evenly among the columns that wrap. */
static void widen_columns(Panel *panel) {
    for (int previous_width = -1; panel->width > previous_width;) {
        previous_width = panel->width;
        for (int i = 0; i < panel->column_count && panel->width < TEXT_WIDTH; i++) {
            bool wraps = panel->columns[i].width < panel->columns[i].natural_width;
            panel->columns[i].width += wraps;
            panel->width += wraps;
        }
    }
}

static void begin_float(Panel *panel) {
    Text *latex = &panel->document->text;
    const char *caption = panel->table->caption;
    text_add(latex, "\\begin{table}\n\\footnotesize\\setlength{\\tabcolsep}{3pt}\n");
    panel->line_count = 0;
    if (panel->caption_end) {
        text_add(latex, "\\caption{");
        latex_write_paragraph(latex, caption, panel->caption_end);
        text_add(latex, "}\n");
        /* A caption has larger type than the cells. */
        panel->line_count = latex_measure_text(caption, MAX_CAPTION_WIDTH) * 3 / 2 / TEXT_WIDTH;
        panel->caption_end = nullptr;
    } else if (caption) {
        text_add(latex, "\\addtocounter{table}{-1}\\caption{Continued.}\n");
    }
    text_add(latex, "\\smallskip\n\\centerline{\\begin{tabular}{");
    for (int i = 0; i < panel->column_count; i++)
        text_add(latex, panel->columns[i].is_numeric ? "r" : "l");
    text_add(latex, "}\n\\hline\n");
}

void latex_flush_floats(LatexDocument *document) {
    text_add(&document->text, "\\clearpage\n");
    document->float_count = 0;
}

static void end_float(Panel *panel) {
    text_add(&panel->document->text, "\\hline\n\\end{tabular}}\n\\end{table}\n");
    if (++panel->document->float_count == FLOATS_PER_FLUSH) latex_flush_floats(panel->document);
}

static constexpr int HEADER_ROW = -1;

static TableCell get_cell(const Panel *panel, int row, int column) {
    int index = panel->columns[column].index;
    return row == HEADER_ROW ? make_text_cell(panel->table->columns[index].header)
                             : *table_get_cell(panel->table, row, index);
}

static int count_lines(const Panel *panel, int row) {
    int max_count = 1;
    for (int i = 0; i < panel->column_count; i++) {
        int count = 0;
        for (const char *text = get_cell(panel, row, i).text; text && *text; count++)
            text = latex_find_line_end(text, panel->columns[i].width);
        max_count = MAX(max_count, count);
    }
    return max_count;
}

/* Appends one line of `cells`, and removes from them what it wrote. */
static void write_line(Panel *panel, TableCell *cells) {
    Text *latex = &panel->document->text;
    for (int i = 0; i < panel->column_count; i++) {
        const char *text = cells[i].text;
        const char *end = text ? latex_find_line_end(text, panel->columns[i].width) : nullptr;
        if (text) latex_write_text(latex, text, end);
        if (cell_is_number(&cells[i]))
            write_number_cell(latex, &cells[i], panel->columns[i].decimals);
        cells[i] = make_text_cell(end);
        text_add(latex, i + 1 < panel->column_count ? " & " : " \\\\\n");
    }
    panel->line_count++;
}

static void write_row(Panel *panel, int row) {
    TableCell cells[MAX_PANEL_COLUMNS] = {};
    for (int i = 0; i < panel->column_count; i++) cells[i] = get_cell(panel, row, i);
    int line_count = count_lines(panel, row);
    /* A row moves to the next float whole, unless it is too tall for that. */
    int reserved_lines = line_count < LINES_PER_FLOAT / 2 ? line_count : 1;
    for (int line = 0; line < line_count; line++, reserved_lines = 1) {
        if (panel->line_count + reserved_lines > LINES_PER_FLOAT) {
            end_float(panel);
            begin_float(panel);
            if (count_lines(panel, HEADER_ROW) <= MAX_REPEATED_HEADER_LINES)
                write_row(panel, HEADER_ROW);
        }
        write_line(panel, cells);
    }
    if (row == HEADER_ROW) text_add(&panel->document->text, "\\hline\n");
}

/* Returns the end of the whole sentences of `caption` that fit above a table. */
static const char *find_caption_end(const char *caption) {
    const char *limit = latex_find_line_end(caption, MAX_CAPTION_WIDTH);
    for (const char *end = limit; *limit && end - caption >= 2; end--)
        if (end[-2] == '.' && end[-1] == ' ') return end;
    return limit;
}

void latex_write_table(LatexDocument *document, const ReportTable *table) {
    assert(table->column_count > 0 && table->key_column_count <= table->column_count);
    Context *context = document->text.context;
    ColumnLayout *columns = ALLOCATE(context, ColumnLayout, table->column_count);
    for (int i = 0; i < table->column_count; i++) columns[i] = measure_column(context, table, i);
    const char *caption_end = table->caption ? find_caption_end(table->caption) : nullptr;

    for (int next = 0; next < table->column_count;) {
        Panel panel = {document, table, .caption_end = next ? nullptr : caption_end};
        int max_key_width = TEXT_WIDTH - COLUMN_PADDING - columns[next].width;
        for (int key = 0; key < MIN(next, table->key_column_count); key++)
            if (!try_add_column(&panel, columns[key], max_key_width)) break;
        while (next < table->column_count && try_add_column(&panel, columns[next], TEXT_WIDTH))
            next++;
        assert(panel.column_count > 0);
        widen_columns(&panel);
        begin_float(&panel);
        for (int row = HEADER_ROW; row < table->row_count; row++) {
            budget_charge(context, 1000.0 * panel.column_count);
            write_row(&panel, row);
        }
        end_float(&panel);
    }
    if (caption_end && *caption_end) latex_write_note(document, caption_end);
}

void latex_write_note(LatexDocument *document, const char *text) {
    text_add(&document->text, "{\\par\\footnotesize\\raggedright\\noindent ");
    latex_write_paragraph(&document->text, text, text + strlen(text));
    text_add(&document->text, "\\par\\smallskip}\n");
}
