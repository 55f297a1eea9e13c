/* Left to right: multiply across each gap between terms, then add the next digit. */
#include <string.h>

#include "cost/evaluation.h"

static const Term end_of_chain = {0};

/* The set of bases whose exponent drops from one term to the next, as bits. */
static inline unsigned get_gap_bases(const Term *above, const Term *below) {
    const uint64_t tops = 0x8000800080008000, gather = 0x0000200040008001;
    uint64_t high, low; /* four exponents at once */
    memcpy(&high, above->exponent, sizeof high);
    memcpy(&low, below->exponent, sizeof low);
    unsigned four = (unsigned)((((high - low + ~tops) & tops) * gather) >> 60);
    return four | (unsigned)(above->exponent[4] != below->exponent[4]) << 4;
}

/* How a gap is crossed, and its price on top of plain multiplications. */
typedef struct {
    int first; /* the base that takes its `_z1` price, or -1 */
    AdditionChoice join;
    Price extra;
} GapPlan;

static GapPlan plan_gap(const CostTable *cost_table, const Table *table, const Term *above,
                        const Term *below, bool opens) {
    bool affine = opens && (above->digit[0] || above->digit[1]) &&
                  table_get_addend(table, above->digit[0], above->digit[1]) == ADDEND_AFFINE;
    static const AdditionChoice no_join = {OP_NONE, -1, 0};
    const AdditionChoice *joins =
        cost_table->join[table_get_addend(table, below->digit[0], below->digit[1])];
    bool adds = below != &end_of_chain;
    unsigned bases = get_gap_bases(above, below);
    GapPlan best = {-1, adds ? joins[bases] : no_join, adds ? joins[bases].extra : 0};
    for (int b = 0; affine && b < cost_table->class.bases.count; b++) {
        if (!(bases >> b & 1)) continue;
        bool used_up = above->exponent[b] - below->exponent[b] == 1;
        AdditionChoice join = adds ? joins[bases & ~((unsigned)used_up << b)] : no_join;
        Price extra = cost_table->open[b] - cost_table->multiply[b] + join.extra;
        if (extra < best.extra) best = (GapPlan){b, join, extra};
    }
    return best;
}

static const Term *get_term(const Chain *chain, int index) {
    return index < chain->length ? &chain->terms[index] : &end_of_chain;
}

Price horner_compute_cost(const CostTable *cost_table, const Table *tables, int count,
                          const Chain *chain, Position from) {
    /* One pass without branches, for affine stored points and for projective ones. */
    uint64_t joins[ADDEND_KINDS] = {0}; /* one that no table uses may be unpriced, and wrap */
    Price shared = 0, least = PRICE_INFINITE;
    const Term *end = chain->terms + chain->length;
    for (const Term *term = chain->terms + from.term + 2; term < end; term++) {
        unsigned bases = get_gap_bases(term - 1, term);
        bool stored = term->digit[0] * term->digit[0] + term->digit[1] * term->digit[1] != 1;
        joins[ADDEND_AFFINE] += (uint64_t)cost_table->join[ADDEND_AFFINE][bases].extra;
        joins[ADDEND_PROJECTIVE] += (uint64_t)cost_table->join[stored][bases].extra;
    }
    for (int b = 0; b < cost_table->class.bases.count; b++)
        shared += from.rest.exponent[b] * cost_table->multiply[b];
    if (cost_table->converts)
        shared += (chain->length - from.term) * cost_table->config->model->price[OP_CONVERSION];
    for (const Table *table = tables; table < tables + count; table++) {
        Price opening =
            plan_gap(cost_table, table, &from.rest, get_term(chain, from.term + 1), true).extra;
        least = MIN(least, table->price + opening + (Price)joins[table->stored]);
    }
    return shared + least;
}

void horner_append(Context *context, const CostTable *cost_table, Program *program,
                   const Table *table, const Chain *chain, Position from, Operand point) {
    const Bases *bases = &cost_table->class.bases;
    for (int next = from.term + 1; next <= chain->length; next++) {
        bool first = next == from.term + 1;
        const Term *above = first ? &from.rest : get_term(chain, next - 1);
        const Term *below = get_term(chain, next);
        GapPlan gap_plan = plan_gap(cost_table, table, above, below, first);
        int term = MIN(next, chain->length - 1);
        if (cost_table->converts)
            point = program_add(context, program, OP_CONVERSION, point, NO_OPERAND, term);
        if (gap_plan.first >= 0)
            point = program_add(context, program,
                                get_multiplication(bases->value[gap_plan.first], FORM_Z1), point,
                                NO_OPERAND, term);
        for (int b = bases->count; b--;) {
            int times = above->exponent[b] - below->exponent[b];
            times -= (b == gap_plan.first) + (b == gap_plan.join.base);
            Operation multiplication = get_multiplication(bases->value[b], FORM_PLAIN);
            while (times-- > 0)
                point = program_add(context, program, multiplication, point, NO_OPERAND, term);
        }
        if (next < chain->length)
            point = program_add(context, program, gap_plan.join.operation, point,
                                table_get_entry(cost_table, table, below->digit), term);
    }
    program->result = point;
}

void evaluate_horner(Context *context, const CostTable *cost_table, Program *program,
                     const Table *table, const Chain *chain) {
    horner_append(context, cost_table, program, table, chain, (Position){0, chain->terms[0]},
                  table_get_entry(cost_table, table, chain->terms[0].digit));
}

void horner_count_operations(const CostTable *cost_table, const Table *table, const Chain *chain,
                             int64_t *counts) {
    assert(chain->length > 1);
    const Bases *bases = &cost_table->class.bases;
    const Term *terms = chain->terms;
    GapPlan first_gap = plan_gap(cost_table, table, &terms[0], &terms[1], true);
    /* Multiplications that another operation includes, by base index + 1. */
    int absorbed[MAX_BASES + 1] = {};
    absorbed[first_gap.first + 1]++;
    absorbed[first_gap.join.base + 1]++;
    counts[first_gap.join.operation]++;
    if (first_gap.first >= 0) counts[get_multiplication(bases->value[first_gap.first], FORM_Z1)]++;
    for (const Term *term = &terms[2]; term < terms + chain->length; term++) {
        Addend addend = table_get_addend(table, term->digit[0], term->digit[1]);
        const AdditionChoice *join = &cost_table->join[addend][get_gap_bases(term - 1, term)];
        absorbed[join->base + 1]++;
        counts[join->operation]++;
    }
    for (int b = 0; b < bases->count; b++)
        if (terms[0].exponent[b])
            counts[get_multiplication(bases->value[b], FORM_PLAIN)] +=
                terms[0].exponent[b] - absorbed[b + 1];
    if (cost_table->converts) counts[OP_CONVERSION] += chain->length;
}
