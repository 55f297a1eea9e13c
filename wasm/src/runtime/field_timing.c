#include "runtime/field_timing.h"

#include "runtime/timer.h"
#include "support/arena.h"
#include "support/budget.h"

static_assert(FIELD_M < FIELD_A && FIELD_S < FIELD_A && FIELD_I < FIELD_A && FIELD_A == 3);
static constexpr int OPERAND_COUNT = 64;

typedef struct {
    const Field *field;
    const Element *operands;
    FieldKind kind;
    int operation_count;
} Workload;

static void run_workload(Context *context, const void *data) {
    const Workload *workload = data;
    const Field *field = workload->field;
    Element result = field->one;
    budget_charge(context, 0);
    for (int i = 0; i < workload->operation_count; i++) {
        const Element *a = &workload->operands[i % OPERAND_COUNT];
        const Element *b = &workload->operands[(i + 1) % OPERAND_COUNT];
        switch (workload->kind) {
        case FIELD_M: field_multiply(field, &result, a, b); break;
        case FIELD_S: field_square(field, &result, a); break;
        case FIELD_I: field_invert(field, &result, a); break;
        default: field_add(field, &result, a, b);
        }
    }
}

void field_time_operations(Context *context, const Field *field,
                           double nanoseconds[TIMED_KIND_COUNT]) {
    budget_charge(context, 2e8);
    Random random = {};
    Element *operands = ALLOCATE(context, Element, OPERAND_COUNT);
    for (int i = 0; i < OPERAND_COUNT; i++) operands[i] = element_random(field, &random);
    Workload workloads[TIMED_KIND_COUNT];
    TimedTask tasks[TIMED_KIND_COUNT];
    for (int kind = 0; kind < TIMED_KIND_COUNT; kind++) {
        workloads[kind] = (Workload){field, operands, (FieldKind)kind,
                                     OPERAND_COUNT * (kind == FIELD_I ? 1 : 32)};
        tasks[kind] = (TimedTask){run_workload, &workloads[kind]};
    }
    time_tasks(context, tasks, TIMED_KIND_COUNT);
    for (int kind = 0; kind < TIMED_KIND_COUNT; kind++)
        nanoseconds[kind] = 1e9 * tasks[kind].seconds / workloads[kind].operation_count;
}
