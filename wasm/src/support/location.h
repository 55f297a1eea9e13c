/* The origin of a value in the caller's input. api/ creates locations; lower layers carry them
 * along, so that an error names its field without any knowledge of the input format. */
#ifndef SUPPORT_LOCATION_H
#define SUPPORT_LOCATION_H

#include "support/error.h"

typedef struct Location {
    const struct Location *parent; /* nullptr at the root */
    const char *key;               /* nullptr for an array element */
    int index;                     /* of an array element */
} Location;

/* User-supplied text, not necessarily null-terminated. */
typedef struct {
    const char *bytes;
    int length;
    const Location *location;
} SourceText;

/* Returns the path of `parameter` inside `location`, such as "methods[1].options.width". Either may
 * be nullptr: the root, and the location itself. */
const char *location_format(Context *context, const Location *location, const char *parameter);

/* The arguments after `location` are a format and its values. */
#define throw_invalid_at(context, location, ...)                                                   \
    throw_invalid_argument(context, location_format(context, location, nullptr), __VA_ARGS__)
#define throw_limit_exceeded_at(context, location, ...)                                            \
    throw_limit_exceeded(context, location_format(context, location, nullptr), __VA_ARGS__)

#endif
