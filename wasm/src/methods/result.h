/* One method's result for one scalar or pair, as the calls share it. */
#ifndef METHODS_RESULT_H
#define METHODS_RESULT_H

#include "methods/recoder.h"

typedef struct {
    int count;
    Integer value[MAX_SCALARS];
} Scalars;

typedef struct {
    const Scalars *scalars;
    const Recoder *recoder; /* nullptr for the user's own chain */
    const char *label;
    const CostConfig *config;
    ChainClass class;
    Chain chain;
    bool has_price, table_is_cheapest;
    bool is_program;    /* a straight-line program, which has steps but no terms */
    bool is_price_only; /* the user's list of steps, which is not checked closely enough to run */
    bool has_separate_ladders;
    PricedChain priced;
} Result;

/* Recodes `scalars` and prices the chain. `observer` may be nullptr. */
Result result_create(Context *context, Recoder *recoder, const Scalars *scalars,
                     Observer *observer);
/* Throws, naming `chain`, if the user's own chain negates and the model forbids that. */
void result_check_negation(Context *context, const Result *result);
/* Returns the points besides the inputs that the table stores, or that a method's program holds
 * besides its running point. */
int result_count_stored_points(Context *context, const Result *result);
/* Fills in the class and the price of the result's chain. */
void result_price(Context *context, Result *result, const CostTable *cost_table);

#endif
