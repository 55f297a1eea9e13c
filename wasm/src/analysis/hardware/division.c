#include "analysis/hardware/division.h"

#include "support/arena.h"

DivisionRun division_run(Context *context, const Datapath *path, const Integer *k,
                         bool as_printed) {
    assert(path->tape_count == 1 && !k->negative);
    WordStep *log = ALLOCATE(context, WordStep, path->word_count);
    uint32_t *words = register_load(context, path, k);
    UnitStep test = {UNIT_TEST, 0, datapath_get_test_cycles(path), .value = k, .words = log};
    test.zeros = __builtin_ctz(words[0] | 1U << path->word_bits);
    pass_test(path, test.remainders, log, words);
    if (test.remainders[0]) return (DivisionRun){{test}, 1, test.remainders[0]};

    log = ALLOCATE(context, WordStep, path->word_count);
    Integer *quotient = ALLOCATE(context, Integer, 1);
    (as_printed ? pass_divide_as_printed : pass_divide)(path, words, log, path->tapes);
    register_read(quotient, path, words);
    UnitStep division = {UNIT_DIVIDE,
                         test.end,
                         test.end + datapath_get_division_cycles(path),
                         .base = path->tapes->base,
                         .value = quotient,
                         .words = log};
    return (DivisionRun){{test, division}, 2, 0, quotient};
}
