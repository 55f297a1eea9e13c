/* The results of a plan as CSV or LaTeX. */
#ifndef REPORT_RESULTS_TABLES_H
#define REPORT_RESULTS_TABLES_H

#include "experiment/study_results.h"
#include "report/table.h"

/* One row for each cell of the experiment. */
const char *report_write_experiment(Context *context, TableFormat format,
                                    const PlanResults *results, const char *caption);
/* One row for each entry. In LaTeX, each study's notes follow its tables. */
const char *report_write_studies(Context *context, TableFormat format, const PlanResults *results,
                                 const StudyResult *studies, int study_count);

/* Returns the first sentence of a caption for `results`; "" if the run is finished. */
static inline const char *report_get_warning(const PlanResults *results) {
    return results_get_progress(results) < 1 ? "Unfinished run. " : "";
}

#endif
