/* The opening that reproduces Longa and Gebotys' Table 6: the chain may jump to any early value
 * that is a stored point, a multiple of one, or a + c or 2a + c for stored a and c of either sign.
 * A table from outside also holds 2P, which building it leaves behind. */
#include "cost/evaluation.h"
#include "cost/table.h"

/* At most two steps: a multiplication of `left`, and an addition of `right` or a fused step. */
typedef struct {
    Operation multiplication, addition;
    int left, right;
    Price price;
} Jump;

typedef struct {
    const CostTable *cost_table;
    const Table *table;
    const Chain *chain;
    Jump jump;
    Position position;
    Price total;
} Opener;

static bool is_stored(const Opener *opener, int value) {
    bool outside = opener->table->mode == TABLE_FREE || opener->table->mode == TABLE_FLAT;
    return digits_find(opener->cost_table->class.digits, abs(value)) >= 0 ||
           (abs(value) == 2 && outside);
}

static bool is_affine(const Opener *opener, int value) {
    return table_get_addend(opener->table, value, 0) == ADDEND_AFFINE;
}

static void consider(const Opener *opener, Jump *best, Jump jump) {
    const Price *price = opener->cost_table->config->model->price;
    jump.price = (jump.multiplication == OP_NONE ? 0 : price[jump.multiplication]) +
                 (jump.addition == OP_NONE ? 0 : price[jump.addition]);
    if (jump.price < best->price) *best = jump;
}

static Operation multiplication_of(const Opener *opener, int base, int value) {
    Operation plain = get_multiplication((Base){base}, FORM_PLAIN);
    return is_affine(opener, value)
               ? model_choose_operation(opener->cost_table->config->model, plain + FORM_Z1, plain)
               : plain;
}

static Jump jump_to(const Opener *opener, int value) {
    const CostTable *cost_table = opener->cost_table;
    if (is_stored(opener, value)) return (Jump){OP_NONE, OP_NONE, value, 0, 0};
    Jump best = {.price = PRICE_INFINITE};
    for (int b = 0; b < cost_table->class.bases.count; b++) {
        int base = cost_table->class.bases.value[b].integer, left = value / base;
        if (value % base == 0 && is_stored(opener, left))
            consider(opener, &best, (Jump){multiplication_of(opener, base, left), OP_NONE, left});
    }
    for (int left = digits_get_max(cost_table->class.digits); left > 0; left--) {
        for (int factor = 1; factor <= 2 && is_stored(opener, left); factor++) {
            int right = value - factor * left;
            if (!is_stored(opener, right) || right == left) continue;
            if (right < 0 && cost_table->config->model->forbids_negation) continue;
            Addend addend = table_get_addend(opener->table, right, 0);
            Operation addition = cost_table_get_addition(cost_table, addend);
            Operation doubling = factor == 2 ? multiplication_of(opener, 2, left) : OP_NONE;
            consider(opener, &best, (Jump){doubling, addition, left, right});
            if (factor == 2)
                consider(opener, &best, (Jump){OP_NONE, OP_DBL_MADD + addend, left, right});
            else if (is_affine(opener, left) && addend == ADDEND_AFFINE)
                consider(opener, &best, (Jump){OP_NONE, OP_MADD_Z1, left, right});
        }
    }
    return best;
}

/* Tries `value`, and what it becomes within its gap by the bases from `base` on. */
static void try_values(Opener *opener, Position position, int value, int base) {
    const CostTable *cost_table = opener->cost_table;
    if (abs(value) > 3 * digits_get_max(cost_table->class.digits)) return;
    Jump jump = jump_to(opener, abs(value));
    position.rest.digit[0] = (int16_t)(is_stored(opener, value) ? value : 0);
    Price total =
        jump.price + horner_compute_cost(cost_table, opener->table, 1, opener->chain, position);
    if (total < opener->total) {
        if (value < 0) jump.left *= -1, jump.right *= -1;
        *opener = (Opener){cost_table, opener->table, opener->chain, jump, position, total};
    }
    bool last = position.term + 1 == opener->chain->length;
    const Term *next = last ? &(Term){0} : &opener->chain->terms[position.term + 1];
    bool crossed = true;
    for (int b = 0; b < cost_table->class.bases.count; b++) {
        if (position.rest.exponent[b] == next->exponent[b]) continue;
        crossed = false;
        Position further = position;
        further.rest.exponent[b]--;
        if (b >= base)
            try_values(opener, further, value * cost_table->class.bases.value[b].integer, b);
    }
    if (crossed && !last && position.term < MAX_WIDTH && value + next->digit[0])
        try_values(opener, (Position){position.term + 1, *next}, value + next->digit[0], 0);
}

static Operand stored_point(Context *context, const Opener *opener, Program *program, int value) {
    if (digits_find(opener->cost_table->class.digits, abs(value)) < 0)
        return operand_negate_if(program_add_given(context, program, abs(value), 0), value < 0);
    return table_get_entry(opener->cost_table, opener->table, (int16_t[]){(int16_t)value, 0});
}

void evaluate_with_sums(Context *context, const CostTable *cost_table, Program *program,
                        const Table *table, const Chain *chain) {
    Opener opener = {cost_table, table, chain, .total = PRICE_INFINITE};
    try_values(&opener, (Position){0, chain->terms[0]}, chain->terms[0].digit[0], 0);
    Jump jump = opener.jump;
    int term = opener.position.term;
    Operand point = stored_point(context, &opener, program, jump.left);
    Operand addend = jump.right ? stored_point(context, &opener, program, jump.right) : NO_OPERAND;
    program->table_length = program->length;
    if (jump.multiplication != OP_NONE)
        point = program_add(context, program, jump.multiplication, point, NO_OPERAND, term);
    if (jump.addition != OP_NONE)
        point = program_add(context, program, jump.addition, point, addend, term);
    horner_append(context, cost_table, program, table, chain, opener.position, point);
}
