#include "analysis/hardware/assumptions.h"

static constexpr int MAX_CYCLES = 100000;
static constexpr int SLIDES_BITS = 160;

/* Returns how many neighbours of the register `selection` examines. */
static int count_candidates(Selection selection) {
    if (selection == SELECT_UNSIGNED || selection == SELECT_RANDOM) return 0;
    return selection == SELECT_MIN2 ? 6 : 2;
}

void assumptions_init(Assumption assumptions[ASSUMPTION_COUNT], const Datapath *path, int bits,
                      Selection selection) {
    assumptions[ASSUME_PRODUCT_CYCLES] = (Assumption){
        "product_cycles",
        "Cycles for one field multiplication. Default: one a bit, in a field of 160 bits or more.",
        1, MAX_CYCLES, MAX(SLIDES_BITS, bits)};
    assumptions[ASSUME_SELECT_CYCLES] = (Assumption){
        "select_cycles",
        "Cycles to choose a digit. Default: one, and a test for each number examined.", 1,
        MAX_CYCLES, 1 + count_candidates(selection) * datapath_get_test_cycles(path)};
    assumptions[ASSUME_ADJUST_CYCLES] =
        (Assumption){"adjust_cycles", "Cycles to subtract the digit. Default: one a word.", 1,
                     MAX_CYCLES, path->word_count};
    assumptions[ASSUME_SHIFT_CYCLES] =
        (Assumption){"shift_cycles", "Cycles to divide by a power of 2. Default: one a word.", 1,
                     MAX_CYCLES, path->word_count};
    assumptions[ASSUME_SHIFT_BITS] =
        (Assumption){"shift_bits", "Factors of 2 that one shift can remove. Default: a whole word.",
                     1, path->word_bits, path->word_bits};
    assumptions[ASSUME_QUEUE] = (Assumption){
        "queue", "Orders that can wait for the curve unit before the recoder has to pause.", 0,
        MAX_CYCLES, 4};
    for (int i = 0; i < ASSUMPTION_COUNT; i++) assumptions[i].value = assumptions[i].default_value;
}
