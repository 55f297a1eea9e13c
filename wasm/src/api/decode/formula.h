/* Coordinate systems and formulas. */
#ifndef API_DECODE_FORMULA_H
#define API_DECODE_FORMULA_H

#include "api/json/value.h"
#include "group/formula/formula.h"

const System *system_decode(Context *context, const Json *id);
/* Decodes a formula's text, the id of a built-in formula, or {text, name, source}. */
Formula *formula_decode(Context *context, const System *system, const Json *value);

#endif
