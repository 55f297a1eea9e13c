/* The built-in formulas. A file holds sections that start with "[id]" and end at an empty line;
 * a line "use id" or "use file/id" stands for the lines of another section. */
#include <string.h>

#include "group/formula/formula.h"
#include "support/data.h"
#include "support/text.h"

typedef struct {
    Text text, parts;
} Listing;

/* Appends a section's lines. Returns false if it does not exist. */
static bool expand_section(Context *context, Listing *listing, const char *file_name,
                           const char *id) {
    const char *slash = strchr(id, '/');
    if (slash) {
        file_name = format_string(context, "%.*s", (int)(slash - id), id);
        id = slash + 1;
    }
    const DataFile *file = data_find("formulas", file_name);
    const char *header = format_string(context, "\n[%s]\n", id);
    const char *line = file ? strstr(file->text, header) : nullptr;
    if (!line) return false;
    bool is_outermost = !listing->parts.length;
    line += strlen(header);
    if (is_outermost && strncmp(line, "source ", 7) != 0) return false; /* only a part */
    text_add(&listing->parts, " %s ", id);
    for (int length; (length = (int)strcspn(line, "\n")); line += length + 1) {
        if (!strncmp(line, "use ", 4))
            expand_section(context, listing, file_name,
                           format_string(context, "%.*s", length - 4, line + 4));
        else if (is_outermost || strncmp(line, "source ", 7) != 0)
            text_add(&listing->text, "%.*s\n", length, line);
    }
    return true;
}

Formula *formula_load_built_in(Context *context, const System *system, const char *id,
                               const Location *location) {
    Listing listing = {{context}, {context}};
    if (!expand_section(context, &listing, system->id, id))
        throw_invalid_at(context, location,
                         "`%.40s` is neither a formula's text nor a built-in formula of `%s`", id,
                         system->id);
    Formula *formula = formula_parse(
        context, system, (SourceText){listing.text.bytes, listing.text.length, location});
    const char *slash = strchr(id, '/');
    formula->id = slash ? slash + 1 : id;
    formula->parts = listing.parts.bytes;
    return formula;
}
