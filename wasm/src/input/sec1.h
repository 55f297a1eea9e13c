/* The octet strings of SEC 1, section 2.3.4, and the hybrid form of ANSI X9.62. */
#ifndef INPUT_SEC1_H
#define INPUT_SEC1_H

#include "group/curve/curve.h"
#include "support/location.h"

/* Returns false unless `text` is hexadecimal bytes, with an optional 0x and with optional colons or
 * white space between bytes. Otherwise sets `out`, or throws if they encode no point of `curve`. */
bool sec1_parse(Context *context, const Curve *curve, Point *out, SourceText text);

#endif
