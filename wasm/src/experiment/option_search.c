#include "experiment/option_search.h"

#include <math.h>

static constexpr int MIN_SAMPLES = 4;
static constexpr int MAX_EXTRA_DIGITS = 16;
/* The work that one candidate may take, unless MIN_SAMPLES need more. */
static constexpr double CANDIDATE_WORK = 3e8;
static constexpr double CANDIDATE_WORK_IN_SHARED_BUDGET = 1e7;

typedef struct {
    const OptionSearch *search;
    Sampler sampler;
    int sample_count; /* the first valid candidate fixes it for all */
    MethodConfig best, candidate;
    double best_cost, candidate_cost;
} TuningState;

static void begin_recoding(Context *context, const OptionSearch *search) {
    if (!search->shares_budget) renew_budget(context);
}

static void measure_candidate(Context *context, void *data) {
    TuningState *state = data;
    const OptionSearch *search = state->search;
    begin_recoding(context, search);
    Recoder *recoder = recoder_create(context, search->cost_config, &state->candidate,
                                      state->sampler.scalar_count);
    if (!recoder->cost_table->table_count ||
        class_count_stored_points(&recoder->cost_table->class) > search->limits.max_points)
        return;
    if (!state->sample_count) {
        double work = search->shares_budget ? CANDIDATE_WORK_IN_SHARED_BUDGET : CANDIDATE_WORK;
        double affordable = MAX(MIN_SAMPLES, work / estimate_sample_work(recoder, &state->sampler));
        state->sample_count = (int)MIN(search->limits.sample_count, affordable);
    }
    double total = 0;
    for (int i = 0; i < state->sample_count && total < state->best_cost; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        Scalars scalars;
        sampler_draw(&state->sampler, &scalars, i);
        begin_recoding(context, search);
        Chain chain = recode(context, recoder, scalars.value, nullptr);
        total += (double)chain_compute_cost(context, recoder->cost_table, &chain);
        arena_restore(context, checkpoint);
    }
    state->candidate_cost = total;
}

/* Returns whether `candidate` is the new best. One that the method rejects is not. */
static bool try_candidate(Context *context, TuningState *state, MethodConfig candidate) {
    ArenaCheckpoint checkpoint = arena_save(context);
    Error error;
    state->candidate = candidate;
    state->candidate_cost = INFINITY;
    try_call(context, &error, measure_candidate, state);
    arena_restore(context, checkpoint);
    if (state->candidate_cost >= state->best_cost) return false;
    state->best = candidate;
    state->best_cost = state->candidate_cost;
    return true;
}

static bool has_option(const MethodConfig *config, const char *name) {
    return method_find_option(config->method, name) >= 0;
}

/* Returns `config` with option `name` at its default, if the method has that option. */
static MethodConfig reset_option(MethodConfig config, const char *name) {
    if (has_option(&config, name))
        config.options[method_find_option(config.method, name)] = (OptionValue){};
    return config;
}

/* Tries `config` with option `name` set to `value`, unless that is outside the option's range. */
static bool try_value(Context *context, TuningState *state, MethodConfig config, const char *name,
                      OptionValue value) {
    const Option *option = &config.method->options[method_find_option(config.method, name)];
    for (int i = 0; i < MAX(1, value.count); i++) {
        double number = option->type == OPTION_INTEGERS ? value.list[i]
                        : option->type == OPTION_NUMBER ? value.number
                                                        : (double)value.integer;
        if (number < option->minimum || number > option->maximum) return false;
    }
    method_config_set(&config, name, value);
    return try_candidate(context, state, config);
}

static OptionValue make_integer(int value) { return (OptionValue)INTEGER_VALUE(value); }

static OptionValue make_list(Context *context, const int *values, int count) {
    int *list = ALLOCATE(context, int, count);
    for (int i = 0; i < count; i++) list[i] = values[i];
    return (OptionValue){true, true, count, .list = list};
}

static void tune_window(Context *context, TuningState *state) {
    MethodConfig base = reset_option(reset_option(state->best, "width"), "max_digit");
    int max_points = state->search->limits.max_points;
    for (int points = 0; has_option(&base, "max_digit") && points <= MIN(max_points, 64); points++)
        try_value(context, state, base, "max_digit", make_integer(2 * points + 1));
    for (int width = 2; width <= MAX_WIDTH && (1 << (width - 2)) - 1 <= max_points; width++)
        try_value(context, state, base, "width", make_integer(width));
}

/* Tries each prefix of the odd digits, and of the digits coprime to 6. */
static void tune_digits(Context *context, TuningState *state) {
    MethodConfig base = reset_option(state->best, "window");
    int digits[MAX_EXTRA_DIGITS + 1] = {1};
    int max_count = 1 + MIN(state->search->limits.max_points, MAX_EXTRA_DIGITS);
    try_value(context, state, base, "digits", make_list(context, digits, 1));
    for (int skips_multiples_of_3 = 0; skips_multiples_of_3 < 2; skips_multiples_of_3++)
        for (int digit = 3, count = 1; count < max_count; digit += 2) {
            if (skips_multiples_of_3 && digit % 3 == 0) continue;
            digits[count++] = digit;
            try_value(context, state, base, "digits", make_list(context, digits, count));
        }
}

static bool try_bound(Context *context, TuningState *state, int bound) {
    return try_value(context, state, state->best, "max_exponents", make_list(context, &bound, 1));
}

/* Scans the bound on the power of 2 coarsely, and then around the best. */
static void tune_bound(Context *context, TuningState *state) {
    int bits = state->sampler.bits, stride = MAX(1, bits / 20), center = 0;
    for (int bound = bits * 3 / 10; bound <= bits; bound += stride)
        if (try_bound(context, state, bound)) center = bound;
    for (int step = -3; step <= 3 && center; step++)
        try_bound(context, state, center + step * stride / 4);
}

MethodConfig search_options(Context *context, const OptionSearch *search, MethodConfig method) {
    if (has_option(&method, "max_points")) {
        method_config_set(&method, "max_points", make_integer(search->limits.max_points));
        return method;
    }
    TuningState state = {search, search->sampler, .best = method, .best_cost = INFINITY};
    state.sampler.for_tuning = true;
    try_candidate(context, &state, method);
    if (has_option(&method, "max_exponents"))
        try_candidate(context, &state, reset_option(method, "max_exponents"));
    if (has_option(&method, "width")) tune_window(context, &state);
    if (has_option(&method, "digits")) tune_digits(context, &state);
    if (has_option(&method, "max_exponents")) tune_bound(context, &state);
    for (int percent = 50; percent < 100 && has_option(&method, "epsilon"); percent += 4)
        try_value(context, &state, state.best, "epsilon",
                  (OptionValue){true, true, .number = percent / 100.0});
    for (int bound = 6; bound <= 30 && has_option(&method, "max_exponent"); bound += 2)
        try_value(context, &state, state.best, "max_exponent", make_integer(bound));
    for (int weight = 4; weight <= 14 && has_option(&method, "weights"); weight++)
        try_value(context, &state, state.best, "weights",
                  make_list(context, (int[]){weight, 3}, 2));
    begin_recoding(context, search);
    budget_charge(context, 0); /* throws if the candidates exhausted a shared budget */
    return state.best;
}
