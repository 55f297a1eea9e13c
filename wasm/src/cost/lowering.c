#include "cost/lowering.h"

#include "support/arena.h"

typedef struct {
    Context *context;
    const CostConfig *config;
    const Program *plain;
    int *uses;
    Operand *renamed, *prepared;
    Program program;
} Lowering;

static Operand lowered(const Lowering *lowering, Operand operand) {
    return operand_negate_if(lowering->renamed[operand.value], operand.negated);
}

static Operation opening_form(const Lowering *lowering, const Step *step) {
    const Price *price = lowering->config->model->price;
    bool affine = step->left.value < FIRST_STEP_VALUE && lowering->config->opening != OPENING_PLAIN;
    Operation z1 = step->operation + FORM_Z1;
    return affine && price[z1] < price[step->operation] ? z1 : step->operation;
}

static Operation addition_of(const Lowering *lowering, const Step *step) {
    bool affine = step->right.value < FIRST_STEP_VALUE;
    return affine ? model_choose_operation(lowering->config->model, OP_MADD, OP_ADD) : OP_ADD;
}

/* The operation that does step `index` and the multiplication before it, if that is cheaper and
 * nothing else needs the product. */
static Operation fusion_at(const Lowering *lowering, int index) {
    if (index < 1 || index >= lowering->plain->length) return OP_NONE;
    const Step *sum = &lowering->plain->steps[index], *product = sum - 1;
    const Price *price = lowering->config->model->price;
    if (sum->operation != OP_ADD || product->operation == OP_ADD ||
        sum->left.value != FIRST_STEP_VALUE + index - 1 || lowering->uses[sum->left.value] != 1)
        return OP_NONE;
    Operation fused = model_get_fused(lowering->config->model, product->operation,
                                      sum->right.value < FIRST_STEP_VALUE);
    Price apart = price[opening_form(lowering, product)] + price[addition_of(lowering, sum)];
    return price[fused] < MIN(apart, PRICE_INFINITE) ? fused : OP_NONE;
}

/* A point is prepared the first time that it is added. */
static Operand addend_for(Lowering *lowering, Operand operand) {
    const Model *model = lowering->config->model;
    Operation prepare = operand.value < FIRST_STEP_VALUE
                            ? OP_PREPARE
                            : model_choose_operation(model, OP_PREPARE_PROJECTIVE, OP_PREPARE);
    Operand *prepared = &lowering->prepared[operand.value];
    if (!model->has[prepare]) return lowered(lowering, operand);
    if (!prepared->value)
        *prepared = program_add(lowering->context, &lowering->program, prepare,
                                lowering->renamed[operand.value], NO_OPERAND, -1);
    return operand_negate_if(*prepared, operand.negated);
}

Program program_lower(Context *context, const CostConfig *config, const Program *plain) {
    int values = FIRST_STEP_VALUE + plain->length;
    Lowering lowering = {context,
                         config,
                         plain,
                         ALLOCATE_ZEROED(context, int, values),
                         ALLOCATE_ZEROED(context, Operand, values),
                         ALLOCATE_ZEROED(context, Operand, values)};
    lowering.renamed[VALUE_Q].value = VALUE_Q;
    lowering.uses[plain->result.value]++;
    for (int i = 0; i < plain->length; i++) {
        const Step *step = &plain->steps[i];
        lowering.uses[step->left.value]++;
        if (step->operation == OP_ADD) lowering.uses[step->right.value]++;
    }
    for (int i = 0; i < plain->length; i++) {
        const Step *step = &plain->steps[i];
        if (fusion_at(&lowering, i + 1) != OP_NONE) continue;
        Operation operation = fusion_at(&lowering, i);
        Operand left = operation == OP_NONE ? step->left
                                            : operand_negate_if(step[-1].left, step->left.negated);
        bool adds = step->operation == OP_ADD;
        if (operation == OP_NONE) operation = (adds ? addition_of : opening_form)(&lowering, step);
        Operand right = adds ? addend_for(&lowering, step->right) : NO_OPERAND;
        lowering.renamed[FIRST_STEP_VALUE + i] =
            program_add(context, &lowering.program, operation, lowered(&lowering, left), right, -1);
    }
    lowering.program.result = lowered(&lowering, plain->result);
    return lowering.program;
}
