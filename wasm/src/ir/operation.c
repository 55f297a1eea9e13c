#include "ir/operation.h"

#include <string.h>

static const struct {
    const char *id, *meaning;
} operations[] = {
#define OPERATION(name, id, meaning) {id, meaning},
#include "ir/operations.def"
#undef OPERATION
};

static const Base factors[] = {{2}, {3}, {5}, {7}, {11}, BASE_TAU, BASE_TAU_BAR};
static_assert(OP_DBL == 0 && OP_MADD == COUNT_OF(factors) * FORM_COUNT);
static_assert(OP_DBL_Z1 - OP_DBL == FORM_Z1 && OP_DBL_ADD - OP_DBL == FORM_ADD);

Operation get_multiplication(Base base, MultiplicationForm form) {
    int row = 0;
    while (row < COUNT_OF(factors) - 1 && !base_equals(factors[row], base)) row++;
    assert(base_equals(factors[row], base));
    return (Operation)(row * FORM_COUNT + form);
}

OperationEffect operation_get_effect(Operation operation) {
    if (operation < OP_MADD)
        return (OperationEffect){factors[operation / FORM_COUNT],
                                 operation % FORM_COUNT >= FORM_MADD};
    switch (operation) {
    case OP_TABLE_DBL:
    case OP_TABLE_DBL_Z1:
    case OP_COZ_DBL: return (OperationEffect){{2}, false};
    case OP_TABLE_TPL:
    case OP_TABLE_TPL_Z1: return (OperationEffect){{3}, false};
    case OP_MADD:
    case OP_ADD:
    case OP_MADD_Z1:
    case OP_PLAIN_ADD:
    case OP_TABLE_MADD:
    case OP_TABLE_ADD:
    case OP_COZ_ADD: return (OperationEffect){{1}, true};
    default: return (OperationEffect){{1}, false};
    }
}

const char *operation_get_id(Operation operation) { return operations[operation].id; }
const char *operation_get_meaning(Operation operation) { return operations[operation].meaning; }

Operation operation_find(const char *id) {
    Operation operation = 0;
    while (operation < OPERATION_COUNT && strcmp(operations[operation].id, id) != 0) operation++;
    return operation;
}

bool operation_is_listed(Operation operation) {
    return operation != OP_INVERT && operation != OP_PRODUCT && operation < OP_TABLE;
}
