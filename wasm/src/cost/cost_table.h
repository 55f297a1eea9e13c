/* The cost compiler. A CostTable holds the step prices of one CostConfig and one class;
 * docs/pricing.md has the rules. */
#ifndef COST_COST_TABLE_H
#define COST_COST_TABLE_H

#include <stdlib.h>

#include "cost/config.h"
#include "cost/program_cost.h"

/* The point that a term adds. */
typedef enum { ADDEND_AFFINE, ADDEND_PROJECTIVE, ADDEND_KINDS } Addend;

/* One way to hold the stored points. */
typedef struct {
    TableMode mode; /* never TABLE_AUTO */
    Addend stored;  /* P and Q themselves are always affine */
    Program steps;
    Price price;
    Operand inputs[MAX_SCALARS], *entries; /* see table_get_entry */
} Table;

/* The cheapest way to end a gap with an addition. */
typedef struct {
    Operation operation; /* a fused one, or a plain addition */
    int base;            /* the index of the fused base, or -1 */
    Price extra;         /* on top of the gap's plain multiplications */
} AdditionChoice;

typedef struct CostTable CostTable;

/* Overrides for a family of methods. Either function may be nullptr. */
typedef struct {
    /* Appends steps that build every digit's multiple of `point`, and sets multiples[i] to digit
     * i's. The default is the table planner, which works on integer digits. */
    void (*build_multiples)(Context *, const CostTable *, Program *, Operand *multiples,
                            Operand point);
    /* Appends the steps that evaluate a chain of at least one term, and sets the program's result.
     * `entries` is for table_get_entry. The default follows the class's evaluation. */
    void (*evaluate)(Context *, const CostTable *, Program *, const Table *, const Chain *);
    const void *data;     /* for those functions */
    bool separate_tables; /* a pair needs no P+Q, as when it is interleaved */
    bool first_base_only; /* the other bases never occur, and need no price */
    bool use_heuristic;   /* the planner may settle for a good table, to be quick */
} CostStrategy;

struct CostTable {
    const CostConfig *config;
    ChainClass class;
    CostStrategy strategy;
    int table_count; /* two when `auto` has a choice; none when the class has no price */
    Table tables[2];
    bool table_is_cheapest; /* the planner proved it */
    Price multiply[MAX_BASES];
    Price open[MAX_BASES]; /* the first multiplication of an affine point */
    Price add[ADDEND_KINDS];
    AdditionChoice join[ADDEND_KINDS][1 << MAX_BASES]; /* by the set of bases in the gap */
    bool converts;                                     /* each term pays a change of basis */
    Price prepare_inputs;                              /* P and Q, once the chain adds */
};

/* Throws ERROR_MISSING_PRICE if `class` needs an operation that the model lacks. `strategy` may be
 * nullptr. */
const CostTable *cost_table_create(Context *context, const CostConfig *config,
                                   const ChainClass *class, const CostStrategy *strategy);

static inline Addend table_get_addend(const Table *table, int first_digit, int second_digit) {
    return abs(first_digit) + abs(second_digit) == 1 ? ADDEND_AFFINE : table->stored;
}
/* Returns the operand of `table` for `digit`, with its sign. */
Operand table_get_entry(const CostTable *cost_table, const Table *table,
                        const int16_t digit[MAX_SCALARS]);
Operation cost_table_get_addition(const CostTable *cost_table, Addend addend);

/* Returns the total cost of `chain`, table included, without compiling it. */
Price chain_compute_cost(Context *context, const CostTable *cost_table, const Chain *chain);

typedef struct {
    Program program;
    const Table *table; /* the one that made the total least; nullptr when none is needed */
    Price total, table_price;
} PricedChain;

/* Returns the program whose steps sum to chain_compute_cost. `cost_table` must have a table. */
PricedChain chain_compile(Context *context, const CostTable *cost_table, const Chain *chain);

#endif
