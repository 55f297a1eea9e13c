#include "analysis/timing/timing.h"

#include <math.h>

#include "runtime/timer.h"
#include "support/arena.h"

/* One method's share of the work. */
typedef struct {
    const TimingPlan *plan;
    Recoder *recoder;      /* nullptr for an external method */
    const Result *results; /* one for each sample */
} Workload;

static void recode_samples(Context *context, const void *data) {
    const Workload *workload = data;
    for (int i = 0; i < workload->plan->sample_count; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        recode(context, workload->recoder, workload->plan->samples[i].value, nullptr);
        arena_restore(context, checkpoint);
    }
}

static void multiply_samples(Context *context, const void *data) {
    const Workload *workload = data;
    const TimingPlan *plan = workload->plan;
    for (int i = 0; i < plan->sample_count; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        const Program *program = &workload->results[i].priced.program;
        runner_execute(plan->runner, program, &workload->results[i], plan->points);
        runner_get_point(plan->runner, program->result);
        arena_restore(context, checkpoint);
    }
}

/* Moves the recoders of the priced results of `comparison` to `recoders`, the most costly first,
 * and returns their count. */
static int take_recoders(Comparison *comparison, Recoder **recoders) {
    int count = 0;
    while (comparison->result_count) {
        const Result *result = &comparison->results[--comparison->result_count];
        if (result->has_price)
            recoders[count++] = (Recoder *)result->recoder;
        else
            comparison->skipped[comparison->skipped_count++] =
                (Skipped){{result->recoder->method}, "a plain sum has no price"};
    }
    return count;
}

static int select_recoders(Context *context, const TimingPlan *plan, Comparison *comparison,
                           Recoder **recoders) {
    if (!plan->methods) comparison_run_quick(context, comparison);
    int count = take_recoders(comparison, recoders);
    for (int i = 0; plan->methods && i < plan->method_count; i++) {
        comparison_run(context, comparison, &plan->methods[i]);
        count += take_recoders(comparison, recoders + count);
    }
    return count;
}

static double compute_break_even(const MethodTiming *timing, const MethodTiming *baseline) {
    double overhead = timing->recode_seconds - baseline->recode_seconds;
    double saving = baseline->multiply_seconds - timing->multiply_seconds;
    return overhead <= saving ? 1 : saving > 0 ? ceil(overhead / saving) : NAN;
}

static Workload create_workload(Context *context, const TimingPlan *plan, Recoder *recoder) {
    Result *results = ALLOCATE(context, Result, plan->sample_count);
    for (int i = 0; i < plan->sample_count; i++)
        results[i] = result_create(context, recoder, &plan->samples[i], nullptr);
    return (Workload){plan, recoder, results};
}

static Price compute_mean_cost(const Workload *workload) {
    Price total = 0;
    for (int i = 0; i < workload->plan->sample_count; i++)
        total += workload->results[i].priced.total;
    return total / workload->plan->sample_count;
}

TimingReport time_methods(Context *context, const TimingPlan *plan) {
    assert(plan->sample_count > 0 && MAX(plan->method_count, plan->external_count) <= MAX_COMPARED);
    Comparison *comparison = comparison_create(context, plan->config, plan->samples);
    Recoder *recoders[MAX_COMPARED];
    int recoder_count = select_recoders(context, plan, comparison, recoders);
    int count = recoder_count + plan->external_count;

    /* Each method's multiplication, and then each recoder's recoding. */
    TimedTask *tasks = ALLOCATE(context, TimedTask, count + recoder_count);
    Workload *workloads = ALLOCATE(context, Workload, count);
    for (int i = 0; i < count; i++) {
        workloads[i] =
            i < recoder_count
                ? create_workload(context, plan, recoders[i])
                : (Workload){plan, nullptr, plan->external_methods[i - recoder_count].results};
        tasks[i] = (TimedTask){multiply_samples, &workloads[i]};
        if (i < recoder_count) tasks[count + i] = (TimedTask){recode_samples, &workloads[i]};
    }
    time_tasks(context, tasks, count + recoder_count);

    TimingReport report = {.timing_count = count,
                           .skipped = comparison->skipped,
                           .skipped_count = comparison->skipped_count};
    for (int i = 0; i < count; i++) {
        const ExternalMethod *external =
            i < recoder_count ? nullptr : &plan->external_methods[i - recoder_count];
        MethodTiming *timing = &report.timings[i];
        timing->recoder = workloads[i].recoder;
        /* Recodes again: the recoder's options may point into memory that the timer has freed. */
        timing->label =
            external ? external->label
                     : result_create(context, workloads[i].recoder, plan->samples, nullptr).label;
        timing->cost = compute_mean_cost(&workloads[i]);
        timing->recode_seconds =
            (external ? external->recode_seconds : tasks[count + i].seconds) / plan->sample_count;
        timing->multiply_seconds = tasks[i].seconds / plan->sample_count;
        timing->break_even_count = compute_break_even(timing, &report.timings[0]);
    }
    return report;
}
