#ifndef API_DECODE_METHOD_H
#define API_DECODE_METHOD_H

#include "api/json/value.h"
#include "methods/recoder.h"

/* Decodes the `method` of `object`, which may be nullptr; the default depends on `config`. */
const Method *method_decode(Context *context, const CostConfig *config, const Json *object);
OptionValue option_value_decode(Context *context, const Option *option, const Json *value);
/* Throws unless each key of the object `options` names an option of `method`, once. */
void options_validate_names(Context *context, const Method *method, const Json *options);
/* Decodes `options`, which may be nullptr. Errors of the method will name fields of `object`. */
MethodConfig options_decode(Context *context, const Method *method, const Json *options,
                            const Json *object);
/* Decodes the `method` and `options` of `object`, and ignores its other fields. */
MethodConfig method_config_decode(Context *context, const CostConfig *config, const Json *object);
/* method_config_decode, then recoder_create. */
Recoder *recoder_decode(Context *context, const CostConfig *config, const Json *object,
                        int scalar_count);

#endif
