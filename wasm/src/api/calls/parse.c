/* Scalars as they were read. */
#include "api/calls/call.h"
#include "api/decode/scalar.h"
#include "support/arena.h"
#include "support/budget.h"

void call_parse(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "scalars radix limbs");
    const Json *texts = json_array(context, json_require(context, request, "scalars"));
    ScalarFormat format = scalar_format_decode(context, request);

    /* Writing decimal is the slow part, so its work and output are charged before it starts. */
    const Integer **scalars = ALLOCATE(context, const Integer *, texts->length);
    double response_bytes = 0;
    JSON_EACH(text, texts) {
        Integer scalar;
        scalar_decode(context, &scalar, text, format);
        budget_charge(context, 200 + 15.0 * scalar.size * scalar.size);
        response_bytes += 36 + 0.55 * integer_bits(&scalar);
        budget_check_buffer_size(context, response_bytes);
        scalars[text->location.index] = integer_keep(context, &scalar);
    }

    json_begin_array(response, "scalars");
    for (int i = 0; i < texts->length; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        budget_charge(context, 0); /* checks for cancellation */
        json_begin_object(response, nullptr);
        json_write_string(response, "decimal", integer_decimal(context, scalars[i]));
        json_write_string(response, "hex", integer_hex(context, scalars[i]));
        json_write_integer(response, "bits", integer_bits(scalars[i]));
        json_end_object(response);
        arena_restore(context, checkpoint);
    }
    json_end_array(response);
}
