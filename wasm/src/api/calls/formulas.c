/* Every formula that a model may use, with its text. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/encode/formula.h"
#include "api/encode/model.h"
#include "cost/config.h"
#include "group/formula/role.h"

static void encode_candidate(JsonWriter *out, const Model *model, Operation operation,
                             const Formula *formula) {
    json_begin_object(out, nullptr);
    json_write_string(out, "operation", operation_get_id(operation));
    json_write_string(out, "id", formula->id);
    json_write_string(out, "source", formula->source);
    assumptions_encode(out, "assumes", formula);
    json_write_string(out, "text", formula->text);
    json_write_string(out, "count", field_count_format(out->context, &formula->count));
    weighted_count_encode(out, "price", model, &formula->count);
    json_write_integer(out, "temporaries", formula->temporaries);
    json_write_boolean(out, "chosen",
                       formula == model->formula[operation] && !model->stated[operation]);
    json_end_object(out);
}

void call_formulas(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "model weights curve");
    const Model *model = cost_config_decode(context, request)->model;
    json_write_string(response, "system", model->system ? model->system->id : nullptr);
    json_write_string(response, "coordinates", model->system ? model->system->meaning : nullptr);
    json_begin_array(response, "formulas");
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        for (int i = 0; i < model->candidates[operation].count; i++) {
            const Formula *formula = model->candidates[operation].list[i];
            if (family_find_unmet(&formula->family, &model->family) == CONSTANT_COUNT)
                encode_candidate(response, model, operation, formula);
        }
    json_end_array(response);
}
