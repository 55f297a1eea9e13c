/* The hardware unit's divisibility test and exact division, on their own. */
#include "analysis/hardware/division.h"
#include "api/calls/call.h"
#include "api/decode/hardware.h"
#include "api/encode/hardware.h"
#include "api/encode/result.h"

void call_divide(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "scalars radix limbs divisor word_bits as_printed");
    const Scalars *scalars = single_scalar_decode(context, request);
    const Integer *k = scalars->value;
    if (k->negative)
        throw_invalid_argument(context, "scalars[0]", "`scalars[0]` must be non-negative");
    int divisor = (int)json_integer(context, json_require(context, request, "divisor"), 3, 7);
    bool as_printed = json_flag(context, json_get(request, "as_printed"));
    Datapath path = datapath_create(context, word_bits_decode(context, request), integer_bits(k),
                                    (Bases){1, {{divisor}}}, "divisor");
    DivisionRun run = division_run(context, &path, k, as_printed);

    scalars_encode(response, scalars);
    json_write_integer(response, "remainder", run.remainder);
    json_write_string(response, "quotient",
                      run.quotient ? integer_decimal(context, run.quotient) : nullptr);
    datapath_encode(response, &path);
    unit_steps_encode(response, &path, run.steps, run.step_count);
}
