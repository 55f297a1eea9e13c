#include <string.h>

#include "arithmetic/integer.h"
#include "report/table.h"

static constexpr char DIGITS[] = "0123456789";
static constexpr size_t SPREADSHEET_DIGITS = 15; /* a spreadsheet rounds a longer integer */
static constexpr size_t MAX_INTEGER_DIGITS = EXPRESSION_BITS * 3 / 10;

/* Returns whether `text` is a signed decimal number or percentage. */
static bool is_numeral(const char *text) {
    text += *text == '-' || *text == '+';
    const char *end = text + strspn(text, DIGITS);
    if (end == text) return false;
    if (*end == '.') end += 1 + strspn(end + 1, DIGITS);
    return !end[*end == '%'];
}

static const char *convert_to_hex(Context *context, const char *decimal) {
    Integer value;
    integer_set(&value, 0);
    for (const char *digit = decimal + (*decimal == '-'); *digit; digit++) {
        integer_multiply_small(&value, &value, 10);
        integer_add_small(&value, &value, *digit - '0');
    }
    if (*decimal == '-') integer_negate(&value);
    return integer_hex(context, &value);
}

/* Returns `text` in a form that a spreadsheet neither rounds nor evaluates. */
static const char *protect_text(Context *context, const char *text) {
    size_t sign_length = *text == '-', digit_count = strspn(text + sign_length, DIGITS);
    if (digit_count > SPREADSHEET_DIGITS && sign_length + digit_count == strlen(text)) {
        if (digit_count > MAX_INTEGER_DIGITS) return format_string(context, "'%s", text);
        text = convert_to_hex(context, text);
    }
    bool is_formula = *text && strchr("=+-@\t\r", *text) && !is_numeral(text);
    return is_formula ? format_string(context, "'%s", text) : text;
}

static void write_text(Text *csv, const char *text) {
    text = protect_text(csv->context, text);
    /* Some locales separate fields by semicolons or tabs. */
    const char *delimiter = strpbrk(text, "\",;\t\r\n") ? "\"" : "";
    text_add(csv, "%s", delimiter);
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1)
        text_add(csv, "%.*s\"\"", (int)(quote - text), text);
    text_add(csv, "%s%s", text, delimiter);
}

static void end_record(Text *csv, int record_start, const char *caption) {
    if (caption) {
        text_add(csv, ",");
        write_text(csv, caption);
    }
    /* Readers skip an empty line. */
    text_add(csv, "%s\r\n", csv->length == record_start ? "\"\"" : "");
}

void csv_write_table(Text *csv, const ReportTable *table) {
    assert(table->column_count > 0);
    if (!csv->length) {
        for (int column = 0; column < table->column_count; column++) {
            if (column) text_add(csv, ",");
            write_text(csv, table->columns[column].header);
        }
        end_record(csv, 0, table->caption ? "caption" : nullptr);
    }
    for (int row = 0; row < table->row_count; row++) {
        int record_start = csv->length;
        for (int column = 0; column < table->column_count; column++) {
            const TableCell *cell = table_get_cell(table, row, column);
            if (column) text_add(csv, ",");
            if (cell->text) write_text(csv, cell->text);
            if (cell_is_number(cell)) text_add_number(csv, "%.*g", 15, cell->number);
        }
        end_record(csv, record_start, table->caption && row ? "" : table->caption);
    }
}
