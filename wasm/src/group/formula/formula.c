#include "group/formula/formula.h"

#include "arithmetic/field/roots.h"
#include "support/arena.h"
#include "support/text.h"

const char *format_coordinate(Context *context, int index, int point) {
    return format_string(context, "%c%d", "XYZT"[index % MAX_COORDINATES],
                         point + index / MAX_COORDINATES);
}

Formula *formula_create(Context *context, const System *system) {
    Formula *formula = ALLOCATE_ZEROED(context, Formula, 1);
    formula->system = system;
    formula->parts = "";
    for (int i = 0; i < OUTPUT_COUNT; i++) formula->outputs[i] = UNASSIGNED;
    for (int i = 0; i < INPUT_COUNT; i++)
        formula_append(context, formula,
                       (Instruction){OPCODE_INPUT, .stage = i < SECOND_POINT
                                                                ? STAGE_PER_USE
                                                                : STAGE_PER_STORED_POINT});
    return formula;
}

int formula_append(Context *context, Formula *formula, Instruction instruction) {
    if (formula->length == formula->capacity)
        formula->instructions =
            arena_grow(context, formula->instructions, &formula->capacity, sizeof(Instruction));
    formula->instructions[formula->length] = instruction;
    return formula->length++;
}

void formula_update_counts(Context *context, Formula *formula) {
    ArenaCheckpoint checkpoint = arena_save(context);
    int length = formula->length, *last_read = ALLOCATE_ZEROED(context, int, length);
    for (int i = 0; i < length; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (reads_left(instruction)) last_read[instruction->left] = i;
        if (reads_right(instruction)) last_read[instruction->right] = i;
    }
    for (int i = 0; i < OUTPUT_COUNT; i++)
        if (formula->outputs[i] != UNASSIGNED) last_read[formula->outputs[i]] = length;
    for (int i = 0; i < INPUT_COUNT; i++) formula->inputs |= (unsigned)(last_read[i] > 0) << i;

    int alive = 0, *ending = ALLOCATE_ZEROED(context, int, length + 1);
    for (int i = INPUT_COUNT; i < length; i++) {
        formula->caches |= formula->instructions[i].stage == STAGE_PER_STORED_POINT;
        if (formula->instructions[i].stage != STAGE_PER_USE) continue;
        formula->count.of[formula->instructions[i].kind] += 1;
        alive += 1 - ending[i];
        formula->temporaries = MAX(formula->temporaries, alive);
        if (last_read[i])
            ending[last_read[i]]++;
        else
            alive--;
    }
    arena_restore(context, checkpoint);
}

/* Looks up each cached value of `formula`, with the constants before it. Appends those that are
 * missing to `extensible_cache`, or returns nullptr if that is nullptr. */
static const int *locate_cached_values(Context *context, const Formula *cache,
                                       Formula *extensible_cache, const Formula *formula) {
    int *indices = ALLOCATE_ZEROED(context, int, formula->length), end = formula->length;
    while (formula->instructions[end - 1].stage != STAGE_PER_STORED_POINT) end--;
    for (int i = 0; i < end; i++) {
        Instruction instruction = formula->instructions[i];
        indices[i] = i;
        if (i < INPUT_COUNT || instruction.stage == STAGE_PER_USE) continue;
        if (reads_left(&instruction)) instruction.left = indices[instruction.left];
        if (reads_right(&instruction)) instruction.right = indices[instruction.right];
        const Instruction *found = cache->instructions, *last = found + cache->length;
        while (found < last &&
               (found->opcode != instruction.opcode || found->left != instruction.left ||
                found->right != instruction.right))
            found++;
        indices[i] = (int)(found - cache->instructions);
        if (found < last) continue;
        if (!extensible_cache) return nullptr;
        formula_append(context, extensible_cache, instruction);
        if (instruction.stage == STAGE_PER_STORED_POINT)
            extensible_cache->count.of[instruction.kind] += 1;
    }
    return indices;
}

void formula_share_cache(Context *context, Formula *cache, const Formula *formula) {
    locate_cached_values(context, cache, cache, formula);
}

const int *formula_find_cache(Context *context, const Formula *cache, const Formula *formula) {
    return locate_cached_values(context, cache, nullptr, formula);
}

WrittenCounts formula_count_as_written(const Formula *formula) {
    WrittenCounts counts = {};
    for (int i = INPUT_COUNT; i < formula->length; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (instruction->stage == STAGE_PER_CURVE) continue;
        switch (instruction->kind) {
        case FIELD_M: counts.multiplications++; break;
        case FIELD_S: counts.squarings++; break;
        case FIELD_I: counts.inversions++; break;
        case FIELD_A:
            counts.negations += instruction->opcode == OPCODE_NEGATE;
            counts.small_multiples += instruction->opcode == OPCODE_SCALE;
            counts.additions += reads_right(instruction);
            break;
        default: counts.constant_products++;
        }
    }
    return counts;
}

static bool execute_instruction(const Field *field, const Instruction *instruction, Element *out,
                                const Element *values) {
    const Element *left = &values[instruction->left];
    int right = instruction->right;
    switch (instruction->opcode) {
    case OPCODE_LITERAL: *out = element_small(field, right); break;
    case OPCODE_NEGATE: field_negate(field, out, left); break;
    case OPCODE_SCALE: field_scale(field, out, left, right); break;
    case OPCODE_SQUARE: field_square(field, out, left); break;
    case OPCODE_INVERT: return field_invert(field, out, left);
    case OPCODE_SQUARE_ROOT: return field_square_root(field, out, left);
    case OPCODE_ADD: field_add(field, out, left, &values[right]); break;
    case OPCODE_SUBTRACT: field_subtract(field, out, left, &values[right]); break;
    case OPCODE_MULTIPLY: field_multiply(field, out, left, &values[right]); break;
    case OPCODE_INPUT:
    case OPCODE_CONSTANT: break;
    }
    return true;
}

Element *formula_bind(Context *context, const Formula *formula, const Field *field,
                      const Constants *constants) {
    Element *values = ALLOCATE_ZEROED(context, Element, formula->length);
    for (int i = INPUT_COUNT; i < formula->length; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (instruction->opcode == OPCODE_CONSTANT) values[i] = constants->of[instruction->right];
    }
    return formula_run(formula, STAGE_PER_CURVE, field, values, &(FieldCount){0}) ? values
                                                                                  : nullptr;
}

bool formula_run(const Formula *formula, Stage stage, const Field *field, Element *values,
                 FieldCount *counter) {
    for (int i = INPUT_COUNT; i < formula->length; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (instruction->stage != stage) continue;
        if (!execute_instruction(field, instruction, &values[i], values)) return false;
        counter->of[instruction->kind] += 1;
    }
    return true;
}

void formula_get_result(const Formula *formula, const Field *field, const Element *values,
                        bool co_z_operand, Coordinates *out) {
    for (int i = 0; i < MAX_COORDINATES; i++) {
        int output = formula->outputs[co_z_operand && i < COORDINATE_Z ? OUTPUT_CO_Z + i : i];
        out->of[i] = output == UNASSIGNED ? field->one : values[output];
    }
}
