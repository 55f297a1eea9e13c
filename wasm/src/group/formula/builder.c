#include "group/formula/builder.h"

#include <stdlib.h>

/* A multiple by an integer up to this counts as an addition, and by a larger one as Mc. */
static constexpr int LARGEST_SMALL_FACTOR = 64;

static const Instruction *get_instruction(const Builder *builder, int value) {
    return &builder->formula->instructions[value];
}

static bool is_constant(const Builder *builder, int value) {
    return get_instruction(builder, value)->stage == STAGE_PER_CURVE;
}

bool is_literal(const Formula *formula, int value, int *integer) {
    *integer = formula->instructions[value].right;
    return formula->instructions[value].opcode == OPCODE_LITERAL;
}

/* What a value built from two constants takes its name from: a literal yields to a constant. */
static FieldKind combine_kinds(const Instruction *left, const Instruction *right) {
    if (left->opcode == OPCODE_LITERAL) return right->kind;
    return right->opcode == OPCODE_LITERAL ? left->kind : MAX(left->kind, right->kind);
}

static int append_instruction(Builder *builder, Opcode opcode, int left, int right,
                              FieldKind kind) {
    Instruction instruction = {opcode, left, right, builder->stage, kind};
    const Instruction *first = get_instruction(builder, left);
    const Instruction *second = reads_right(&instruction) ? get_instruction(builder, right) : first;
    if (first->stage == STAGE_PER_CURVE && second->stage == STAGE_PER_CURVE) {
        instruction.stage = STAGE_PER_CURVE;
        instruction.kind = combine_kinds(first, second);
    }
    return formula_append(builder->context, builder->formula, instruction);
}

int build_literal(Builder *builder, int integer) {
    return formula_append(builder->context, builder->formula,
                          (Instruction){OPCODE_LITERAL, 0, integer, STAGE_PER_CURVE, FIELD_MC});
}

int build_constant(Builder *builder, Constant constant) {
    static const FieldKind kinds[] = {FIELD_MA, FIELD_MB, FIELD_MC, FIELD_MD};
    static_assert(COUNT_OF(kinds) == CONSTANT_COUNT);
    return formula_append(
        builder->context, builder->formula,
        (Instruction){OPCODE_CONSTANT, 0, constant, STAGE_PER_CURVE, kinds[constant]});
}

static bool fits_literal(int64_t integer) { return llabs(integer) <= INT32_MAX; }

int build_negation(Builder *builder, int value) {
    int integer;
    if (is_literal(builder->formula, value, &integer)) return build_literal(builder, -integer);
    return append_instruction(builder, OPCODE_NEGATE, value, 0, FIELD_A);
}

int build_sum(Builder *builder, int left, int right, bool subtract) {
    int first, second;
    bool first_known = is_literal(builder->formula, left, &first);
    bool second_known = is_literal(builder->formula, right, &second);
    int64_t sum = (int64_t)first + (subtract ? -second : second);
    if (first_known && second_known && fits_literal(sum)) return build_literal(builder, (int)sum);
    if (second_known && !second) return left;
    if (first_known && !first) return subtract ? build_negation(builder, right) : right;
    return append_instruction(builder, subtract ? OPCODE_SUBTRACT : OPCODE_ADD, left, right,
                              FIELD_A);
}

int build_product(Builder *builder, int left, int right) {
    int factor, other;
    if (is_literal(builder->formula, right, &other) && !is_literal(builder->formula, left, &factor))
        return build_product(builder, right, left);
    if (is_literal(builder->formula, left, &factor)) {
        if (is_literal(builder->formula, right, &other) && fits_literal((int64_t)factor * other))
            return build_literal(builder, factor * other);
        if (factor == 0 || factor == 1) return factor ? right : left;
        if (factor == -1) return build_negation(builder, right);
        if (abs(factor) <= LARGEST_SMALL_FACTOR)
            return append_instruction(builder, OPCODE_SCALE, right, factor, FIELD_A);
    }
    FieldKind kind = is_constant(builder, left)    ? get_instruction(builder, left)->kind
                     : is_constant(builder, right) ? get_instruction(builder, right)->kind
                                                   : FIELD_M;
    return append_instruction(builder, OPCODE_MULTIPLY, left, right, kind);
}

int build_inverse(Builder *builder, int value) {
    int integer;
    if (is_literal(builder->formula, value, &integer) && abs(integer) == 1) return value;
    return append_instruction(builder, OPCODE_INVERT, value, 0, FIELD_I);
}

int build_square_root(Builder *builder, int value) {
    int root = append_instruction(builder, OPCODE_SQUARE_ROOT, value, 0, FIELD_MC);
    builder->formula->instructions[root].kind = FIELD_MC;
    return root;
}

int build_power(Builder *builder, int value, int positive_exponent) {
    if (positive_exponent == 1) return value;
    int root = build_power(builder, value, positive_exponent / 2), integer;
    int square = is_literal(builder->formula, root, &integer)
                     ? build_product(builder, root, root)
                     : append_instruction(builder, OPCODE_SQUARE, root, 0, FIELD_S);
    return positive_exponent % 2 ? build_product(builder, square, value) : square;
}
