/* What a study file and a plan record alike; study_file.c decodes the rest of a file. */
#include "api/decode/study.h"

#include <math.h>
#include <string.h>

#include "api/decode/results.h"
#include "api/encode/study.h"
#include "api/json/optional.h"
#include "support/text.h"

Measure measure_decode(Context *context, const Json *object) {
    const Json *measure = json_get(object, "measure");
    static_assert(MEASURE_COST == 0 && MEASURE_BYTES == 3);
    return measure ? json_choice(context, measure, "cost chain terms bytes") : MEASURE_COST;
}

Study study_decode_header(Context *context, const Json *object) {
    const Json *notes = json_get_array(context, json_object(context, object), "notes");
    StudyNote *note = ALLOCATE(context, StudyNote, notes ? notes->length : 0);
    Study study = {.id = json_get_string(context, object, "id", nullptr),
                   .authors = json_get_string(context, object, "authors", nullptr),
                   .title = json_get_string(context, object, "title", nullptr),
                   .summary = json_get_string(context, object, "summary", nullptr),
                   .year = (int)json_get_integer(context, object, "year", 0, 9999, 0),
                   .notes = note};
    JSON_EACH(value, notes) {
        note[study.note_count++] =
            (StudyNote){json_string(context, json_require(context, value, "id")),
                        json_string(context, json_require(context, value, "kind")),
                        json_string(context, json_require(context, value, "text"))};
    }
    return study;
}

StudyTable study_table_decode_header(Context *context, const Json *object) {
    return (StudyTable){.id = json_get_string(context, json_object(context, object), "id", nullptr),
                        .title = json_get_string(context, object, "title", nullptr),
                        .axis = json_get_string(context, object, "axis", nullptr),
                        .measure = measure_decode(context, object)};
}

StudyEntry study_entry_decode_printed(Context *context, const Json *fields) {
    StudyEntry entry = {.label = json_get_string(context, fields, "label", nullptr),
                        .column_label = json_get_string(context, fields, "column", nullptr),
                        .method_id = json_get_string(context, fields, "method", nullptr),
                        .options = recorded_value_decode(context, json_get(fields, "options")),
                        .x = json_get_number(context, fields, "x", NAN),
                        .bits = json_get_number(context, fields, "bits", NAN),
                        .printed = json_get_number(context, fields, "printed", NAN),
                        .printed_terms = json_get_number(context, fields, "printed_terms", NAN),
                        .printed_table = json_get_number(context, fields, "printed_table", NAN),
                        .reference = json_get_number(context, fields, "reference", NAN),
                        .paper_sample_count = json_get_number(context, fields, "samples", NAN),
                        .tolerance_percent = json_get_number(context, fields, "tolerance", NAN),
                        .best_x = json_get_number(context, fields, "best", NAN),
                        .is_baseline = json_flag(context, json_get(fields, "baseline"))};
    const char *notes = json_get_string(context, fields, "notes", "");
    const char **ids = ALLOCATE(context, const char *, strlen(notes));
    while (*notes) ids[entry.note_count++] = text_read_word(context, &notes);
    entry.note_ids = ids;
    return entry;
}

static StudyTable decode_planned_table(Context *context, const Json *object, int part_count) {
    StudyTable table = study_table_decode_header(context, object);
    const Json *rows = json_array(context, json_require(context, object, "rows"));
    table.prices = json_get_string(context, object, "prices", nullptr);
    table.equal_prices = json_get_string(context, object, "equal_prices", nullptr);
    table.caption = json_get_string(context, object, "caption", "");
    table.entries = ALLOCATE(context, StudyEntry, rows->length);
    JSON_EACH(row, rows) {
        StudyEntry *entry = &table.entries[table.entry_count++];
        *entry = study_entry_decode_printed(context, json_object(context, row));
        entry->column_index = (int)json_get_integer(context, row, "at", 0, INT32_MAX, 0);
        entry->table_bytes = json_get_number(context, row, "bytes", NAN);
        for (MeasurementRole role = 0; role < ROLE_COUNT; role++)
            entry->part_indices[role] = (int)json_get_integer(
                context, row, measurement_role_get_key(role), 0, part_count - 1, NO_INDEX);
    }
    return table;
}

Reproduction reproduction_decode_planned(Context *context, const Json *plan, int part_count) {
    const Json *papers = json_array(context, json_require(context, plan, "papers"));
    Reproduction reproduction = {ALLOCATE(context, Study, papers->length),
                                 .is_quick = json_flag(context, json_get(plan, "quick"))};
    JSON_EACH(paper, papers) {
        const Json *tables = json_array(context, json_require(context, paper, "tables"));
        Study *study = &reproduction.studies[reproduction.study_count++];
        *study = study_decode_header(context, paper);
        study->tables = ALLOCATE(context, StudyTable, tables->length);
        JSON_EACH(table, tables) {
            study->tables[study->table_count++] = decode_planned_table(context, table, part_count);
        }
    }
    return reproduction;
}
