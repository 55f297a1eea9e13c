/* The point operations that a model can price. */
#ifndef IR_OPERATION_H
#define IR_OPERATION_H

#include "ir/chain.h"

typedef enum {
#define OPERATION(name, id, meaning) OP_##name,
#include "ir/operations.def"
#undef OPERATION
    OPERATION_COUNT,
    OP_NONE = OPERATION_COUNT
} Operation;

typedef enum { FORM_PLAIN, FORM_Z1, FORM_MADD, FORM_ADD, FORM_COUNT } MultiplicationForm;

Operation get_multiplication(Base base, MultiplicationForm form);

/* What an operation does to the multiple: result = factor * left + (adds ? right : 0). The factor
 * is a base, or 1. */
typedef struct {
    Base factor;
    bool adds;
} OperationEffect;
OperationEffect operation_get_effect(Operation operation);

const char *operation_get_id(Operation operation);
const char *operation_get_meaning(Operation operation);
/* OP_NONE for an unknown id. */
Operation operation_find(const char *id);
/* False for the operations whose price does not come from a model's list. */
bool operation_is_listed(Operation operation);

#endif
