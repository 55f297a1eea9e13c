#include "support/budget.h"

#include "support/context_state.h"

void budget_set_limits(Context *context, double seconds, double mebibytes) {
    constexpr size_t max_bytes = SIZE_MAX / 4;
    context->work_limit = seconds * 1e9;
    context->byte_limit = MIN(mebibytes * (1 << 20), (double)max_bytes);
}

void budget_set_cancel_flag(Context *context, const atomic_int *flag) {
    context->cancel_flag = flag;
}

void budget_set_progress_callback(Context *context, ProgressCallback *callback, void *data) {
    context->on_progress = callback;
    context->progress_data = data;
}

void budget_report_progress(const Context *context, double fraction, double cost) {
    if (context->on_progress) context->on_progress(context->progress_data, fraction, cost);
}

bool budget_has_capacity(const Context *context, ResourceEstimate estimate) {
    return context->work_spent + estimate.work <= context->work_limit &&
           (double)context->call_arena.top.used_bytes + estimate.bytes <= context->byte_limit;
}

void budget_charge(Context *context, double work) {
    if (context->cancel_flag && atomic_load_explicit(context->cancel_flag, memory_order_relaxed))
        throw_formatted(context, ERROR_CANCELLED, "", "the call was cancelled");
    /* Cached values are not charged, or a request's outcome would depend on earlier calls. */
    if (context->arena == &context->cache_arena) return;
    context->work_spent += work;
    if (context->work_spent > context->work_limit)
        throw_limit_exceeded(
            context, "",
            "this needs more than the %g s that a request may use; ask for less at once",
            context->work_limit / 1e9);
}

void budget_check_buffer_size(Context *context, double bytes) {
    if (bytes > context->byte_limit) throw_memory_limit_exceeded(context);
}

void throw_memory_limit_exceeded(Context *context) {
    throw_limit_exceeded(
        context, "", "this needs more than the %d MiB that a request may use; ask for less at once",
        (int)(context->byte_limit / (1 << 20)));
}
