/* Retuning gives a method its best options for the current prices, so that no method is compared at
 * the settings of another paper. It uses only scalars that no measurement uses. */
#ifndef EXPERIMENT_RETUNE_H
#define EXPERIMENT_RETUNE_H

#include "experiment/part.h"
#include "methods/comparison.h"

/* Retunes and prepares each method of `part` but the swept ones. part->retune must be set. */
void part_retune(Context *context, Part *part);

/* As comparison_run, after retuning `method` on random scalars of the comparison's size. */
void comparison_run_retuned(Context *context, Comparison *comparison, const RetuneConfig *config,
                            const MethodConfig *method);
/* The same for the first variant of every quick method that applies. */
void comparison_run_quick_retuned(Context *context, Comparison *comparison,
                                  const RetuneConfig *config);

#endif
