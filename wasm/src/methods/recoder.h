/* The registry, and how calls use its methods. */
#ifndef METHODS_RECODER_H
#define METHODS_RECODER_H

#include "methods/method.h"
#include "support/budget.h"

/* Every method, ending with nullptr. */
extern const Method *const methods[];

/* nullptr for an unknown id. */
const Method *method_find(const char *id);
/* Returns `optimal`; its tau-adic counterpart on a Koblitz curve; `best` for an exponent, or
 * without negation. */
const Method *method_get_default(const CostConfig *config);
/* Why a method does not fit this many scalars, the curve or the model; nullptr if it does. */
const char *method_check_applicable(const Method *method, const CostConfig *config,
                                    int scalar_count);

/* Prepares a method for `scalar_count` scalars. Throws ERROR_NOT_APPLICABLE, ERROR_INVALID_OPTION
 * or ERROR_MISSING_PRICE. */
Recoder *recoder_create(Context *context, const CostConfig *config,
                        const MethodConfig *method_config, int scalar_count);

ResourceEstimate recoder_estimate_resources(const Recoder *recoder, int bits);

/* Recodes scalars of any sign, after checking the budget. The chain, and `recoder->cost_table`
 * which prices it, last until the caller releases their memory. `observer` may be nullptr. */
Chain recode(Context *context, Recoder *recoder, const Integer *scalars, Observer *observer);

/* Takes a row's chain, which `recoder->cost_table` prices. Both last until it returns. */
typedef void ChainVisitor(Context *, void *data, const Recoder *, int row, const Chain *);

/* recode_rows is quickest on a multiple of this many rows: the lanes of the widest vector. */
constexpr int RECODE_GROUP_SIZE = 32;

/* Recodes each row in turn; `scalars` holds one or two for each. Quicker than `recode` on long
 * lists. */
void recode_rows(Context *context, Recoder *recoder, const Integer *const *scalars, int rows,
                 ChainVisitor *visit, void *data);

#endif
