/* The word-serial circuits of Chabrier and Tisserand's recoder (2013). Each makes one pass over a
 * register, low word first. */
#ifndef ANALYSIS_HARDWARE_DATAPATH_H
#define ANALYSIS_HARDWARE_DATAPATH_H

#include "ir/chain.h"

constexpr int MIN_WORD_BITS = 12;
constexpr int MAX_WORD_BITS = 24;
constexpr int MAX_TAPES = 3;

/* What a circuit knows of an odd base. */
typedef struct {
    int base;
    int weight[MAX_WORD_BITS]; /* Pascal's tape: 2^i modulo the base */
    uint32_t inverse;          /* of the base, modulo 2^word_bits */
} Tape;

typedef struct {
    int word_bits, word_count;
    int tape_count;
    Tape tapes[MAX_TAPES];
} Datapath;

/* One word's way through a circuit. */
typedef struct {
    uint32_t word, result;
    uint32_t carry_in, carry_out;
    int sum[MAX_TAPES], total[MAX_TAPES]; /* of a test: this word's weights, and all so far */
} WordStep;

/* `word_bits` is 12 or 24. Throws, naming `bases_field`, for a base whose tape does not repeat
 * within a word. */
Datapath datapath_create(Context *context, int word_bits, int register_bits, Bases bases,
                         const char *bases_field);

/* The slides' counts of clock cycles. */
int datapath_get_test_cycles(const Datapath *path);
int datapath_get_division_cycles(const Datapath *path);

/* A register holding the magnitude of `value`. */
uint32_t *register_load(Context *context, const Datapath *path, const Integer *value);
void register_read(Integer *out, const Datapath *path, const uint32_t *words);

/* Each circuit records its pass in `log`, which has room for every word. */

void pass_test(const Datapath *path, int remainders[MAX_TAPES], WordStep *log,
               const uint32_t *words);
/* Drops 1 to word_bits low bits. The carry is the bits that come down from the next word. */
void pass_shift(const Datapath *path, uint32_t *words, WordStep *log, int bits);
/* Subtracts a digit of 1 or -1. */
void pass_adjust(const Datapath *path, uint32_t *words, WordStep *log, int digit);
/* Jebelean's exact division by a base that divides the register. */
void pass_divide(const Datapath *path, uint32_t *words, WordStep *log, const Tape *tape);
/* The same with the carry rule as the slides print it, which is sometimes wrong. */
void pass_divide_as_printed(const Datapath *path, uint32_t *words, WordStep *log, const Tape *tape);

#endif
