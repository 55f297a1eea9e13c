/* Chabrier and Tisserand's recoding unit, run cycle by cycle. */
#include <string.h>

#include "api/calls/call.h"
#include "api/decode/hardware.h"
#include "api/encode/hardware.h"
#include "api/encode/result.h"
#include "support/data.h"
#include "support/text.h"

static constexpr int MAX_DETAILED_WORDS = 60000; /* a few megabytes of JSON */

static void assumptions_decode(Context *context, Assumption *assumptions, const Json *object) {
    if (!object) return;
    Text keys = {context};
    for (int i = 0; i < ASSUMPTION_COUNT; i++)
        text_add(&keys, "%s%s", i ? " " : "", assumptions[i].name);
    json_validate_keys(context, object, keys.bytes);
    for (int i = 0; i < ASSUMPTION_COUNT; i++) {
        Assumption *assumption = &assumptions[i];
        const Json *value = json_get(object, assumption->name);
        if (value)
            assumption->value =
                (int)json_integer(context, value, assumption->minimum, assumption->maximum);
    }
}

static void detail_decode(Context *context, Unit *unit, const Json *detail) {
    if (!detail) return;
    json_validate_keys(context, detail, "from count");
    const Json *from = json_get(detail, "from");
    unit->detail_from = from ? (int)json_integer(context, from, 0, INT32_MAX) : 0;
    unit->detail_count = (int)json_integer(context, json_require(context, detail, "count"), 0,
                                           MAX_DETAILED_WORDS / unit->path.word_count);
}

void call_hardware(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(
        context, request,
        "model weights curve radix limbs scalars options word_bits assumptions detail");
    const Scalars *scalars = single_scalar_decode(context, request);
    Recoder *recoder = on_the_fly_decode(context, request);
    Unit unit = unit_create(context, recoder, word_bits_decode(context, request),
                            integer_bits(scalars->value));
    assumptions_decode(context, unit.assumptions, json_get(request, "assumptions"));
    detail_decode(context, &unit, json_get(request, "detail"));

    UnitRun run = unit_run(context, &unit, scalars->value);
    Result result = {scalars, recoder, recoder->label, recoder->config, .chain = run.chain};
    result_price(context, &result, recoder->cost_table);

    json_begin_object(response, "result");
    result_encode(response, &result, false);
    json_end_object(response);
    term_list_encode(response, &run.chain, result.class.bases.count);
    datapath_encode(response, &unit.path);
    unit_assumptions_encode(response, unit.assumptions);
    unit_steps_encode(response, &unit.path, run.steps, run.step_count);
    timeline_encode(response, &unit.path, &run);
    const DataFile *quoted = data_find("hardware", "quoted");
    json_write_value(response, "quoted", json_parse(context, quoted->text, strlen(quoted->text)));
}
