#include "experiment/chunk.h"

#include "cost/operation_counts.h"
#include "experiment/stopwatch.h"
#include "support/text.h"

/* One method on the samples of a chunk. */
typedef struct {
    const Chunk *chunk;
    int method_index;
    Statistics *statistics;
    Price *costs; /* nullptr once a chain has no price */
    Stopwatch stopwatch;
    int finished_count;
} MethodRun;

void chunk_draw_scalars(Context *context, Chunk *chunk) {
    const Sampler *sampler = &chunk->part->sampler;
    const Integer **scalar =
        ALLOCATE(context, const Integer *, chunk->sample_count * sampler->scalar_count);
    chunk->scalars = scalar;
    for (int i = 0; i < chunk->sample_count; i++) {
        Scalars sample;
        sampler_draw(sampler, &sample, chunk->first_sample + i);
        for (int j = 0; j < sample.count; j++) *scalar++ = integer_keep(context, &sample.value[j]);
        budget_charge(context, 0);
    }
}

static void check_stored_points(Context *context, const Part *part, const ChainClass *class,
                                const Chain *chain) {
    if (part->max_points == INT32_MAX) return;
    int count = chain->program ? result_count_stored_points(context, &(Result){.chain = *chain})
                               : class_count_stored_points(class);
    if (count > part->max_points)
        throw_invalid_argument(context, "retune.max_points",
                               "it stores %d points, and the cap is %d", count, part->max_points);
}

static void count_terms(Context *context, MethodRun *run, const ChainClass *class,
                        const Chain *chain) {
    const Part *part = run->chunk->part;
    check_stored_points(context, part, class, chain);
    Term largest = chain->length ? chain->terms[0] : (Term){0};
    for (int i = 1; class->evaluation >= EVALUATION_LADDER && i < chain->length; i++)
        for (int base = 0; base < MAX_BASES; base++)
            largest.exponent[base] = MAX(largest.exponent[base], chain->terms[i].exponent[base]);
    int64_t *counters = run->statistics->counters;
    /* A function's chains may each have other bases, so its exponents are counted by prime. */
    bool is_by_prime =
        part->methods[run->method_index].function_label && bases_are_integers(&class->bases);
    for (int i = 0; i < class->bases.count; i++) {
        int index = is_by_prime ? MIN((class->bases.value[i].integer - 1) / 2, MAX_BASES - 1) : i;
        counters[COUNTER_EXPONENT + index] += largest.exponent[i];
    }
    counters[COUNTER_TERMS] += chain_count_terms(chain);
}

static void count_cost(MethodRun *run, ChainCost cost) {
    Integer *table_sum = &run->statistics->sums[SUM_TABLE];
    run->costs[run->finished_count] = cost.total;
    if (cost.table_price) integer_add_small(table_sum, table_sum, cost.table_price);
}

static void visit_chain(Context *context, void *data, const Recoder *recoder, int,
                        const Chain *chain) {
    MethodRun *run = data;
    stopwatch_stop(&run->stopwatch);
    count_terms(context, run, &recoder->cost_table->class, chain);
    if (!recoder->cost_table->table_count) run->costs = nullptr;
    if (run->costs)
        count_cost(run, chain_count_operations(context, recoder->cost_table, chain,
                                               &run->statistics->counters[COUNTER_OPERATION]));
    run->finished_count++;
    renew_budget(context);
    stopwatch_start(&run->stopwatch);
}

static void run_recoder(Context *context, void *data) {
    MethodRun *run = data;
    const Chunk *chunk = run->chunk;
    const Part *part = chunk->part;
    renew_budget(context);
    Recoder *recoder =
        recoder_create(context, &part->pricing->config, &part->methods[run->method_index].config,
                       part->sampler.scalar_count);
    renew_budget(context);
    stopwatch_start(&run->stopwatch);
    recode_rows(context, recoder, chunk->scalars, chunk->sample_count, visit_chain, run);
    run->statistics->counters[COUNTER_NANOSECONDS] = (int64_t)(run->stopwatch.total * 1e9);
}

static void run_function(Context *context, void *data) {
    MethodRun *run = data;
    const Chunk *chunk = run->chunk;
    FunctionOutput output = chunk->function_outputs[run->method_index];
    run->statistics->counters[COUNTER_NANOSECONDS] = output.nanoseconds;
    for (; run->finished_count < chunk->sample_count; run->finished_count++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        Scalars sample = {.count = chunk->part->sampler.scalar_count};
        for (int i = 0; i < sample.count; i++)
            integer_copy(&sample.value[i], chunk->scalars[run->finished_count * sample.count + i]);
        renew_budget(context);
        Result result =
            output.read_next(context, &chunk->part->pricing->config, &sample, &output.cursor);
        count_terms(context, run, &result.class, &result.chain);
        if (!result.has_price) run->costs = nullptr;
        if (run->costs)
            count_cost(run, priced_chain_count_operations(
                                &result.priced, &run->statistics->counters[COUNTER_OPERATION]));
        arena_restore(context, checkpoint);
    }
}

/* Fills zeroed `statistics`, except for the costs. Returns `costs` if every sample has one. */
static const Price *run_method(Context *context, const Chunk *chunk, int method_index,
                               Statistics *statistics, Price *costs) {
    MethodRun run = {chunk, method_index, statistics, costs};
    ArenaCheckpoint checkpoint = arena_save(context);
    Error error;
    bool is_function = chunk->part->methods[method_index].function_label;
    if (try_call(context, &error, is_function ? run_function : run_recoder, &run)) {
        arena_restore(context, checkpoint);
        statistics->counters[COUNTER_SAMPLES] = chunk->sample_count;
        return run.costs;
    }
    int64_t sample = chunk->first_sample + run.finished_count;
    *statistics = (Statistics){
        .error = format_string(context, "sample %lld: %s", (long long)sample + 1, error.message),
        .failed_sample = sample};
    return nullptr;
}

const Statistics *chunk_run(Context *context, const Chunk *chunk) {
    const Part *part = chunk->part;
    assert(chunk->sample_count > 0 && part->baseline_index < part->method_count);
    Statistics *statistics = ALLOCATE_ZEROED(context, Statistics, part->method_count);
    Price *buffer = ALLOCATE(context, Price, chunk->sample_count);
    const Price *baseline_costs = nullptr;
    if (part->baseline_index != NO_INDEX)
        baseline_costs =
            run_method(context, chunk, part->baseline_index, &statistics[part->baseline_index],
                       ALLOCATE(context, Price, chunk->sample_count));
    for (int i = 0; i < part->method_count; i++) {
        const Price *costs = i == part->baseline_index
                                 ? baseline_costs
                                 : run_method(context, chunk, i, &statistics[i], buffer);
        if (costs)
            statistics_set_costs(&statistics[i], costs, baseline_costs, chunk->sample_count,
                                 part->pricing->config.model->price_decimals);
    }
    return statistics;
}
