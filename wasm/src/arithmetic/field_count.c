#include "arithmetic/field_count.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "support/decimal.h"
#include "support/text.h"

static const char *const symbols[] = {"M", "S", "I", "A", "Ma", "Mb", "Mc", "Md", ""};
static_assert(COUNT_OF(symbols) == FIELD_KINDS);

const char *field_kind_get_symbol(FieldKind kind) { return symbols[kind]; }

static const char *skip_spaces(const char *cursor) { return cursor + strspn(cursor, " \t"); }

/* Accepts any letter case. Returns FIELD_UNIT for no symbol, and FIELD_KINDS for an unknown one. */
static FieldKind parse_symbol(const char **cursor) {
    char symbol[4] = {};
    for (int length = 0; isalpha((unsigned char)**cursor); (*cursor)++, length++)
        if (length < 3) symbol[length] = (char)(length ? **cursor | 32 : **cursor & ~32);
    FieldKind kind = 0;
    while (kind < FIELD_KINDS && strcmp(symbols[kind], symbol) != 0) kind++;
    return kind;
}

FieldCount field_count_parse(Context *context, SourceText source, FieldKind plain_kind) {
    assert(plain_kind == FIELD_M || plain_kind == FIELD_UNIT);
    FieldCount count = {};
    const char *cursor = source.bytes, *end = cursor + source.length;
    do {
        cursor = skip_spaces(cursor);
        double times = decimal_read(&cursor, end);
        cursor = skip_spaces(cursor);
        if (*cursor == '*' && !isnan(times)) cursor = skip_spaces(cursor + 1);
        FieldKind kind = parse_symbol(&cursor);
        cursor = skip_spaces(cursor);
        if (kind == FIELD_KINDS || (kind == FIELD_UNIT && isnan(times)) ||
            (*cursor && *cursor != '+'))
            throw_invalid_at(context, source.location,
                             "`%.40s` is not a price; write a number, or a sum such as 11M+4S of "
                             "M, S, I, A, Ma, Mb, Mc and Md",
                             source.bytes);
        if (kind != FIELD_UNIT && plain_kind == FIELD_UNIT)
            throw_invalid_at(context, source.location,
                             "a price list with its own `unit` holds plain numbers");
        if (kind == FIELD_UNIT) kind = plain_kind;
        if (isnan(times)) times = 1;
        if (times < 0 || times + count.of[kind] > MAX_PRICE)
            throw_invalid_at(context, source.location, "a price must be from 0 to %.0f", MAX_PRICE);
        count.of[kind] += times;
    } while (*cursor++);
    return count;
}

const char *field_count_format(Context *context, const FieldCount *count) {
    static const FieldKind order[] = {FIELD_I,  FIELD_M,  FIELD_S, FIELD_MA,  FIELD_MB,
                                      FIELD_MC, FIELD_MD, FIELD_A, FIELD_UNIT};
    Text text = {.context = context};
    for (int i = 0; i < COUNT_OF(order); i++) {
        char times[DECIMAL_BYTES];
        if (!count->of[order[i]]) continue;
        decimal_write_number(times, count->of[order[i]]);
        text_add(&text, "%s%s%s", text.length ? "+" : "", times, symbols[order[i]]);
    }
    return text.length ? text.bytes : "0";
}

void field_count_add(FieldCount *sum, const FieldCount *count, int64_t times) {
    for (FieldKind kind = 0; kind < FIELD_KINDS; kind++)
        sum->of[kind] += (double)times * count->of[kind];
}

double field_count_weigh(const FieldCount *count, const Weights *weights) {
    double sum = count->of[FIELD_UNIT];
    for (FieldKind kind = 0; kind < FIELD_UNIT; kind++) sum += count->of[kind] * weights->of[kind];
    return sum;
}
