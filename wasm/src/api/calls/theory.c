/* A method's predicted density and gains, beside those measured on random scalars. */
#include "analysis/theory/gains.h"
#include "api/calls/call.h"
#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/sampler.h"
#include "api/encode/chain.h"
#include "api/encode/method.h"
#include "experiment/part.h"
#include "methods/recoder.h"
#include "support/text.h"

/* Such as "2^2·3". */
static const char *format_gain(Context *context, Bases bases, const GainRow *gain) {
    Text text = {.context = context};
    for (int b = 0; b < bases.count; b++) {
        if (!gain->exponent[b]) continue;
        text_add(&text, "%s%s", text.length ? "·" : "", base_get_name(bases.value[b]));
        if (gain->exponent[b] > 1) text_add(&text, "^%d", gain->exponent[b]);
    }
    return text_of(&text);
}

static void rates_encode(JsonWriter *out, const GainTotals *totals, Bases bases) {
    json_write_number(out, "density", totals->steps / totals->bits);
    json_begin_array(out, "exponents");
    for (int b = 0; b < bases.count; b++)
        json_write_number(out, nullptr, totals->exponent[b] / totals->bits);
    json_end_array(out);
}

static void gains_encode(JsonWriter *out, const GainTable *table) {
    json_begin_object(out, "predicted");
    rates_encode(out, &table->predicted, table->bases);
    json_end_object(out);
    if (table->measured.steps > 0) {
        json_begin_object(out, "measured");
        rates_encode(out, &table->measured, table->bases);
        json_write_number(out, "density_stderr", table->density_error);
        json_write_integer(out, "steps", (int64_t)table->measured.steps);
        json_end_object(out);
    } else {
        json_write_null(out, "measured");
    }
    json_begin_array(out, "gains");
    for (const GainRow *gain = table->rows; gain < table->rows + table->count; gain++) {
        json_begin_object(out, nullptr);
        json_write_integers(out, "exponents", gain->exponent, table->bases.count);
        json_write_string(out, "label", format_gain(out->context, table->bases, gain));
        json_write_number(out, "bits", gain->bits);
        json_write_number(out, "predicted", gain->predicted);
        json_write_number(out, "measured", (double)gain->observed_count / table->measured.steps);
        json_end_object(out);
    }
    json_end_array(out);
}

void call_theory(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request,
                       COST_CONFIG_FIELDS " method options pair bits samples sampling seed");
    const CostConfig *config = cost_config_decode(context, request);
    json_require(context, request, "method");
    const Method *method = method_decode(context, config, request);
    const Json *pair = json_get(request, "pair");
    int scalar_count = (pair ? json_flag(context, pair) : method->arity == TAKES_PAIR) ? 2 : 1;
    Recoder *recoder = recoder_decode(context, config, request, scalar_count);
    Sampler sampler = sampler_decode(context, request, config);
    sampler.scalar_count = scalar_count;
    const Json *count = json_get(request, "samples");
    int samples = count ? (int)json_integer(context, count, 0, MAX_EXPERIMENT_RECODINGS) : 200;

    GainDistribution distribution = gain_distribution_create(context, recoder);
    GainTable table = gains_predict(context, &distribution, recoder->cost_table->class.bases);
    gains_measure(context, &table, recoder, &sampler, samples);

    json_write_string(response, "method", method->id);
    options_encode(response, "options", recoder);
    json_write_string(response, "label", recoder->label);
    bases_encode(response, "bases", &table.bases);
    json_write_integer(response, "bits", sampler.bits);
    json_write_integer(response, "samples", samples);
    json_write_string(response, "law", distribution.source);
    if (distribution.note) json_write_string(response, "note", distribution.note);
    gains_encode(response, &table);
}
