#include "api/decode/formula.h"

#include <string.h>

#include "support/text.h"

const System *system_decode(Context *context, const Json *id) {
    Text ids = {context};
    for (int i = 0; i < SYSTEM_COUNT; i++) text_add(&ids, "%s%s", i ? " " : "", systems[i].id);
    return &systems[json_choice(context, id, ids.bytes)];
}

Formula *formula_decode(Context *context, const System *system, const Json *value) {
    if (value->type == JSON_STRING && !strchr(value->text, '='))
        return formula_load_built_in(context, system, value->text, &value->location);
    const Json *details = value->type == JSON_OBJECT ? value : nullptr;
    if (details) json_validate_keys(context, details, "text name source");
    const Json *text = details ? json_require(context, details, "text") : value;
    const Json *name = json_get(details, "name"), *source = json_get(details, "source");
    json_string(context, text);
    Formula *formula = formula_parse(context, system, json_get_source(text));
    formula->id = name ? json_string(context, name) : "your formula";
    if (source) formula->source = json_string(context, source);
    return formula;
}
