#include "input/program_result.h"

#include <stdlib.h>

#include "input/chain_value.h"
#include "ir/multiples.h"
#include "methods/koblitz/tau_window.h"

/* Returns the bases that `program` multiplies by; the tau-adic ones if it has either of them. */
static Bases collect_bases(const Program *program) {
    for (int i = 0; i < program->length; i++)
        if (!base_is_integer(operation_get_effect(program->steps[i].operation).factor))
            return KOBLITZ_BASES;
    return program_get_bases(program);
}

/* Returns the tau-adic window whose digits the `given` steps list. */
static DigitSet find_window(Context *context, const Program *program, const KoblitzCurve *curve,
                            const Location *location) {
    int largest = 1;
    for (int i = 0; i < MAX_SCALARS * program->length; i++) {
        int digit = abs(program->steps[i / MAX_SCALARS].digit[i % MAX_SCALARS]);
        if (digit && digit % 2 == 0)
            throw_invalid_at(context, location, "a tau-adic digit is odd, not %d", digit);
        largest = MAX(largest, digit);
    }
    return tau_window_digits(context, ring_of(context, curve), tau_window_get_width(largest));
}

static void get_values(Kleinian *values, const Multiple *multiples, Operand operand) {
    for (int s = 0; s < MAX_SCALARS; s++) {
        integer_copy(&values[s].r0, multiples[operand.value].of[s][0]);
        integer_copy(&values[s].r1, multiples[operand.value].of[s][1]);
        if (!operand.negated) continue;
        integer_negate(&values[s].r0);
        integer_negate(&values[s].r1);
    }
}

/* Sets program->result if that is to be found, and `values` to its multiples. Returns whether these
 * match `scalars`. `curve` is nullptr for a program over the integers. */
static bool evaluate_result(Context *context, Program *program, bool finds_result, Kleinian *values,
                            const Scalars *scalars, const KoblitzCurve *curve,
                            const Location *location) {
    ArenaCheckpoint checkpoint = arena_save(context);
    const Multiple *multiples =
        curve ? program_evaluate(context, program, get_frobenius_ring(curve->mu),
                                 find_window(context, program, curve, location))
              : program_evaluate(context, program, (QuadraticRing){}, digits_get_unit());
    if (finds_result) {
        int last = FIRST_STEP_VALUE + program->length - 1;
        program->result = (Operand){program->length ? last : NO_VALUE};
        for (int i = 2 * last + 1; i >= 2 * NO_VALUE; i--) {
            Operand candidate = {i >> 1, !(i & 1)};
            bool is_stored = multiple_get_bits(&multiples[candidate.value]) < MAX_WIDTH &&
                             (!program->table_length || program->table_length == program->length);
            if (candidate.value != last && !is_stored) continue;
            get_values(values, multiples, candidate);
            if (!values_match_scalars(context, values, scalars, curve)) continue;
            program->result = candidate;
            break;
        }
    }
    get_values(values, multiples, program->result);
    arena_restore(context, checkpoint);
    return values_match_scalars(context, values, scalars, curve);
}

void program_price(Context *context, Result *result, Program program, bool finds_result,
                   const Location *location) {
    const Scalars *scalars = result->scalars;
    const Model *model = result->config->model;
    const KoblitzCurve *koblitz = &result->config->koblitz;
    result->class = (ChainClass){scalars->count, collect_bases(&program), digits_get_unit()};
    const KoblitzCurve *curve = bases_are_integers(&result->class.bases) ? nullptr : koblitz;
    if (curve && !curve->degree)
        throw_invalid_at(context, location, "a chain in tau needs a Koblitz `curve`");
    Kleinian *values = ALLOCATE(context, Kleinian, MAX_SCALARS);
    if (!evaluate_result(context, &program, finds_result, values, scalars, curve, location)) {
        /* With no base in sight, the steps may be those of a scalar that was reduced. */
        if (finds_result && !result->class.bases.count && koblitz->degree) {
            curve = koblitz;
            evaluate_result(context, &program, true, values, scalars, curve, location);
        }
        check_chain_values(context, values, scalars, curve, location);
    }
    result->has_price = result->is_program = true;
    result->priced = (PricedChain){
        program, nullptr, program_compute_cost(context, &program, model, 0, program.length),
        program_compute_cost(context, &program, model, 0, program.table_length)};
}
