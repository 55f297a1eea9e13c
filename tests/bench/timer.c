/* Times one method in the core, with each chain produced and priced.
 *
 *     timer MODE VECTOR_BYTES BITS SCALARS REQUEST
 *
 * MODE is `batch` (the method is prepared once), `single` (it is prepared for every scalar) or
 * `plain` (the baseline search). Prints the microseconds of processor time a scalar in the best of
 * several rounds, each on fresh scalars, and their mean cost; or the reason for a refusal. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "api/decode/config.h"
#include "api/decode/method.h"
#include "methods/recoder.h"
#include "plain_search.h"
#include "support/budget.h"
#include "support/random.h"

enum { ROUNDS = 9, MOST_ROWS = 4000 };
static const double round_seconds = 0.02;

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static const Integer *sample(Context *context, Random *random, int bits) {
    Integer value = {.size = (bits + 63) / 64};
    for (int i = 0; i < value.size; i++) value.limb[i] = random_next(random);
    value.limb[value.size - 1] = (value.limb[value.size - 1] | (Limb)1 << 63) >> (-bits & 63);
    return integer_keep(context, &value);
}

static void add_price(Context *context, void *total, const Recoder *recoder, int row,
                      const Chain *chain) {
    (void)row;
    if (recoder->cost_table->table_count)
        *(double *)total += (double)chain_compute_cost(context, recoder->cost_table, chain);
}

static void measure(Context *context, void *data) {
    char **arguments = data;
    bool single = !strcmp(arguments[1], "single"), plain = !strcmp(arguments[1], "plain");
    int bits = atoi(arguments[3]), arity = atoi(arguments[4]), done = 0;
    const Json *request = json_parse(context, arguments[5], strlen(arguments[5]));
    const CostConfig *config = cost_config_decode(context, request);
    Recoder *prepared = recoder_decode(context, config, request, arity);
    const Integer **rows = ALLOCATE(context, const Integer *, MOST_ROWS *arity);
    Random random = {(uint64_t)time(nullptr)};
    double best = 1e9, cost = 0;
    for (int round = 0, count = 1; round <= ROUNDS; round++) {
        for (int i = 0; i < count * arity; i++) rows[i] = sample(context, &random, bits);
        double start = processor_seconds();
        if (!single && !plain) recode_rows(context, prepared, rows, count, add_price, &cost);
        for (int i = 0; plain && i < count; i++)
            cost += (double)plain_search(prepared->cost_table, rows[i]);
        for (int i = 0; single && i < count; i++) {
            ArenaCheckpoint checkpoint = arena_save(context);
            recode_rows(context, recoder_decode(context, config, request, arity), rows + i * arity,
                        1, add_price, &cost);
            arena_restore(context, checkpoint);
        }
        done += count;
        double each = (processor_seconds() - start) / count;
        if (round) best = MIN(best, each); /* the first warms up */
        if (round > 1 && each > 10 * round_seconds) break;
        count = (int)MIN(round_seconds / each + 1, MOST_ROWS);
    }
    printf("%.4f %.1f\n", best * 1e6, model_price_to_number(config->model, cost / done));
}

int main(int count, char **arguments) {
    if (count != 6) return 2;
    Context *context = context_create();
    context_limit_vector_bytes(context, atoi(arguments[2]));
    budget_set_limits(context, 1e4, 256);
    Error error;
    bool measured = try_call(context, &error, measure, arguments);
    if (!measured) puts(error.message);
    context_destroy(context);
    return !measured;
}
