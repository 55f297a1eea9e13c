/* What a chain's cost depends on besides its terms. Text states it in clauses after the terms:
 * `5*2^4 - 1 with digits {1, 3, 5, 7}, right-to-left order`. */
#ifndef INPUT_CHAIN_RULES_H
#define INPUT_CHAIN_RULES_H

#include "methods/result.h"
#include "support/scanner.h"

typedef enum {
    PAIRING_ANY,
    PAIRING_JOINT,       /* one table holds the sums and differences of the two points */
    PAIRING_INTERLEAVED, /* each point has its own table */
    PAIRING_SEPARATE     /* each point has its own ladder too */
} Pairing;

/* A member that is zero is not stated, and is chosen for the least cost. */
typedef struct {
    DigitSet digits;       /* the stored points, used or not */
    int width;             /* of a tau-adic window, in place of `digits` */
    Evaluation evaluation; /* never EVALUATION_INTERLEAVED, which `pairing` states */
    Pairing pairing;
} ChainRules;
static_assert(EVALUATION_HORNER == 0);

/* Returns the rules under which the terms of `result` cost what `result` does. */
ChainRules result_get_rules(const Result *result);

/* Reads the clauses from the cursor to the end of the text. */
ChainRules chain_rules_read(Scanner *in);
/* Returns the clauses, after a space; "" if nothing is stated. */
const char *chain_rules_format(Context *context, const ChainRules *rules, bool is_latex);

#endif
