#include "experiment/results.h"

double results_get_progress(const PlanResults *results) {
    double finished_seconds = 0, total_seconds = 0;
    for (int i = 0; i < results->part_count; i++) {
        const PartResult *part = &results->parts[i];
        finished_seconds += part->estimated_seconds *
                            ((double)part->sample_count / (double)part->planned_sample_count);
        total_seconds += part->estimated_seconds;
    }
    return total_seconds > 0 ? finished_seconds / total_seconds : 1;
}

const char *results_get_baseline(const PlanResults *results) {
    for (int i = 0; i < results->part_count; i++)
        if (results->parts[i].baseline) return results->parts[i].baseline->label;
    return nullptr;
}
