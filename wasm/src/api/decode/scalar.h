/* Scalars in a request. */
#ifndef API_DECODE_SCALAR_H
#define API_DECODE_SCALAR_H

#include "api/json/value.h"
#include "input/scalar.h"

/* Reads `radix` and `limbs` of `request`, and ignores its other fields. */
ScalarFormat scalar_format_decode(Context *context, const Json *request);

/* As scalar_parse, for a string or a JSON integer. */
Spelling scalar_decode(Context *context, Integer *out, const Json *value, ScalarFormat format);

#endif
