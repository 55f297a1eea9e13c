#include "api/decode/config.h"
#include "check.h"
#include "fixtures.h"
#include "ir/multiples.h"
#include "methods/recoder.h"
#include "support/arena.h"

static const CostConfig *create_config(Context *context, const char *request) {
    return cost_config_decode(context, parse_json(context, request));
}

static void check_operations(const Program *program, const Operation *expected, int count) {
    CHECK(program->length == count);
    for (int i = 0; i < count; i++) CHECK(program->steps[i].operation == expected[i]);
}

static void test_a_gap_opens_with_z1_and_ends_fused(Context *context, void *) {
    const CostConfig *config = create_config(
        context, "{\"model\": {\"operations\": {\"dbl\": 8, \"tpl\": 13, \"tpl_z1\": 9, "
                 "\"madd\": 10, \"dbl_madd\": 16}}}");
    ChainClass class = {1, {2, {{2}, {3}}}, digits_get_unit()};
    Chain chain = {(Term[]){{{1}, {2, 1}}, {{1}, {0, 0}}}, 2}; /* 13 = 2^2 * 3 + 1 */
    PricedChain priced =
        chain_compile(context, cost_table_create(context, config, &class, nullptr), &chain);
    check_operations(&priced.program, (Operation[]){OP_TPL_Z1, OP_DBL, OP_DBL_MADD}, 3);
    CHECK(model_price_to_number(config->model, (double)priced.total) == 9 + 8 + 16);
}

static void create_tripling_table(Context *context, void *) {
    const CostConfig *config =
        create_config(context, "{\"model\": {\"operations\": {\"dbl\": 1, \"add\": 1}}}");
    cost_table_create(context, config, &(ChainClass){1, {1, {{3}}}, digits_get_unit()}, nullptr);
}

static void test_a_missing_price_has_its_own_code(Context *context, void *) {
    CHECK(catch_error(context, create_tripling_table, nullptr).code == ERROR_MISSING_PRICE);
}

static void check_program(Context *context, Recoder *recoder, const Integer *scalars) {
    Chain chain = recode(context, recoder, scalars, nullptr);
    PricedChain priced = chain_compile(context, recoder->cost_table, &chain);
    Price sum = 0;
    for (int i = 0; i < priced.program.length; i++)
        sum += recoder->config->model->price[priced.program.steps[i].operation];
    CHECK(sum == priced.total && sum == chain_compute_cost(context, recoder->cost_table, &chain));
    const Multiple *multiples =
        program_evaluate(context, &priced.program, (QuadraticRing){}, digits_get_unit());
    for (int s = 0; s < recoder->scalar_count; s++) {
        Integer value;
        multiple_get(&value, multiples, priced.program.result, s);
        CHECK(integer_compare(&value, &scalars[s]) == 0);
    }
}

static void test_programs_compute_the_scalars_at_their_price(Context *context, void *) {
    static const char *const configs[] = {"{}",
                                          "{\"model\": \"extended-edwards\"}",
                                          "{\"table\": \"affine\"}",
                                          "{\"table\": \"free\"}",
                                          "{\"opening\": \"sums\"}",
                                          "{\"evaluation\": \"right-to-left\"}"};
    static const char *const ids[] = {"wnaf", "mbnaf", "greedy", "jsf", "interleave"};
    Random random = {5};
    for (int c = 0; c < COUNT_OF(configs); c++)
        for (int m = 0; m < COUNT_OF(ids); m++) {
            const Method *method = method_find(ids[m]);
            Recoder *recoder =
                recoder_create(context, create_config(context, configs[c]), &(MethodConfig){method},
                               method->arity == TAKES_PAIR ? 2 : 1);
            for (int trial = 0; trial < 60; trial++) {
                Integer scalars[MAX_SCALARS];
                for (int s = 0; s < MAX_SCALARS; s++) {
                    generate_integer(&scalars[s], &random, trial < 20 ? 1 : 2 * trial);
                    if (random_next(&random) % 2) integer_negate(&scalars[s]);
                }
                ArenaCheckpoint checkpoint = arena_save(context);
                check_program(context, recoder, scalars);
                arena_restore(context, checkpoint);
            }
        }
}

int main(void) {
    run_test(test_a_gap_opens_with_z1_and_ends_fused);
    run_test(test_a_missing_price_has_its_own_code);
    run_test(test_programs_compute_the_scalars_at_their_price);
}
