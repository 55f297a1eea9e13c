#include "api/decode/config.h"
#include "check.h"
#include "fixtures.h"
#include "methods/search/optimum.h"
#include "support/arena.h"

static const Optimizer *create_optimizer(Context *context, const char *request) {
    const CostConfig *config = cost_config_decode(context, parse_json(context, request));
    ChainClass class = {1, {2, {{2}, {3}}}, digits_get_unit()};
    return optimizer_create(context, cost_table_create(context, config, &class, nullptr));
}

static void check_group(Context *context, const Optimizer *optimizer, Random *random, int bits,
                        int count) {
    const Integer **scalars = ALLOCATE(context, const Integer *, count);
    for (int i = 0; i < count; i++) {
        Integer scalar, top_bit;
        int length = bits - i % 8;
        generate_integer(&scalar, random, length - 1);
        integer_set(&top_bit, 1);
        integer_shift_left(&top_bit, &top_bit, length - 1);
        integer_add(&scalar, &scalar, &top_bit);
        scalars[i] = integer_keep(context, &scalar);
    }
    Chain *chains = ALLOCATE_ZEROED(context, Chain, count);
    CHECK(optimize_group(context, optimizer, chains, scalars, count));
    for (int i = 0; i < count; i++) {
        Chain expected = {};
        CHECK(optimize(context, optimizer, &expected, scalars[i], nullptr));
        CHECK(chains[i].length == expected.length);
        CHECK(memcmp(chains[i].terms, expected.terms, (size_t)expected.length * sizeof(Term)) == 0);
    }
}

static void test_batch_sweep_gives_the_terms_of_the_single_sweep(Context *context, void *) {
    static const char *const requests[] = {"{}", "{\"model\": \"extended-edwards\"}",
                                           "{\"weights\": {\"S\": 0.667}}"};
    static const int lengths[] = {12, 64, 130, 256};
    Random random = {6};
    for (int vector_bytes = 16; vector_bytes <= 64; vector_bytes *= 2) {
        context_limit_vector_bytes(context, vector_bytes);
        if (context_get_vector_bytes(context) != vector_bytes) continue;
        for (int r = 0; r < COUNT_OF(requests); r++)
            for (int i = 0; i < COUNT_OF(lengths); i++) {
                ArenaCheckpoint checkpoint = arena_save(context);
                check_group(context, create_optimizer(context, requests[r]), &random, lengths[i],
                            i % 2 ? 32 : 27);
                arena_restore(context, checkpoint);
            }
    }
}

/* The reference is dynamic programming over the values: k = base * (a smaller value) + digit. */
static void test_sweep_finds_the_shortest_path(Context *context, void *) {
    constexpr int limit = 3000;
    static const int multiplication[] = {[2] = 7, [3] = 12}, addition = 9;
    const Optimizer *optimizer = create_optimizer(
        context, "{\"model\": {\"operations\": {\"dbl\": 7, \"tpl\": 12, \"add\": 9}}}");
    int costs[limit] = {};
    for (int k = 2; k < limit; k++) {
        costs[k] = INT32_MAX;
        for (int base = 2; base <= 3; base++)
            for (int digit = -1; digit <= 1; digit++)
                if ((k - digit) % base == 0)
                    costs[k] = MIN(costs[k], costs[(k - digit) / base] + multiplication[base] +
                                                 (digit ? addition : 0));
        Integer scalar;
        Chain chain = {};
        integer_set(&scalar, k);
        ArenaCheckpoint checkpoint = arena_save(context);
        CHECK(optimize(context, optimizer, &chain, &scalar, nullptr));
        Price price = chain_compute_cost(context, optimizer->cost_table, &chain);
        CHECK(model_price_to_number(optimizer->cost_table->config->model, (double)price) ==
              costs[k]);
        arena_restore(context, checkpoint);
    }
}

int main(void) {
    run_test(test_batch_sweep_gives_the_terms_of_the_single_sweep);
    run_test(test_sweep_finds_the_shortest_path);
}
