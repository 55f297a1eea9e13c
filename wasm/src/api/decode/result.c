#include "api/decode/result.h"

#include "api/decode/custom_chain.h"
#include "api/decode/method.h"
#include "api/decode/scalar.h"
#include "support/arena.h"

const Scalars *scalars_decode(Context *context, const Json *request) {
    const Json *list = json_array(context, json_require(context, request, "scalars"));
    if (list->length < 1 || list->length > MAX_SCALARS)
        json_throw_invalid(context, list,
                           "`scalars` holds one scalar or a pair, not %d; a batch takes more",
                           list->length);
    Scalars *scalars = ALLOCATE(context, Scalars, 1);
    ScalarFormat format = scalar_format_decode(context, request);
    scalars->count = 0;
    JSON_EACH(text, list) {
        scalar_decode(context, &scalars->value[scalars->count++], text, format);
    }
    return scalars;
}

Result result_decode(Context *context, const CostConfig *config, const Json *request) {
    const Scalars *scalars = scalars_decode(context, request);
    const Json *chain = json_get(request, "chain");
    if (!chain)
        return result_create(context, recoder_decode(context, config, request, scalars->count),
                             scalars, nullptr);
    if (json_get(request, "method") || json_get(request, "options"))
        json_throw_invalid(context, chain, "give a `chain` or a `method`, not both");
    Result result =
        custom_chain_decode(context, config, scalars, chain, json_get(request, "bases"));
    if (result.is_price_only)
        json_throw_invalid(
            context, chain,
            "a list of steps can only be priced; give terms or a program such as `a = 2*P`");
    return result;
}
