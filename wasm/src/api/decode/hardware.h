/* What the calls about the hardware unit share. */
#ifndef API_DECODE_HARDWARE_H
#define API_DECODE_HARDWARE_H

#include "api/decode/result.h"

/* Decodes the `scalars` of `request`, which must hold one. */
const Scalars *single_scalar_decode(Context *context, const Json *request);
/* Returns the on-the-fly method with the `options` and prices of `request`. */
Recoder *on_the_fly_decode(Context *context, const Json *request);
/* Returns 12 or 24. */
int word_bits_decode(Context *context, const Json *request);

#endif
