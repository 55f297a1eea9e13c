/* What a table of results must state for someone else to rerun it. */
#ifndef REPORT_CAPTION_H
#define REPORT_CAPTION_H

#include "experiment/experiment_plan.h"
#include "experiment/study.h"

/* Describes the planned samples, the prices, the methods and the version. */
const char *caption_describe_experiment(Context *context, const Experiment *experiment);
/* Returns `caption`, from caption_describe_experiment, with the sample counts of `results`. */
const char *caption_update_sample_counts(Context *context, const char *caption,
                                         const PlanResults *results);

const char *caption_describe_study_table(Context *context, const Study *study,
                                         const StudyTable *table, int64_t seed, bool is_quick);
/* Describes a `config` that replaces the equal prices of a study. */
const char *caption_describe_equal_prices(Context *context, const CostConfig *config);
/* States when an entry of `table` agrees with the paper; "" if none is judged. */
const char *caption_describe_verdict_rule(Context *context, const StudyTable *table);

#endif
