/* The starter module links these in place of code that the first page does not need. They cancel
 * the call, and worker.ts repeats it in the whole core. */
#include "api/decode/custom_chain.h"
#include "methods/best/best.h"

[[noreturn]] static void cancel_call(Context *context) {
    throw_formatted(context, ERROR_CANCELLED, "", "the starter module lacks this code");
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap requires these names
void __wrap_best_recode(Context *context, Recoder *, Chain *, const Integer *, Observer *) {
    cancel_call(context);
}

Result __wrap_custom_chain_decode(Context *context, const CostConfig *, const Scalars *,
                                  const Json *, const Json *) {
    cancel_call(context);
}
// NOLINTEND(bugprone-reserved-identifier)
