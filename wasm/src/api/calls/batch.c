/* Costs and lengths for a list of scalars or pairs. */
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/scalar_list.h"
#include "api/encode/method.h"
#include "api/encode/model.h"
#include "methods/comparison.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"
#include "support/text.h"

/* Returns about the size of the response. */
static double estimate_output_bytes(const ScalarList *list, int method_count, bool has_echo) {
    constexpr int BYTES_PER_RESULT = 10;
    double total = (double)list->row_count * method_count * BYTES_PER_RESULT;
    for (int bytes = 0; has_echo && bytes < COUNT_OF(list->length_histogram); bytes++)
        total += (double)list->length_histogram[bytes] * list->arity * (2 * bytes + 5);
    return total;
}

/* Throws, with the number of rows that would fit, unless the budget covers `estimate`. */
static void check_capacity(Context *context, const ScalarList *list, ResourceEstimate estimate) {
    if (list->row_count <= 1 || budget_has_capacity(context, estimate)) return;
    int row_count = 0;
    for (int step = 1 << 30; step; step /= 2) {
        double share = ((double)row_count + step) / list->row_count;
        ResourceEstimate part = {estimate.work * share, estimate.bytes * share};
        if (budget_has_capacity(context, part)) row_count += step;
    }
    throw_limit_exceeded(context, "scalars",
                         "this batch needs about %s s and %d MiB of output, which is past the "
                         "budget; %d rows like these would fit",
                         format_work_seconds(context, estimate.work),
                         (int)(estimate.bytes / (1 << 20)) + 1, row_count);
}

static void encode_column(JsonWriter *out, const Recoder *recoder, BatchColumn column,
                          int row_count) {
    json_begin_object(out, nullptr);
    json_write_string(out, "method", recoder->method->id);
    options_encode(out, "options", recoder);
    json_write_string(out, "label", recoder->label);
    json_begin_array(out, "cost");
    for (int row = 0; row < row_count; row++)
        price_encode(out, nullptr, recoder->config->model, column.costs[row]);
    json_end_array(out);
    json_write_integers(out, "terms", column.term_counts, row_count);
    json_end_object(out);
}

static void encode_scalars(Context *context, JsonWriter *out, const ScalarList *list) {
    json_begin_array(out, "scalars");
    for (int i = 0; i < list->row_count * list->arity; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        if (list->arity == 2 && i % 2 == 0) json_begin_array(out, nullptr);
        json_write_string(out, nullptr, integer_hex(context, list->values[i]));
        if (list->arity == 2 && i % 2) json_end_array(out);
        arena_restore(context, checkpoint);
    }
    json_end_array(out);
}

void call_batch(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, COST_CONFIG_FIELDS " scalars methods estimate echo");
    const CostConfig *config = cost_config_decode(context, request);
    const Json *entries = json_get(request, "methods");
    if (entries && (!json_array(context, entries)->length || entries->length > MAX_COMPARED))
        json_throw_invalid(context, entries, "a batch takes from 1 to %d methods", MAX_COMPARED);
    bool is_estimate = json_flag(context, json_get(request, "estimate"));
    bool has_echo = json_flag(context, json_get(request, "echo"));
    const ScalarList *list = scalar_list_decode(context, request, !is_estimate);

    Recoder *recoders[MAX_COMPARED];
    int count = 0;
    if (!entries) recoders[count++] = recoder_decode(context, config, nullptr, list->arity);
    JSON_EACH(entry, entries) {
        json_validate_keys(context, entry, "method options");
        recoders[count++] = recoder_decode(context, config, entry, list->arity);
    }
    double work = 0;
    for (int i = 0; i < count; i++) work += batch_estimate_work(recoders[i], list);
    check_capacity(context, list,
                   (ResourceEstimate){work, estimate_output_bytes(list, count, has_echo)});
    if (is_estimate) {
        json_write_number(response, "seconds", work / 1e9);
        return;
    }
    if (has_echo) encode_scalars(context, response, list);
    json_begin_array(response, "results");
    for (int i = 0; i < count; i++) {
        ArenaCheckpoint checkpoint = arena_save(context);
        BatchColumn column = batch_run(context, recoders[i], list);
        encode_column(response, recoders[i], column, list->row_count);
        arena_restore(context, checkpoint);
    }
    json_end_array(response);
}
