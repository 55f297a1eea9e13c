/* Seeded random scalars: the very ones that an experiment with this seed uses. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/sampler.h"
#include "api/json/optional.h"
#include "experiment/part.h"
#include "support/arena.h"
#include "support/budget.h"

void call_sample(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, SAMPLER_FIELDS " curve first count");
    Sampler sampler = sampler_decode(context, request, cost_config_decode(context, request));
    int64_t first = json_get_integer(context, request, "first", 0, MAX_EXPERIMENT_RECODINGS, 0);
    int64_t count = json_get_integer(context, request, "count", 0, 1000000, 1);
    budget_charge(context, (double)(count * sampler.scalar_count) * sampler.bits *
                               (2 + sampler.bits / 200.0));
    json_begin_array(response, "scalars");
    for (int64_t i = 0; i < count; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        Scalars scalars;
        sampler_draw(&sampler, &scalars, first + i);
        if (scalars.count == 2) json_begin_array(response, nullptr);
        for (int s = 0; s < scalars.count; s++)
            json_write_string(response, nullptr, integer_decimal(context, &scalars.value[s]));
        if (scalars.count == 2) json_end_array(response);
        arena_restore(context, checkpoint);
    }
    json_end_array(response);
}
