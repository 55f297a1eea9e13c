#include "methods/search/approximation.h"

#include <stdlib.h>
#include <string.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/cache.h"

/* No nearest term to a scalar is longer. */
enum { LONGEST_ENTRY = SCALAR_BITS + 2 };

static uint64_t leading_bits(const Integer *value, int key_bits) {
    int bits = integer_bits(value);
    return (bits >= 64 ? integer_window(value, bits - 64) : value->limb[0] << (64 - bits)) >>
           (64 - key_bits);
}

static int compare_entries(const void *left, const void *right) {
    const OddPart *a = left, *b = right;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return a->digit != b->digit ? a->digit - b->digit
                                : memcmp(a->exponent, b->exponent, sizeof a->exponent);
}

typedef struct {
    char kind[8];
    TableShape shape;
    int count, digits[];
} Key;

static const void *build(Context *context, const void *data) {
    const Key *key = data;
    const TableShape shape = key->shape;
    OddParts *table = ALLOCATE_ZEROED(context, OddParts, 1);
    OddPart *entries =
        ALLOCATE(context, OddPart,
                 (size_t)key->count * (size_t)(shape.bound[1] + 1) * (size_t)(shape.bound[2] + 1));
    *table = (OddParts){shape, entries, .largest_digit = key->digits[key->count - 1]};
    Integer row, value;
    for (int d = 0; d < key->count; d++) {
        integer_set(&row, key->digits[d]);
        for (int c = 0; c <= shape.bound[2] && integer_bits(&row) <= LONGEST_ENTRY; c++) {
            budget_charge(context, 0);
            integer_copy(&value, &row);
            for (int b = 0; b <= shape.bound[1] && integer_bits(&value) <= LONGEST_ENTRY; b++) {
                bool full = shape.key_bits == 64;
                entries[table->count++] = (OddPart){leading_bits(&value, shape.key_bits),
                                                    full ? integer_keep(context, &value) : nullptr,
                                                    key->digits[d],
                                                    integer_bits(&value),
                                                    {0, (uint16_t)b, (uint16_t)c}};
                table->bytes += full ? (integer_bits(&value) + 7) / 8 : shape.key_bits / 8;
                integer_multiply_small(&value, &value, shape.base[1]);
            }
            integer_multiply_small(&row, &row, shape.base[2]);
        }
    }
    qsort(entries, (size_t)table->count, sizeof *entries, compare_entries);
    return table;
}

const OddParts *odd_parts(Context *context, TableShape shape, DigitSet digits) {
    size_t digit_bytes = (size_t)digits.count * sizeof(int);
    Key *key = arena_allocate_zeroed(context, 1, sizeof(Key) + digit_bytes);
    *key = (Key){"greedy", shape, digits.count};
    memcpy(key->digits, digits.value, digit_bytes);
    return cache_get_or_create(context, key, sizeof(Key) + digit_bytes, build, key);
}

static bool allows(const Bounds *bounds, const OddPart *entry, int shift) {
    int over_first = shift - bounds->bound[0], over_second = entry->exponent[1] - bounds->bound[1];
    return (shift >= 0) & (over_first <= bounds->window[0]) & (over_second <= bounds->window[1]) &
           ((over_first <= 0) | (over_second <= 0)) & (entry->exponent[2] <= bounds->bound[2]);
}

static void try_entry(Approximation *best, const OddParts *table, const OddPart *entry, int shift,
                      const Integer *target) {
    Integer error;
    if (!entry->value) integer_set(&error, entry->digit);
    for (int b = 1; !entry->value && b < GREEDY_BASES; b++)
        integer_multiply_power(&error, &error, (uint32_t)table->shape.base[b], entry->exponent[b]);
    integer_shift_left(&error, entry->value ? entry->value : &error, shift);
    integer_subtract(&error, target, &error);
    int order = best->term.digit[0] ? integer_compare_magnitudes(&error, &best->error) : -1;
    if (!order)
        order = error.negative != best->error.negative ? best->error.negative - error.negative
                                                       : entry->digit - best->term.digit[0];
    if (order >= 0) return;
    best->term =
        (Term){{(int16_t)entry->digit}, {(uint16_t)shift, entry->exponent[1], entry->exponent[2]}};
    integer_copy(&best->error, &error);
}

/* A place in the table repeated for every length, which lists all terms in increasing order of
 * their leading bits. */
typedef struct {
    int index, bits;
} Cursor;

/* Tries the allowed terms from a cursor on, up to the first whose key surely lies beyond the
 * target's, and those that share that key. */
static void walk(Approximation *best, const OddParts *table, const Bounds *bounds,
                 const Integer *target, Cursor at, int step) {
    uint64_t key = leading_bits(target, table->shape.key_bits), last_key = 0;
    for (int bits = integer_bits(target), last_bits = 0;; at.index += step) {
        if (at.index < 0 || at.index == table->count)
            at = (Cursor){at.index - step * table->count, at.bits + step};
        const OddPart *entry = &table->entries[at.index];
        if (at.bits < 1 || at.bits > bits + 1) return;
        if (last_bits && (at.bits != last_bits || entry->key != last_key)) return;
        best->probes++;
        if (!allows(bounds, entry, at.bits - entry->bits)) continue;
        try_entry(best, table, entry, at.bits - entry->bits, target);
        if (at.bits != bits || entry->key != key) last_bits = at.bits, last_key = entry->key;
    }
}

/* At least the length of the largest allowed term. */
static int longest_term(const OddParts *table, const Bounds *bounds) {
    int bits =
        33 - __builtin_clz((unsigned)table->largest_digit) + bounds->bound[0] + bounds->window[0];
    return bits +
           (bounds->bound[1] + bounds->window[1]) * (table->shape.base[1] == 3 ? 1585 : 2322) /
               1000 +
           bounds->bound[2] * 2322 / 1000 + 1;
}

void approximate(Approximation *out, const OddParts *table, const Bounds *bounds,
                 const Integer *target) {
    uint64_t key = leading_bits(target, table->shape.key_bits);
    int low = 0, bits = integer_bits(target), longest = longest_term(table, bounds);
    out->term = (Term){0};
    out->probes = 0;
    if (bits > longest) {
        walk(out, table, bounds, target, (Cursor){table->count - 1, longest}, -1);
        return;
    }
    for (int high = table->count; low < high; out->probes++) {
        int middle = (low + high) / 2;
        *(table->entries[middle].key < key ? &low : &high) =
            middle + (table->entries[middle].key < key);
    }
    walk(out, table, bounds, target, (Cursor){low - 1, bits}, -1);
    walk(out, table, bounds, target, (Cursor){low, bits}, 1);
}
