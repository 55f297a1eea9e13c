/* The joint sparse form, as an automaton whose state is the two carries. */
#include "methods/method.h"
#include "methods/pair/sparse_digit.h"
#include "support/arena.h"

/* Indexed by the next three bits of each scalar, then by the carries. */
typedef struct {
    /* Four bits for each pair of carries: the next pair times four, which is its place here. So the
     * next state does not wait for a load. */
    uint16_t carries[64];
    struct {
        int16_t digit[MAX_SCALARS];
    } column[64][4];
} Automaton;

/* Two bits of each window are only looked at. */
enum { COLUMNS_A_WINDOW = 62 };

static void prepare(Context *context, Recoder *recoder) {
    recoder_set_class(context, recoder, (Bases){1, {{2}}}, digits_get_unit(), EVALUATION_HORNER,
                      nullptr);
    Automaton *automaton = recoder->state = ALLOCATE_ZEROED(context, Automaton, 1);
    for (unsigned bits = 0; bits < 64; bits++)
        for (unsigned carries = 0; carries < 4; carries++) {
            unsigned residue[] = {bits % 8 + carries % 2, bits / 8 + carries / 2};
            for (int s = 0; s < 2; s++) {
                int digit = sparse_digit(residue[s], residue[!s]);
                int carry = ((int)((bits >> 3 * s & 1) + (carries >> s & 1)) - digit) / 2;
                automaton->column[bits][carries].digit[s] = (int16_t)digit;
                automaton->carries[bits] |= carry << s << 2 << 4 * carries;
            }
        }
}

static void recode_sparse(Context *context, Recoder *recoder, Chain *chain, const Integer *scalars,
                          Observer *observer) {
    (void)observer;
    const Automaton *automaton = recoder->state;
    int columns = MAX(integer_bits(&scalars[0]), integer_bits(&scalars[1])) + 1;
    chain_reserve(context, chain, columns);
    Term *term = chain->terms;
    unsigned place = 0;
    for (int position = 0; position < columns;) {
        Limb x = integer_window(&scalars[0], position), y = integer_window(&scalars[1], position);
        for (int end = MIN(position + COLUMNS_A_WINDOW, columns); position < end; position++) {
            unsigned bits = (x & 7) + 8 * (y & 7);
            const int16_t *digit = automaton->column[bits][place / 4].digit;
            *term = (Term){{digit[0], digit[1]}, {position}};
            term += (digit[0] | digit[1]) & 1;
            place = automaton->carries[bits] >> place & 12;
            x >>= 1, y >>= 1;
        }
    }
    chain->length = (int)(term - chain->terms);
    chain_reverse(chain);
}

const Method jsf_method = {
    .id = "jsf",
    .name = "JSF",
    .summary = "The joint sparse form: signed binary with the fewest non-zero columns, one in two.",
    .citation = "Solinas 2001",
    .arity = TAKES_PAIR,
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .recode = recode_sparse,
};
