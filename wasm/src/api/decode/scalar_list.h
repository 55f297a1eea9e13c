#ifndef API_DECODE_SCALAR_LIST_H
#define API_DECODE_SCALAR_LIST_H

#include "api/json/value.h"
#include "methods/batch.h"

/* Decodes the `scalars` of `request`: all single scalars or all pairs. Without `keep_values`, it
 * only validates and counts them. */
const ScalarList *scalar_list_decode(Context *context, const Json *request, bool keep_values);

#endif
