#include "codegen/script.h"

#include "support/arena.h"
#include "support/error.h"
#include "support/text.h"

static bool continues_shift(const Line *line, int variable) {
    return line->function == FUNCTION_DOUBLE && line->operands[0] == variable &&
           line->target == variable;
}

/* A script assigns each name once, so a value is named after its index in the chain. */
const char *print_addchain_script(Context *context, const Listing *listing) {
    const char **values =
        ALLOCATE_ZEROED(context, const char *, FIRST_TEMPORARY + listing->temporary_count);
    values[VALUE_P] = "1";
    if (!listing->length) return "return 1\n";
    Text text = {context};
    for (int i = 0; i < listing->length;) {
        const Line *line = &listing->lines[i];
        assert(line->function == FUNCTION_DOUBLE || line->function == FUNCTION_ADD);
        bool doubles = line->function == FUNCTION_DOUBLE;
        int start = i++;
        while (doubles && i < listing->length && continues_shift(&listing->lines[i], line->target))
            i++;
        const char *name = format_string(context, "i%d", i), *left = values[line->operands[0]];
        if (i < listing->length)
            text_add(&text, "%s = ", name);
        else
            text_add(&text, "return ");
        if (!doubles)
            text_add(&text, "%s + %s\n", left, values[line->operands[1]]);
        else if (i - start == 1)
            text_add(&text, "2*%s\n", left);
        else
            text_add(&text, "%s << %d\n", left, i - start);
        values[line->target] = name;
    }
    return text.bytes;
}

/* Returns the exponent of 2 in `term`, or -1 if another base occurs. */
static int get_bit_index(const Bases *bases, const Term *term) {
    int index = 0;
    for (int b = 0; b < bases->count; b++) {
        if (base_equals(bases->value[b], (Base){2}))
            index = term->exponent[b];
        else if (term->exponent[b])
            return -1;
    }
    return index;
}

const char *print_digit_arrays(Context *context, const Result *result) {
    const Bases *bases = &result->class.bases;
    const Chain *chain = &result->chain;
    bool is_binary = !result->is_program && bases_are_integers(bases);
    int digit_count = 1;
    for (int i = 0; is_binary && i < chain->length; i++) {
        int index = get_bit_index(bases, &chain->terms[i]);
        is_binary = index >= 0;
        digit_count = MAX(digit_count, index + 1);
    }
    if (!is_binary)
        throw_invalid_argument(context, "language",
                               "`digits` needs a chain of terms in base 2 alone, as from the "
                               "methods naf and wnaf");
    Text text = {context};
    for (int s = 0; s < result->scalars->count; s++) {
        int *digits = ALLOCATE_ZEROED(context, int, digit_count);
        for (int i = 0; i < chain->length; i++)
            digits[get_bit_index(bases, &chain->terms[i])] += chain->terms[i].digit[s];
        text_add(&text, "[%s]\n", format_integers(context, digits, digit_count));
    }
    return text.bytes;
}
