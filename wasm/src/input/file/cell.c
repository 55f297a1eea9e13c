#include "input/file/cell.h"

#include <ctype.h>
#include <string.h>

#include "support/arena.h"
#include "support/text.h"

#define DIGITS "0123456789"

static bool is_one_of(char byte, const char *characters) {
    return byte && strchr(characters, byte);
}
static char get_first_byte(SourceText cell) { return cell.length ? cell.bytes[0] : 0; }
static char get_last_byte(SourceText cell) { return cell.length ? cell.bytes[cell.length - 1] : 0; }

SourceText cell_slice(SourceText cell, int start, int end) {
    return (SourceText){cell.bytes + start, end - start};
}

int cell_span(SourceText cell, const char *characters) {
    int length = 0;
    while (length < cell.length && is_one_of(cell.bytes[length], characters)) length++;
    return length;
}

bool cell_equals(SourceText cell, SourceText other) {
    return cell.length == other.length && !memcmp(cell.bytes, other.bytes, (size_t)cell.length);
}

SourceText cell_trim(SourceText cell) {
    if ((signed char)get_first_byte(cell) > ' ' && (signed char)get_last_byte(cell) > ' ')
        return cell;
    const char *start = cell.bytes, *end = start + cell.length;
    for (int length; (length = space_length(start, end));) start += length;
    /* A white space character has one to three bytes. */
    for (int length = 1; length <= 3 && length <= end - start; length++)
        if (space_length(end - length, end) == length) end -= length, length = 0;
    return (SourceText){start, (int)(end - start)};
}

/* Returns whether a space between two tokens is inside an expression or an assignment. */
static bool continues_expression(SourceText left, SourceText right) {
    static const SourceText minus_signs[] = {{"-", 1}, {"+", 1}, {"\u2212", 3}, {"\u2013", 3}};
    for (int i = 0; i < COUNT_OF(minus_signs); i++)
        if (cell_equals(left, minus_signs[i]) || cell_equals(right, minus_signs[i])) return true;
    return is_one_of(get_last_byte(left), "+-*/^(<>=") ||
           is_one_of(get_first_byte(right), "*/^)<>=");
}

static void join_expressions(Context *context, Row *row) {
    size_t capacity = 1;
    for (int i = 0; i < row->cell_count; i++) capacity += (size_t)row->cells[i].length + 1;
    char *end = ALLOCATE(context, char, capacity);
    SourceText previous = {""};
    int count = 0;
    for (int i = 0; i < row->cell_count; i++) {
        SourceText token = row->cells[i];
        if (!token.length) continue;
        if (count && continues_expression(previous, token))
            *end++ = ' ';
        else
            row->cells[count++].bytes = end;
        end = (char *)memcpy(end, token.bytes, (size_t)token.length) + token.length;
        row->cells[count - 1].length = (int)(end - row->cells[count - 1].bytes);
        previous = token;
    }
    row->cell_count = count;
}

void row_normalize(Context *context, Row *row, Separator separator) {
    for (int i = 0; i < row->cell_count; i++) row->cells[i] = cell_trim(row->cells[i]);
    if (separator == SEPARATOR_SPACE) join_expressions(context, row);
    row->field_count = row->cell_count;
    while (row->cell_count && !row->cells[row->cell_count - 1].length) row->cell_count--;
}

SourceText row_get_cell(const Row *row, int index) {
    return index < row->cell_count ? row->cells[index] : (SourceText){""};
}

/* Returns whether `cell` is like #N/A, #VALUE! or #NAME?, in any language. */
static bool is_spreadsheet_error(SourceText cell) {
    if (get_first_byte(cell) != '#' || cell.length < 3) return false;
    for (int i = 1; i < cell.length; i++)
        if (islower((unsigned char)cell.bytes[i]) || cell.bytes[i] == ' ') return false;
    return is_one_of(get_last_byte(cell), "!?") || memchr(cell.bytes, '/', (size_t)cell.length) ||
           cell_has_name(cell, "#nv #na #nb #gettingdata");
}

bool row_is_comment(const Row *row, Separator separator) {
    SourceText first = row_get_cell(row, 0);
    if (row->line == 1 && first.length >= 4 && !memcmp(first.bytes, "sep=", 4)) return true;
    if (get_first_byte(first) != '#' || is_spreadsheet_error(first)) return false;
    if (row->cell_count == 1) return true;
    int prefix_length = cell_span(first, "# ");
    if (prefix_length == first.length) return separator == SEPARATOR_SPACE;
    if (isdigit((unsigned char)first.bytes[prefix_length]))
        return cell_span(first, "# " DIGITS) < first.length &&
               memchr(first.bytes, ' ', (size_t)first.length);
    if (memchr(first.bytes, ' ', (size_t)first.length)) return true;
    for (int i = 1; i < row->cell_count; i++)
        if (is_one_of(get_first_byte(row->cells[i]), "-" DIGITS)) return false;
    return true;
}

/* Returns the next significant byte of a heading in lower case, or 0 at its end. */
static int take_name_byte(SourceText *name) {
    *name = cell_slice(*name, cell_span(*name, " \t_:"), name->length);
    char byte = get_first_byte(*name);
    if (!byte || is_one_of(byte, "([")) return 0;
    *name = cell_slice(*name, 1, name->length);
    return tolower((unsigned char)byte);
}

bool cell_has_same_name(SourceText cell, SourceText other) {
    for (int byte; (byte = take_name_byte(&cell)) == take_name_byte(&other);)
        if (!byte) return true;
    return false;
}

bool cell_has_name(SourceText cell, const char *names) {
    while (*names) {
        int length = (int)strcspn(names, " ");
        if (cell_has_same_name(cell, (SourceText){names, length})) return true;
        names += length + (names[length] == ' ');
    }
    return false;
}

int cell_find_comment(SourceText cell) {
    for (int i = 0; i < cell.length; i++)
        if (cell.bytes[i] == '#' && (!i || isspace((unsigned char)cell.bytes[i - 1]))) return i;
    return -1;
}

bool cell_is_date(SourceText cell) {
    int lengths[3];
    char separator = 0;
    for (int i = 0; i < 3; i++) {
        lengths[i] = cell_span(cell, DIGITS);
        cell = cell_slice(cell, lengths[i], cell.length);
        if (!lengths[i]) return false;
        if (i == 2) break;
        if (!i) separator = get_first_byte(cell);
        if (!is_one_of(separator, "-/.") || get_first_byte(cell) != separator) return false;
        cell = cell_slice(cell, 1, cell.length);
    }
    bool is_year_first = lengths[0] == 4 && lengths[2] <= 2;
    bool is_year_last = lengths[0] <= 2 && (lengths[2] == 2 || lengths[2] == 4);
    return lengths[1] <= 2 && (is_year_first || is_year_last) &&
           (!cell.length || is_one_of(get_first_byte(cell), " T"));
}

/* Removes `name =`, where the name may be a declaration such as `const N: u64`. */
static SourceText remove_assignment(SourceText cell, SourceText *name) {
    const char *equals = memchr(cell.bytes, '=', (size_t)cell.length);
    if (!equals || !(isalpha((unsigned char)cell.bytes[0]) || cell.bytes[0] == '_')) return cell;
    int index = (int)(equals - cell.bytes);
    for (int i = 0; i < index; i++)
        if (!isalnum((unsigned char)cell.bytes[i]) && !is_one_of(cell.bytes[i], "_ \t:."))
            return cell;
    if (name) *name = cell_trim(cell_slice(cell, 0, index));
    return cell_trim(cell_slice(cell, index + 1, cell.length));
}

/* Removes the quotes of "123", ="123", '123' and '123. */
static SourceText remove_quotes(SourceText cell) {
    int start = get_first_byte(cell) == '=';
    if (cell.length >= start + 2 && cell.bytes[start] == '"' && get_last_byte(cell) == '"')
        return cell_slice(cell, start + 1, cell.length - 1);
    if (get_first_byte(cell) != '\'' || cell.length == 1) return cell;
    return cell_slice(cell, 1, cell.length - (get_last_byte(cell) == '\''));
}

SourceText cell_extract_scalar(SourceText cell, ScalarFormat format, SourceText *name) {
    int comment_index = cell_find_comment(cell);
    if (comment_index > 0) cell = cell_trim(cell_slice(cell, 0, comment_index));
    cell = remove_quotes(remove_assignment(cell, name));

    /* A double holds 15 digits exactly. 1.000 stays, since the point may group digits. */
    int start = get_first_byte(cell) == '-';
    int digit_count = cell_span(cell_slice(cell, start, cell.length), DIGITS);
    SourceText fraction = cell_slice(cell, start + digit_count, cell.length);
    bool is_zero = cell_equals(fraction, (SourceText){".0", 2}) ||
                   cell_equals(fraction, (SourceText){".00", 3});
    if (is_zero && digit_count && digit_count <= 15 && (!format.radix || format.radix == 10))
        cell.length -= fraction.length;
    return cell;
}

/* Returns whether `text` has a digit before any letter, and no word after a space or a hyphen. */
static bool resembles_number(SourceText text) {
    int index = 0;
    for (; index < text.length && !isdigit((unsigned char)text.bytes[index]); index++) {
        unsigned char byte = (unsigned char)text.bytes[index];
        if (isalpha(byte) || (byte > 0xc2 && byte != 0xe2)) return false; /* E2 leads punctuation */
    }
    if (index == text.length) return false;
    for (; index + 3 < text.length; index++) {
        const unsigned char *at = (const unsigned char *)text.bytes + index;
        if (is_one_of((char)*at, " -") && isalpha(at[1]) && isalpha(at[2]) && isalpha(at[3]) &&
            !(isxdigit(at[1]) && isxdigit(at[2]) && isxdigit(at[3])))
            return false;
    }
    return true;
}

CellKind cell_classify(Context *context, SourceText cell, ScalarFormat format) {
    if (!cell.length) return CELL_EMPTY;
    if (scalar_is_plain(cell, format)) return CELL_SCALAR;
    if (is_spreadsheet_error(cell)) return CELL_INVALID_NUMBER;
    SourceText text = cell_extract_scalar(cell, format, nullptr);
    if (cell_is_date(text) || get_first_byte(text) == '#') return CELL_TEXT;
    Integer value;
    Spelling spelling;
    Error error;
    if (scalar_try_parse(context, &value, &spelling, text, format, &error))
        return cell.length < 8 && isalpha((unsigned char)cell.bytes[0]) && cell_equals(cell, text)
                   ? CELL_HEX_WORD
                   : CELL_SCALAR;
    return resembles_number(text) ? CELL_INVALID_NUMBER : CELL_TEXT;
}

void throw_malformed_quote(Context *context, int line) {
    throw_invalid_line(context, line,
                       "has a quote that is never closed, or text after a closing quote; write a "
                       "quote inside a quoted cell as \"\"");
}
