#include "api/encode/trace.h"

#include <math.h>

#include "api/encode/chain.h"
#include "api/encode/model.h"
#include "support/arena.h"
#include "support/budget.h"

static constexpr int MAX_EVENTS = 120000; /* a few megabytes of JSON */

typedef struct {
    Observer observer;
    JsonWriter *out;
    const Model *model;
} TraceEncoder;

/* Writes the logarithm of `value`, and `value` itself if it has one limb at most. */
static void encode_magnitude(JsonWriter *out, const char *value_key, const char *log2_key,
                             const Integer *value) {
    if (value->size <= 1) {
        ArenaCheckpoint checkpoint = arena_save(out->context);
        json_write_string(out, value_key, integer_decimal(out->context, value));
        arena_restore(out->context, checkpoint);
    }
    if (value->size)
        json_write_decimal(out, log2_key, (int64_t)floor(1000 * integer_log2(value) + 0.5), 3);
    else
        json_write_null(out, log2_key);
}

static void encode_term(JsonWriter *out, const TraceEvent *event) {
    json_write_integer(out, "digit", event->term.digit[0]);
    exponents_encode(out, "exponents", &event->term, event->base_count);
}

static void encode_prices(const TraceEncoder *encoder, const char *key, const Price *prices,
                          int count) {
    json_begin_array(encoder->out, key);
    for (int i = 0; i < count; i++) price_encode(encoder->out, nullptr, encoder->model, prices[i]);
    json_end_array(encoder->out);
}

static void encode_event(void *data, const TraceEvent *event) {
    static const char *const types[] = {
        [EVENT_NODE] = "node",        [EVENT_EXPAND] = "expand",
        [EVENT_MERGE] = "merge",      [EVENT_PRUNE] = "prune",
        [EVENT_WIN] = "win",          [EVENT_APPROXIMATION] = "approximation",
        [EVENT_DIAGONAL] = "diagonal"};
    static_assert(COUNT_OF(types) == EVENT_TYPE_COUNT);
    const TraceEncoder *encoder = data;
    JsonWriter *out = encoder->out;
    json_begin_object(out, nullptr);
    json_write_string(out, "type", types[event->type]);
    switch (event->type) {
    case EVENT_NODE:
        json_write_integer(out, "id", event->node.id);
        json_write_index(out, "parent", event->node.parent);
        json_write_integer(out, "bucket", event->node.bucket);
        encode_magnitude(out, "value", "log2", event->node.value);
        encode_term(out, event);
        price_encode(out, "cost", encoder->model, event->node.cost);
        break;
    case EVENT_APPROXIMATION:
        encode_magnitude(out, "target", "target_log2", event->approximation.target);
        encode_term(out, event);
        json_write_integers(out, "bounds", event->approximation.bounds, event->base_count);
        encode_magnitude(out, "remainder", "remainder_log2", event->approximation.remainder);
        json_write_integer(out, "probes", event->approximation.probe_count);
        break;
    case EVENT_DIAGONAL:
        json_write_integer(out, "index", event->diagonal.index);
        encode_prices(encoder, "cost", event->diagonal.cost, event->diagonal.cell_count);
        encode_prices(encoder, "slack", event->diagonal.slack, event->diagonal.cell_count);
        break;
    default:
        json_write_integer(out, "id", event->transition.id);
        if (event->type == EVENT_MERGE) json_write_integer(out, "into", event->transition.into);
    }
    json_end_object(out);
}

Observer *trace_encode_begin(JsonWriter *out, const char *key, const Model *model) {
    budget_charge(out->context, 2e7);
    TraceEncoder *encoder = ALLOCATE(out->context, TraceEncoder, 1);
    *encoder = (TraceEncoder){{encode_event, encoder, MAX_EVENTS}, out, model};
    json_begin_object(out, key);
    json_begin_array(out, "events");
    return &encoder->observer;
}

void trace_encode_end(JsonWriter *out, const Observer *observer) {
    static const char *const kinds[] = {[TRACE_NONE] = "none",
                                        [TRACE_GREEDY] = "greedy",
                                        [TRACE_LEVELS] = "levels",
                                        [TRACE_BUCKETS] = "buckets",
                                        [TRACE_GRID] = "grid"};
    json_end_array(out);
    json_write_string(out, "kind", kinds[observer->kind]);
    if (observer->stride) json_write_integer(out, "stride", observer->stride);
    json_write_boolean(out, "cut", observer->cut);
    json_end_object(out);
}
