#include "analysis/hardware/unit.h"

#include <math.h>

#include "analysis/hardware/options.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

typedef struct {
    Context *context;
    const Unit *unit;
    UnitRun run;
    uint32_t *words;
    WordStep *log; /* of the latest pass */
    Integer value; /* what the words hold */
    Term term;     /* the exponents divided out so far */
    int64_t clock; /* the recoder's */
} Machine;

static int get_assumption(const Machine *machine, AssumptionId id) {
    return machine->unit->assumptions[id].value;
}

/* Notes a step whose pass has just been made. */
static void record_step(Machine *machine, UnitStep step, int cycles) {
    const Unit *unit = machine->unit;
    UnitRun *run = &machine->run;
    budget_charge(machine->context, 500 + 60.0 * unit->path.word_count);
    register_read(&machine->value, &unit->path, machine->words);
    step.value = integer_keep(machine->context, &machine->value);
    step.start = machine->clock;
    step.end = machine->clock += cycles;
    int detail_index = run->step_count - unit->detail_from;
    if (step.kind != UNIT_SELECT && detail_index >= 0 && detail_index < unit->detail_count) {
        step.words = machine->log;
        machine->log = ALLOCATE(machine->context, WordStep, unit->path.word_count);
    }
    if (run->step_count == run->step_capacity)
        run->steps = arena_grow(machine->context, run->steps, &run->step_capacity, sizeof step);
    run->steps[run->step_count++] = step;
}

/* Sends an operation to the curve unit. The recoder pauses until the queue has room for it. */
static void issue_operation(Machine *machine, Operation operation) {
    UnitRun *run = &machine->run;
    const Model *model = machine->unit->recoder->config->model;
    Price price = operation == OP_NONE ? 0 : model->price[operation];
    double cycles = model_price_to_number(
        model, (double)price * get_assumption(machine, ASSUME_PRODUCT_CYCLES));
    if (cycles > 1e11)
        throw_limit_exceeded(machine->context, "model", "`%s` would take over 10^11 cycles",
                             operation_get_id(operation));

    CurveStep step = {operation, run->step_count - 1, machine->clock};
    if (run->curve_count) step.start = MAX(step.start, run->curve[run->curve_count - 1].end);
    step.end = step.start + (int64_t)ceil(cycles);
    if (run->curve_count == run->curve_capacity)
        run->curve = arena_grow(machine->context, run->curve, &run->curve_capacity, sizeof step);
    run->curve[run->curve_count] = step;
    int blocking_index = run->curve_count++ - get_assumption(machine, ASSUME_QUEUE);
    if (blocking_index >= 0) machine->clock = MAX(machine->clock, run->curve[blocking_index].start);
}

static void issue_multiplication(Machine *machine, int base) {
    const Bases *bases = &machine->unit->recoder->cost_table->class.bases;
    for (int b = 0; b < bases->count; b++)
        machine->term.exponent[b] += bases->value[b].integer == base;
    issue_operation(machine, get_multiplication((Base){base}, FORM_PLAIN));
}

static void issue_addition(Machine *machine, int digit) {
    Chain *chain = &machine->run.chain;
    const CostTable *cost_table = machine->unit->recoder->cost_table;
    issue_operation(machine, chain->length ? cost_table_get_addition(cost_table, ADDEND_PROJECTIVE)
                                           : OP_NONE);
    machine->term.digit[0] = (int16_t)digit;
    chain_append(machine->context, chain, machine->term);
}

/* Tests the register against every base at once, and divides by those that pass, if any do. */
static bool divide_out(Machine *machine) {
    const Datapath *path = &machine->unit->path;
    UnitStep test = {UNIT_TEST};
    test.zeros =
        __builtin_ctz(machine->words[0] | 1u << get_assumption(machine, ASSUME_SHIFT_BITS));
    pass_test(path, test.remainders, machine->log, machine->words);
    record_step(machine, test, datapath_get_test_cycles(path));

    int previous_count = machine->run.curve_count;
    for (int i = 0; i < test.zeros; i++) issue_multiplication(machine, 2);
    for (int t = 0; t < path->tape_count; t++)
        if (!test.remainders[t]) issue_multiplication(machine, path->tapes[t].base);

    if (test.zeros) {
        pass_shift(path, machine->words, machine->log, test.zeros);
        record_step(machine, (UnitStep){UNIT_SHIFT, .zeros = test.zeros},
                    get_assumption(machine, ASSUME_SHIFT_CYCLES));
    }
    for (int t = 0; t < path->tape_count; t++) {
        if (test.remainders[t]) continue;
        pass_divide(path, machine->words, machine->log, &path->tapes[t]);
        record_step(machine, (UnitStep){UNIT_DIVIDE, .base = path->tapes[t].base},
                    datapath_get_division_cycles(path));
    }
    return machine->run.curve_count > previous_count;
}

static void subtract_digit(Machine *machine, Selector *selector) {
    Residual residual = {machine->value.size, machine->value.limb, machine->term};
    int digit = select_digit(selector, &residual);
    record_step(machine, (UnitStep){UNIT_SELECT, .digit = digit},
                get_assumption(machine, ASSUME_SELECT_CYCLES));
    issue_addition(machine, digit);
    pass_adjust(&machine->unit->path, machine->words, machine->log, digit);
    record_step(machine, (UnitStep){UNIT_ADJUST, .digit = digit},
                get_assumption(machine, ASSUME_ADJUST_CYCLES));
}

static void count_cycles(UnitRun *run) {
    bool started = false;
    for (int i = 0; i < run->curve_count; i++) {
        CurveStep *step = &run->curve[i];
        int64_t idle_cycles = step->start - run->cycles.total;
        step->stalled_cycles = started ? idle_cycles : 0;
        run->cycles.start_up += idle_cycles - step->stalled_cycles;
        run->cycles.stalled += step->stalled_cycles;
        run->cycles.stall_count += step->stalled_cycles > 0;
        run->cycles.curve += step->end - step->start;
        run->cycles.total = step->end;
        started |= step->operation != OP_NONE;
    }
    for (int i = 0; i < run->step_count; i++)
        run->cycles.recoder += run->steps[i].end - run->steps[i].start;
}

Unit unit_create(Context *context, Recoder *recoder, int word_bits, int bits) {
    Bases bases = recoder->cost_table->class.bases;
    /* A register full of ones is a multiple of 3, 5 and 7. With none of them, it may be rounded up.
     */
    int register_bits = bits + (bases.count == 1);
    Unit unit = {recoder,
                 datapath_create(context, word_bits, register_bits, bases, "options.bases")};
    assumptions_init(unit.assumptions, &unit.path, bits, recoder_get_selection(recoder));
    return unit;
}

UnitRun unit_run(Context *context, const Unit *unit, const Integer *k) {
    Machine machine = {context, unit, .words = register_load(context, &unit->path, k),
                       .log = ALLOCATE(context, WordStep, unit->path.word_count)};
    Chain *chain = &machine.run.chain;
    chain->needs_no_table = integer_bits(k) <= 1;
    if (!k->size) return machine.run;

    register_read(&machine.value, &unit->path, machine.words);
    Bases bases = unit->recoder->cost_table->class.bases;
    Selector *selector = selector_create(context, divider_create(context, bases), bases,
                                         recoder_get_selection(unit->recoder),
                                         (uint64_t)recoder_get_seed(unit->recoder), k);
    while (integer_bits(&machine.value) > 1)
        if (!divide_out(&machine)) subtract_digit(&machine, selector);
    issue_addition(&machine, 1);
    count_cycles(&machine.run);

    chain_reverse(chain);
    for (int i = 0; k->negative && i < chain->length; i++)
        chain->terms[i].digit[0] = (int16_t)-chain->terms[i].digit[0];
    return machine.run;
}
