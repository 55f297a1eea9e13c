/* Observes several runs of the on-the-fly unit on one scalar, and counts the scalars that fit. */
#include "analysis/hardware/leak.h"

#include "api/calls/call.h"
#include "api/decode/hardware.h"
#include "api/encode/result.h"

static constexpr int MAX_RUNS = 16;
static constexpr int MAX_LISTED_CANDIDATES = 64;

static void observation_encode(JsonWriter *out, const Observation *observation) {
    json_begin_object(out, nullptr);
    json_write_integer(out, "seed", observation->seed);
    json_begin_array(out, "operations");
    for (int i = 0; i < observation->trace_length; i++)
        json_write_string(out, nullptr, operation_get_id(observation->trace[i]));
    json_end_array(out);
    json_write_integer(out, "fitting", observation->fitting_count);
    json_write_integer(out, "remaining", observation->remaining.count);
    json_begin_array(out, "suspects");
    for (int i = 0; i < MIN(observation->remaining.count, MAX_LISTED_CANDIDATES); i++)
        json_write_integer(out, nullptr, observation->remaining.values[i]);
    json_end_array(out);
    json_end_object(out);
}

void call_leak(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "model radix limbs scalars options runs");
    const Scalars *scalars = single_scalar_decode(context, request);
    const Json *runs = json_get(request, "runs");
    int run_count = runs ? (int)json_integer(context, runs, 1, MAX_RUNS) : 1;
    const Observation *observations =
        observe_runs(context, on_the_fly_decode(context, request), scalars->value, run_count);

    scalars_encode(response, scalars);
    json_begin_array(response, "runs");
    for (int i = 0; i < run_count; i++) observation_encode(response, &observations[i]);
    json_end_array(response);
}
