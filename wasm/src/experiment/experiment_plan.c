#include "experiment/experiment_plan.h"

#include "support/text.h"

/* A report of this many cells is a few megabytes, and is made again as results arrive. */
static constexpr int MAX_CELLS = 2000;

typedef struct {
    PartMethod method;
    bool is_priced; /* at the current point of the grid */
    bool is_ever_priced;
    Error error;
} GridMethod;

typedef struct {
    GridMethod *methods;
    int method_count, baseline_index;
    Part point; /* the current size and pricing; it has no methods */
    GridMethod *current_method;
    ExperimentPlan result;
} Grid;

static double count_combinations(const Series *series) {
    double count = 1;
    for (int i = 0; i < series->method.swept_count; i++) count *= series->axes[i].count;
    return count;
}

/* Returns the method of `series` at combination `index`. The last axis varies fastest. */
static PartMethod get_combination(const Series *series, int index) {
    PartMethod method = series->method;
    int stride = (int)count_combinations(series);
    for (int i = 0; i < method.swept_count; i++) {
        const SweepAxis *axis = &series->axes[i];
        stride /= axis->count;
        method.config.options[method.swept_options[i]] = axis->values[index / stride % axis->count];
    }
    return method;
}

static double count_methods(const Experiment *experiment) {
    double count = 0;
    for (int i = 0; i < experiment->series_count; i++)
        count += count_combinations(&experiment->series[i]);
    return count;
}

static void check_method_count(Context *context, const Experiment *experiment, double count) {
    double cell_count =
        count * experiment->size_count * experiment->model_count * experiment->weights_count;
    if (cell_count > MAX_CELLS)
        throw_limit_exceeded(
            context, "methods",
            "an experiment may have %d cells (sizes x models x weights x methods and their sweeps)",
            MAX_CELLS);
    if (cell_count * (double)experiment->sample_count > MAX_EXPERIMENT_RECODINGS)
        throw_limit_exceeded(context, experiment->is_uploaded ? "scalars" : "samples",
                             "an experiment may have %d recodings; %d samples would fit this one",
                             MAX_EXPERIMENT_RECODINGS, MAX_EXPERIMENT_RECODINGS / (int)cell_count);
}

void experiment_check_limits(Context *context, const Experiment *experiment) {
    check_method_count(context, experiment, count_methods(experiment));
}

/* Lists every combination of every series, and then the baseline if it is none of them. */
static void expand_series(Context *context, Grid *grid, const Experiment *experiment) {
    grid->methods = ALLOCATE_ZEROED(context, GridMethod, count_methods(experiment) + 1);
    grid->baseline_index = NO_INDEX;
    for (int i = 0; i < experiment->series_count; i++)
        for (int index = 0; index < count_combinations(&experiment->series[i]); index++) {
            PartMethod method = get_combination(&experiment->series[i], index);
            bool is_baseline = experiment->baseline
                                   ? method_config_equals(&method.config, experiment->baseline)
                                   : i == experiment->baseline_series_index;
            if (is_baseline && grid->baseline_index == NO_INDEX)
                grid->baseline_index = grid->method_count;
            grid->methods[grid->method_count++].method = method;
        }
    if (!experiment->baseline || grid->baseline_index != NO_INDEX) return;
    grid->baseline_index = grid->method_count++;
    grid->methods[grid->baseline_index].method =
        (PartMethod){*experiment->baseline, .series_index = NO_INDEX, .is_hidden = true};
    check_method_count(context, experiment, grid->method_count);
}

static void prepare_current_method(Context *context, void *data) {
    Grid *grid = data;
    part_prepare_method(context, &grid->point, &grid->current_method->method);
}

/* A method that needs a price which one model lacks is skipped under that model alone. */
static void prepare_methods(Context *context, Grid *grid, bool records_skips) {
    for (int i = 0; i < grid->method_count; i++) {
        GridMethod *method = grid->current_method = &grid->methods[i];
        method->is_priced = try_call(context, &method->error, prepare_current_method, grid);
        method->is_ever_priced |= method->is_priced;
        if (method->is_priced) continue;
        if (method->error.code != ERROR_MISSING_PRICE) throw_error(context, &method->error);
        if (records_skips)
            grid->result.skipped[grid->result.skipped_count++] =
                (SkippedMethod){&method->method.config, grid->point.pricing->config.model,
                                format_string(context, "%s", method->error.message)};
    }
}

static double estimate_work(const Grid *grid, int method_index) {
    if (method_index == NO_INDEX || !grid->methods[method_index].is_priced) return 0;
    return estimate_sample_work(grid->methods[method_index].method.recoder, &grid->point.sampler);
}

/* Adds a part of the methods from index `first` that fit in a chunk; returns the next index. */
static int add_part(Context *context, Grid *grid, int first) {
    /* Each part repeats the baseline, so its other methods should take longer than that. */
    double baseline_work = estimate_work(grid, grid->baseline_index), work = 0;
    int end = first;
    while (end < grid->method_count && work < MAX(CHUNK_WORK, 4 * baseline_work))
        work += estimate_work(grid, end++);

    Part part = grid->point;
    part.methods = ALLOCATE(context, PartMethod, end - first + 1);
    for (int i = first; i < end; i++) {
        if (!grid->methods[i].is_priced) continue;
        if (i == grid->baseline_index) part.baseline_index = part.method_count;
        part.methods[part.method_count++] = grid->methods[i].method;
    }
    if (!part.method_count) return end;
    grid->result.plan.recoding_count += part.method_count * part.sample_count;
    if (baseline_work && part.baseline_index == NO_INDEX) {
        part.baseline_index = part.method_count++;
        part.methods[part.baseline_index] = grid->methods[grid->baseline_index].method;
        part.methods[part.baseline_index].is_hidden = true;
    }
    part_estimate_work(&part);
    plan_add_part(context, &grid->result.plan, part);
    return end;
}

ExperimentPlan experiment_create_plan(Context *context, const Experiment *experiment) {
    assert(count_methods(experiment) <= MAX_CELLS);
    Grid grid = {.point = {.is_uploaded = experiment->is_uploaded,
                           .baseline_index = NO_INDEX,
                           .retune = experiment->retune,
                           .max_points = INT32_MAX,
                           .sample_count = experiment->sample_count}};
    expand_series(context, &grid, experiment);
    grid.result.skipped =
        ALLOCATE(context, SkippedMethod, grid.method_count * experiment->model_count);
    for (int size = 0; size < experiment->size_count; size++)
        for (int i = 0; i < experiment->model_count * experiment->weights_count; i++) {
            Sampler sampler = experiment->sampler;
            sampler.bits = experiment->sizes[size];
            grid.point.pricing = &experiment->pricings[i];
            grid.point.sampler =
                sampler_prepare(context, sampler, grid.point.pricing->config.koblitz);
            prepare_methods(context, &grid, !size && i % experiment->weights_count == 0);
            for (int next = 0; next < grid.method_count;) next = add_part(context, &grid, next);
        }
    for (int i = 0; i < grid.method_count; i++)
        if (!grid.methods[i].is_ever_priced) throw_error(context, &grid.methods[i].error);
    return grid.result;
}
