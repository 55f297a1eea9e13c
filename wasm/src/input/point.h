/* Points as text; docs/running.md lists the spellings. */
#ifndef INPUT_POINT_H
#define INPUT_POINT_H

#include "group/curve/curve.h"
#include "input/scalar.h"

/* Returns the point of `curve` that `text` spells, or throws with the cause. `format` applies to
 * coordinates and to a multiple of the generator; a SEC 1 encoding is always hexadecimal. */
Point point_parse(Context *context, const Curve *curve, SourceText text, ScalarFormat format);

#endif
