#ifndef API_ENCODE_METHOD_H
#define API_ENCODE_METHOD_H

#include "api/json/writer.h"
#include "methods/method.h"

void option_value_encode(JsonWriter *out, const char *key, const Option *option,
                         const OptionValue *value);
/* Writes the `values` of the options of `method` as a request could give them again. */
void option_values_encode(JsonWriter *out, const char *key, const Method *method,
                          const OptionValue values[MAX_OPTIONS]);
/* Writes the options that `recoder` uses, defaults included. */
void options_encode(JsonWriter *out, const char *key, const Recoder *recoder);
/* Writes the catalog entry of `method`. */
void method_encode(JsonWriter *out, const char *key, const Method *method);
void details_encode(JsonWriter *out, const char *key, const MethodDetails *details);

#endif
