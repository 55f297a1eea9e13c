/* Each file NAME.c of this directory defines `call_NAME`, and the build lists them in calls.def.
 * A call decodes `request` and writes the members of `response`; the dispatcher writes the braces.
 */
#ifndef API_CALLS_CALL_H
#define API_CALLS_CALL_H

#include "api/json/writer.h"

typedef void Call(Context *context, JsonWriter *response, const Json *request);

#define CALL(name) Call call_##name;
#include "calls.def"
#undef CALL

#endif
