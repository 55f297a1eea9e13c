/* Records of the std-curves database (github.com/J08nY/std-curves). */
#ifndef API_DECODE_STD_CURVE_H
#define API_DECODE_STD_CURVE_H

#include "api/json/value.h"
#include "group/curve/curve.h"

/* Returns whether `value` has the layout of a record, or of a file of records. */
bool is_std_curve(const Json *value);
/* Checks the record like any curve of a user. Ignores descriptive fields, such as `oid`. */
Curve std_curve_decode(Context *context, const Json *record);

#endif
