#include "ir/chain.h"

#include <string.h>

#include "ir/program.h"
#include "support/arena.h"
#include "support/text.h"

void chain_reserve(Context *context, Chain *chain, int capacity) {
    assert(!chain->length);
    if (chain->capacity >= capacity) return;
    chain->terms = ALLOCATE(context, Term, capacity);
    chain->capacity = capacity;
}

void chain_reverse(Chain *chain) {
    for (int low = 0, high = chain->length - 1; low < high; low++, high--) {
        Term term = chain->terms[low];
        chain->terms[low] = chain->terms[high];
        chain->terms[high] = term;
    }
}

DigitSet digits_get_unit(void) {
    static const int one = 1;
    return (DigitSet){.count = 1, .value = &one};
}

DigitSet digits_create_odd(Context *context, int largest) {
    int count = (largest + 1) / 2, *value = ALLOCATE(context, int, count);
    for (int i = 0; i < count; i++) value[i] = 2 * i + 1;
    return (DigitSet){.count = count, .value = value};
}

int digits_find(DigitSet digits, int digit) {
    int low = 0, high = digits.count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (digits.value[middle] < digit)
            low = middle + 1;
        else
            high = middle;
    }
    return digits.value[low] == digit ? low : -1;
}

int chain_count_terms(const Chain *chain) {
    const Program *program = chain->program;
    if (!program) return chain->length;
    int count = 1;
    for (int i = program->table_length; i < program->length; i++)
        count += operation_get_effect(program->steps[i].operation).adds;
    return count;
}

int class_count_stored_points(const ChainClass *class) {
    int digits = class->digits.count;
    if (class->evaluation == EVALUATION_RIGHT_TO_LEFT) return 0;
    int signs = !class->joint_table ? 0 : class->joint_table_has_sums_only ? 1 : 2;
    return class->scalar_count * (digits - 1) + signs * digits * digits;
}

const char *class_describe(Context *context, const ChainClass *class) {
    Text text = {.context = context};
    text_add(&text, "%s %s", class->bases.count == 1 ? "base" : "bases",
             bases_format(context, &class->bases));
    int points = class_count_stored_points(class);
    if (points)
        text_add(&text, "; %d stored point%s", points, points == 1 ? "" : "s");
    else
        text_add(&text, "; no stored points");
    static const char *const evaluations[] = {[EVALUATION_INTERLEAVED] = "interleaved",
                                              [EVALUATION_RIGHT_TO_LEFT] = "right to left",
                                              [EVALUATION_LADDER] = "ladder",
                                              [EVALUATION_NONE] = "plain sum"};
    if (class->evaluation != EVALUATION_HORNER)
        text_add(&text, "; %s", evaluations[class->evaluation]);
    return text.bytes;
}

bool class_equals(const ChainClass *a, const ChainClass *b) {
    for (int i = 0; i < a->bases.count; i++)
        if (bases_find(&b->bases, a->bases.value[i]) < 0) return false;
    return a->bases.count == b->bases.count && a->scalar_count == b->scalar_count &&
           a->evaluation == b->evaluation && a->joint_table == b->joint_table &&
           a->digits.count == b->digits.count &&
           !memcmp(a->digits.value, b->digits.value, (size_t)a->digits.count * sizeof(int));
}

DigitSet digits_create(Context *context, const int *values, int count) {
    int largest = 1;
    for (int i = 0; i < count; i++) largest = MAX(largest, values[i]);
    bool *has = ALLOCATE_ZEROED(context, bool, largest + 1);
    for (int i = 0; i < count; i++) has[values[i]] = true;
    int *sorted = ALLOCATE(context, int, count + 1), length = 0;
    for (int digit = 1; digit <= largest; digit++)
        if (digit == 1 || has[digit]) sorted[length++] = digit;
    return (DigitSet){.count = length, .value = sorted};
}

const char *digits_format_label(Context *context, DigitSet digits) {
    if (digits.count == 1) return "";
    if (digits.count > 5)
        return format_string(context, ", %d digits to %d", digits.count, digits_get_max(digits));
    return format_string(context, ", digits {%s}",
                         format_integers(context, digits.value, digits.count));
}
