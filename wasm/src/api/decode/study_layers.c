#include "api/decode/study_layers.h"

#include <string.h>

#include "api/json/optional.h"
#include "api/json/overlay.h"
#include "support/arena.h"
#include "support/text.h"

static const Json *apply_field(Context *context, const Json *fields, const char *key,
                               const Json *value) {
    const Json *previous = json_get(fields, key);
    if (!strcmp(key, "options") && value->type == JSON_OBJECT)
        value = json_overlay(context, previous, value);
    if (!strcmp(key, "notes") && previous) {
        Json *joined = ALLOCATE(context, Json, 1);
        *joined = *value;
        joined->text = format_string(context, "%s %s", json_string(context, previous),
                                     json_string(context, value));
        joined->length = (int)strlen(joined->text);
        value = joined;
    }
    return json_with_member(context, fields, key, value);
}

static const Json *apply_members(Context *context, const Json *fields, const Json *layer,
                                 int column) {
    JSON_EACH(member, json_object(context, layer)) {
        fields = apply_field(context, fields, member->location.key, member);
    }
    const Json *each = json_get(layer, "each");
    if (each) json_object(context, each);
    JSON_EACH(list, each) {
        const Json *value = json_get_element(json_array(context, list), column);
        if (value && value->type != JSON_NULL)
            fields = apply_field(context, fields, list->location.key, value);
    }
    return fields;
}

const Json *study_apply_layer(Context *context, const Json *study, const Json *fields,
                              const Json *layer, int column) {
    if (!layer) return fields;
    const Json *names = json_get_array(context, layer, "use");
    JSON_EACH(name, names) {
        const Json *presets = json_require(context, study, "presets");
        fields = apply_members(context, fields,
                               json_require(context, presets, json_string(context, name)), column);
    }
    return apply_members(context, fields, layer, column);
}

const Json *study_resolve_column(Context *context, const Json *study, const Json *table,
                                 int column) {
    const Json *heading = json_get_element(json_get(table, "columns"), column);
    const Json *fields =
        study_apply_layer(context, study, nullptr, json_get(study, "defaults"), column);
    fields = study_apply_layer(context, study, fields, table, column);
    fields = study_apply_layer(context, study, fields, heading, column);
    return json_with_member(context, fields, "column", json_get(heading, "label"));
}
