#include "api/decode/scalar_list.h"

#include "api/decode/scalar.h"
#include "support/arena.h"

static int get_arity(const Json *row) { return row->type == JSON_ARRAY ? row->length : 1; }

/* Digits alone would be read as decimal, which is unlikely to be meant among bare hex. */
static void check_spelling(Context *context, const Json *seen[], const Json *text,
                           Spelling spelling) {
    seen[spelling] = text;
    if (seen[SPELLING_DIGITS] && seen[SPELLING_BARE_HEX])
        json_throw_invalid(
            context, text,
            "the list mixes bare hex (`%.24s`) with digits alone (`%.24s`), which could be "
            "hex or decimal; set `radix`, or start hex with 0x",
            seen[SPELLING_BARE_HEX]->text, seen[SPELLING_DIGITS]->text);
}

const ScalarList *scalar_list_decode(Context *context, const Json *request, bool keep_values) {
    const Json *rows = json_array(context, json_require(context, request, "scalars")),
               *seen[SPELLING_COUNT] = {};
    ScalarFormat format = scalar_format_decode(context, request);
    int count = 0;
    ScalarList *list = ALLOCATE_ZEROED(context, ScalarList, 1);
    list->row_count = rows->length;
    list->arity = rows->first ? get_arity(rows->first) : 1;
    if (list->arity < 1 || list->arity > MAX_SCALARS)
        json_throw_invalid(context, rows->first, "a row is one scalar or a list of two");
    if (keep_values)
        list->values = ALLOCATE(context, const Integer *, list->row_count * list->arity);
    JSON_EACH(row, rows) {
        if (get_arity(row) != list->arity)
            json_throw_invalid(context, row, "the list mixes single scalars and pairs");
        const Json *text = row->type == JSON_ARRAY ? row->first : row;
        int bits = 0;
        for (int s = 0; s < list->arity; s++, text = text->next) {
            Integer value;
            Spelling spelling = scalar_decode(context, &value, text, format);
            if (!format.radix) check_spelling(context, seen, text, spelling);
            if (keep_values) list->values[count++] = integer_keep(context, &value);
            bits = MAX(bits, integer_bits(&value));
        }
        list->length_histogram[(bits + 7) / 8]++;
        budget_charge(context, 100 + bits);
    }
    return list;
}
