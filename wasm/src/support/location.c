#include "support/location.h"

#include "support/text.h"

const char *location_format(Context *context, const Location *location, const char *parameter) {
    if (parameter) {
        const char *path = location_format(context, location, nullptr);
        return format_string(context, "%s%s%.60s", path, *path ? "." : "", parameter);
    }
    if (!location || !location->parent) return "";
    if (location->key) return location_format(context, location->parent, location->key);
    return format_string(context, "%s[%d]", location_format(context, location->parent, nullptr),
                         location->index);
}
