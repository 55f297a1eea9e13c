#include <string.h>

#include "api/decode/config.h"
#include "api/decode/method.h"
#include "api/decode/part.h"
#include "api/decode/sampler.h"
#include "api/decode/study.h"
#include "api/decode/study_layers.h"
#include "api/json/optional.h"
#include "api/json/overlay.h"
#include "report/caption.h"
#include "support/data.h"
#include "support/text.h"

static constexpr int MAX_ENTRIES = 2000;
static constexpr int MAX_PAPERS = 16;
static constexpr int DEFAULT_SAMPLES = 1000;

typedef struct {
    Context *context;
    const Json *study;
    const Json *equal_model; /* replaces the equal prices of prime-field tables; may be nullptr */
    const char *equal_model_description;
    bool is_quick;
    int entry_count;
    const Pricing **pricings; /* the distinct ones so far; two for each entry at most */
    int pricing_count;
} StudyDecoder;

typedef struct {
    StudyDecoder *decoder;
    const Json *fields;
    const MeasurementConfig *config;
} ConfigTask;

static const Pricing *find_pricing(const StudyDecoder *decoder, const Json *fields) {
    const Json *source = json_select_members(decoder->context, fields, COST_CONFIG_FIELDS);
    for (int i = decoder->pricing_count - 1; i >= 0; i--)
        if (json_equals(decoder->pricings[i]->source, source)) return decoder->pricings[i];
    return nullptr;
}

static void decode_config(Context *context, void *data) {
    ConfigTask *task = data;
    const Json *fields = task->fields, *has_optimum = json_get(fields, "optimum");
    const Pricing *known = find_pricing(task->decoder, fields), *pricing = known;
    if (!known) {
        Pricing *decoded = ALLOCATE(context, Pricing, 1);
        *decoded = pricing_decode(context, fields);
        pricing = decoded;
    }
    MeasurementConfig *config = ALLOCATE(context, MeasurementConfig, 1);
    *config = (MeasurementConfig){
        pricing, sampler_decode(context, fields, &pricing->config),
        method_config_decode(context, &pricing->config, fields),
        (int)json_get_integer(context, fields, "samples", 1, 1'000'000, DEFAULT_SAMPLES),
        !has_optimum || json_flag(context, has_optimum)};
    /* Last, because an error frees the new pricing. */
    if (!known) task->decoder->pricings[task->decoder->pricing_count++] = pricing;
    task->config = config;
}

/* Returns nullptr if the entry has no equal prices, or they do not apply to it. */
static const MeasurementConfig *decode_equal_config(StudyDecoder *decoder, const Json *fields,
                                                    int column) {
    Context *context = decoder->context;
    const Json *layer = json_get(fields, "equal");
    if (!layer) return nullptr;
    fields = study_apply_layer(context, decoder->study, fields, layer, column);
    if (decoder->equal_model && !json_get(fields, "curve")) {
        fields = json_select_members(context, fields,
                                     SAMPLER_FIELDS " samples method options evaluation optimum");
        fields = json_with_member(context, fields, "model", decoder->equal_model);
    }
    ConfigTask task = {decoder, fields};
    Error error;
    try_call(context, &error, decode_config, &task);
    return task.config;
}

static StudyEntry decode_entry(StudyDecoder *decoder, const Json *fields, int column) {
    StudyEntry entry = study_entry_decode_printed(decoder->context, fields);
    entry.column_index = column;
    if (!entry.method_id) return entry;
    ConfigTask task = {decoder, fields};
    decode_config(decoder->context, &task);
    entry.config = task.config;
    entry.measures_bytes = measure_decode(decoder->context, fields) == MEASURE_BYTES;
    if (!entry.measures_bytes) entry.equal_config = decode_equal_config(decoder, fields, column);
    return entry;
}

static void decode_entries(StudyDecoder *decoder, StudyTable *table, const Json *object) {
    Context *context = decoder->context;
    const Json *columns = json_get_array(context, object, "columns");
    const Json *rows = json_array(context, json_require(context, object, "rows"));
    int column_count = columns ? columns->length : 1;
    if (!rows->length) return;
    if ((double)rows->length * column_count > MAX_ENTRIES - decoder->entry_count)
        throw_limit_exceeded(context, "papers", "a reproduction may have %d entries", MAX_ENTRIES);
    decoder->entry_count += rows->length * column_count;
    table->entries = ALLOCATE(context, StudyEntry, rows->length * column_count);
    const Json **column_fields = ALLOCATE(context, const Json *, column_count);
    for (int column = 0; column < column_count; column++)
        column_fields[column] = study_resolve_column(context, decoder->study, object, column);
    JSON_EACH(row, rows) {
        for (int column = 0; column < column_count; column++) {
            const Json *printed =
                json_get_element(json_get(json_get(row, "each"), "printed"), column);
            if (printed && printed->type == JSON_NULL) continue;
            const Json *fields =
                study_apply_layer(context, decoder->study, column_fields[column], row, column);
            table->entries[table->entry_count++] = decode_entry(decoder, fields, column);
        }
    }
}

static StudyTable decode_table(StudyDecoder *decoder, const Study *study, const Json *object) {
    Context *context = decoder->context;
    StudyTable table = study_table_decode_header(context, object);
    const Json *defaults = json_get(decoder->study, "defaults");
    const Json *fields = study_apply_layer(context, decoder->study, nullptr, defaults, 0);
    fields = study_apply_layer(context, decoder->study, fields, object, 0);
    table.prices = json_get_string(context, fields, "prices", nullptr);
    if (json_get(fields, "equal"))
        table.equal_prices = decoder->equal_model && !json_get(fields, "curve")
                                 ? decoder->equal_model_description
                                 : json_get_string(context, fields, "equal_prices", nullptr);
    int64_t seed = json_get_integer(context, fields, "seed", 0, MAX_SEED, 1);
    table.caption = caption_describe_study_table(context, study, &table, seed, decoder->is_quick);
    decode_entries(decoder, &table, object);
    return table;
}

static Study decode_study(StudyDecoder *decoder, const Json *object) {
    Context *context = decoder->context;
    json_validate_keys(context, object,
                       "id authors year title summary defaults presets notes tables");
    const Json *tables = json_array(context, json_require(context, object, "tables"));
    Study study = study_decode_header(context, object);
    study.tables = ALLOCATE(context, StudyTable, tables->length);
    decoder->study = object;
    JSON_EACH(table, tables) {
        StudyTable decoded = decode_table(decoder, &study, table);
        study.tables[study.table_count++] = decoded;
    }
    return study;
}

/* Returns `value` if it is an object, and otherwise the embedded study with that id. */
static const Json *load_study(Context *context, const Json *value) {
    if (value->type == JSON_OBJECT) return value;
    const DataFile *file = data_find("studies", json_string(context, value));
    if (file) return json_parse(context, file->text, strlen(file->text));
    Text ids = {.context = context};
    while ((file = data_next("studies", file)))
        text_add(&ids, "%s%s", ids.length ? ", " : "", file->name);
    json_throw_invalid(context, value, "there is no such paper; the papers are %s", text_of(&ids));
}

Reproduction reproduction_decode(Context *context, const Json *request) {
    json_validate_keys(context, request, "papers paper quick model");
    const Json *papers = json_get_array(context, request, "papers"),
               *paper = json_get(request, "paper");
    if (papers && (!papers->length || papers->length > MAX_PAPERS))
        json_throw_invalid(context, papers, "name 1 to %d papers", MAX_PAPERS);
    StudyDecoder decoder = {context, .equal_model = json_get(request, "model"),
                            .is_quick = json_flag(context, json_get(request, "quick")),
                            .pricings = ALLOCATE(context, const Pricing *, 2 * MAX_ENTRIES)};
    if (decoder.equal_model) {
        const CostConfig *config = cost_config_decode(context, request);
        if (config->model->koblitz)
            throw_invalid_argument(context, "model", "equal prices need a model for prime fields");
        decoder.equal_model_description = caption_describe_equal_prices(context, config);
    }
    Study *studies = ALLOCATE(context, Study, MAX_PAPERS + 1);
    int count = 0;
    if (paper) studies[count++] = decode_study(&decoder, load_study(context, paper));
    JSON_EACH(value, papers) {
        studies[count++] = decode_study(&decoder, load_study(context, value));
    }
    const DataFile *file = papers || paper ? nullptr : data_next("studies", nullptr);
    for (; file; file = data_next("studies", file)) {
        assert(count < MAX_PAPERS);
        studies[count++] =
            decode_study(&decoder, json_parse(context, file->text, strlen(file->text)));
    }
    return (Reproduction){studies, count, decoder.is_quick};
}
