/* A solution becomes a Horner chain with a table of its own. If a digit is too large for a Term,
 * the digits are replaced by labels, and only the compiled program is kept. The first chain of a
 * factorization is part of the table of the second. */
#include "methods/best/blueprint.h"

#include <string.h>

#include "cost/derivation.h"

constexpr int MAX_STAGES = 2;
/* The entries, the even digits and the leading term. */
constexpr int MAX_STORED_POINTS = 2 * SLOT_COUNT + 1;

/* Solutions without pointers. The terms of the stages follow one another. */
typedef struct {
    int stage_count;
    struct {
        Sequence sequence;
        int term_count;
    } stages[MAX_STAGES];
    EntryTerm terms[];
} Blueprint;

/* A stored point of the last stage. */
typedef struct {
    int slot, shift;
    int digit; /* its value, or its label */
} StoredPoint;

typedef struct {
    int stage_count;
    Solution stages[MAX_STAGES];
    StoredPoint points[MAX_STORED_POINTS];
    int point_count;
} TableLayout;

typedef struct {
    Context *context;
    Program *program;
    Moves moves;
    Operand *doubles[SLOT_COUNT]; /* [slot][shift]; NO_VALUE until it is needed */
} Emitter;

/* Returns the move that multiplies by `factor`, or for a factor of 1 adds; nullptr if none. */
static const Move *find_move(const Moves *moves, int factor) {
    for (const Move *move = moves->of; move < moves->of + moves->count; move++)
        if (move->factor == factor && move->adds == (factor == 1) &&
            move->general_price < PRICE_INFINITE)
            return move;
    return nullptr;
}

static Operand emit_multiplication(Emitter *emitter, int factor, Operand point) {
    const Move *move = find_move(&emitter->moves, factor);
    return program_add(emitter->context, emitter->program,
                       point.value == VALUE_P ? move->affine : move->general, point, NO_OPERAND,
                       -1);
}

static Operand emit_addition(Emitter *emitter, Operand left, Operand right) {
    if (left.value == VALUE_P && right.value != VALUE_P) return emit_addition(emitter, right, left);
    const Move *move = find_move(&emitter->moves, 1);
    return program_add(emitter->context, emitter->program,
                       right.value == VALUE_P ? move->affine : move->general, left, right, -1);
}

static Operand get_shifted(Emitter *emitter, int slot, int shift) {
    Operand *doubles = emitter->doubles[slot];
    for (int i = 1; i <= shift; i++)
        if (doubles[i].value == NO_VALUE)
            doubles[i] = emit_multiplication(emitter, 2, doubles[i - 1]);
    return doubles[shift];
}

static void emit_sequence(Emitter *emitter, const Sequence *sequence, Operand input) {
    for (int i = 0; i < sequence->count; i++) {
        int slot = sequence->order[i];
        Rule rule = sequence->rules[slot];
        Operand *doubles = ALLOCATE(emitter->context, Operand, sequence->doublings[slot] + 1);
        for (int shift = 0; shift <= sequence->doublings[slot]; shift++)
            doubles[shift] = NO_OPERAND;
        emitter->doubles[slot] = doubles;
        if (!i) {
            doubles[0] = input;
            continue;
        }
        Operand left = get_shifted(emitter, rule.left, rule.left_shift);
        Operand right = get_shifted(emitter, rule.right, rule.right_shift);
        doubles[0] = rule.kind == RULE_TRIPLE
                         ? emit_multiplication(emitter, 3, left)
                         : emit_addition(emitter, left,
                                         operand_negate_if(right, rule.kind == RULE_DIFFERENCE));
    }
}

/* Emits the main chain of a solution as table steps, and returns its result. */
static Operand emit_main_chain(Emitter *emitter, const Solution *solution) {
    const EntryTerm *terms = solution->terms;
    int last = solution->term_count - 1, shared = count_shared_doublings(solution);
    Operand point = get_shifted(emitter, terms[last].slot, shared);
    EntryTerm position = {terms[last].twos - shared, terms[last].threes};
    for (int i = last - 1; i >= -1; i--) {
        EntryTerm term = i < 0 ? (EntryTerm){} : terms[i];
        for (; position.threes > term.threes; position.threes--)
            point = emit_multiplication(emitter, 3, point);
        for (; position.twos > term.twos; position.twos--)
            point = emit_multiplication(emitter, 2, point);
        if (i >= 0)
            point = emit_addition(
                emitter, point,
                operand_negate_if(get_shifted(emitter, term.slot, term.shift), term.is_negative));
    }
    return point;
}

/* A CostStrategy.build_multiples whose data is a TableLayout. */
static void build_table(Context *context, const CostTable *cost_table, Program *program,
                        Operand *multiples, Operand point) {
    const TableLayout *layout = cost_table->strategy.data;
    assert(layout->stage_count <= MAX_STAGES);
    Emitter emitter = {context, program};
    table_moves(&emitter.moves, cost_table->config->model);
    for (int i = 0; i < layout->stage_count; i++) {
        emit_sequence(&emitter, &layout->stages[i].sequence, point);
        if (i + 1 < layout->stage_count) point = emit_main_chain(&emitter, &layout->stages[i]);
    }
    for (const StoredPoint *stored = layout->points; stored < layout->points + layout->point_count;
         stored++)
        multiples[digits_find(cost_table->class.digits, stored->digit)] =
            get_shifted(&emitter, stored->slot, stored->shift);
}

/* While nothing but the leading term needs its entry, replaces that term by the entry's operands:
 * a step costs no more in the main chain than in the table, and the digits get smaller. */
static void expand_leading_term(Solution *solution) {
    for (;;) {
        EntryTerm *leading = &solution->terms[solution->term_count - 1];
        Solution others = *solution;
        solution_prune(&others, solution->term_count - 1);
        Rule rule = solution->sequence.rules[leading->slot];
        if (others.sequence.members & slot_bit(leading->slot)) return;
        if (rule.kind == RULE_TRIPLE) {
            *leading = (EntryTerm){leading->twos + rule.left_shift, leading->threes + 1, rule.left};
        } else {
            if (rule.kind == RULE_SUM && rule.right_shift && !rule.left_shift)
                rule = (Rule){RULE_SUM, rule.right, rule.left, rule.right_shift, 0};
            if (rule.right_shift || !rule.left_shift) return;
            leading[1] = (EntryTerm){leading->twos + rule.left_shift, leading->threes, rule.left};
            leading->slot = rule.right;
            leading->is_negative = rule.kind == RULE_DIFFERENCE;
            solution->term_count++;
        }
        solution_prune(solution, solution->term_count);
    }
}

/* Returns value << shift, or MAX_DIGIT + 1 if that is larger. */
static int shift_saturating(int value, int shift) {
    return shift >= MAX_WIDTH ? MAX_DIGIT + 1 : (int)MIN((int64_t)value << shift, MAX_DIGIT + 1);
}

/* Sets values[slot] for each entry; returns false if one passes MAX_DIGIT. */
static bool compute_small_values(const Sequence *sequence, int values[SLOT_COUNT]) {
    values[0] = 1;
    for (int i = 1; i < sequence->count; i++) {
        int slot = sequence->order[i];
        Rule rule = sequence->rules[slot];
        int left = shift_saturating(values[rule.left], rule.left_shift);
        int right = shift_saturating(values[rule.right], rule.right_shift);
        values[slot] = left + (rule.kind == RULE_TRIPLE ? 2
                               : rule.kind == RULE_SUM  ? 1
                                                        : -1) *
                                  right;
        if (MAX(MAX(left, right), values[slot]) > MAX_DIGIT) return false;
    }
    return true;
}

/* Returns the digit of an entry, listing it as a stored point the first time. `value` is 0 to
 * assign a label. */
static int get_digit(TableLayout *layout, int slot, int shift, int value) {
    if (layout->stage_count == 1 && !slot && !shift) return 1;
    for (int i = 0; i < layout->point_count; i++)
        if (layout->points[i].slot == slot && layout->points[i].shift == shift)
            return layout->points[i].digit;
    int digit = value ? value : layout->point_count + 2;
    layout->points[layout->point_count++] = (StoredPoint){slot, shift, digit};
    return digit;
}

static TableLayout *create_layout(Context *context, const Blueprint *blueprint) {
    TableLayout *layout = ALLOCATE_ZEROED(context, TableLayout, 1);
    assert(blueprint->stage_count >= 1 && blueprint->stage_count <= MAX_STAGES);
    const EntryTerm *terms = blueprint->terms;
    layout->stage_count = blueprint->stage_count;
    for (int i = 0; i < blueprint->stage_count; i++) {
        int count = blueprint->stages[i].term_count;
        EntryTerm *copy = ALLOCATE(context, EntryTerm, count + SLOT_COUNT);
        layout->stages[i] = (Solution){blueprint->stages[i].sequence,
                                       .terms = memcpy(copy, terms, (size_t)count * sizeof *copy),
                                       .term_count = count};
        terms += count;
    }
    expand_leading_term(&layout->stages[layout->stage_count - 1]);
    return layout;
}

static Candidate build_candidate(Context *context, const Instance *instance, const void *arguments,
                                 [[maybe_unused]] Observer *observer) {
    TableLayout *layout = create_layout(context, arguments);
    const Solution *solution = &layout->stages[layout->stage_count - 1];
    const EntryTerm *leading = &solution->terms[solution->term_count - 1];
    int values[SLOT_COUNT], shared = count_shared_doublings(solution);
    bool is_program = layout->stage_count > 1 ||
                      !compute_small_values(&solution->sequence, values) ||
                      shift_saturating(values[leading->slot], shared) > MAX_DIGIT;
    if (is_program && !allows_programs(instance->config)) return (Candidate){};

    Chain chain = {};
    for (const EntryTerm *term = leading + 1; term-- > solution->terms;) {
        int shift = term == leading ? shared : term->shift;
        int digit =
            get_digit(layout, term->slot, shift, is_program ? 0 : values[term->slot] << shift);
        chain_append(context, &chain,
                     (Term){{term->is_negative ? -digit : digit},
                            {term->twos - (term == leading ? shared : 0), term->threes}});
    }
    int digits[MAX_STORED_POINTS];
    for (int i = 0; i < layout->point_count; i++) digits[i] = layout->points[i].digit;
    ChainClass class = {1,
                        {leading->threes ? 2 : 1, {{2}, {3}}},
                        digits_create(context, digits, layout->point_count)};
    CostConfig *config = ALLOCATE(context, CostConfig, 1);
    *config = *instance->config;
    if (is_program) {
        config->table = TABLE_PROJECTIVE;
        if (config->opening == OPENING_SUMS) config->opening = OPENING_Z1; /* it adds up digits */
    }
    const CostTable *cost_table = cost_table_create(
        context, config, &class, &(CostStrategy){.build_multiples = build_table, .data = layout});
    if (is_program) {
        Program *program = ALLOCATE(context, Program, 1);
        *program = chain_compile(context, cost_table, &chain).program;
        for (int i = 0; i < program->length; i++) program->steps[i].term = -1;
        chain = (Chain){.program = program};
    }
    return (Candidate){cost_table, chain, false,
                       layout->stage_count > 1 ? "the search over factorizations"
                                               : "the search over tables"};
}

size_t blueprint_get_max_bytes(const Integer *scalar) {
    return sizeof(Blueprint) + MAX_STAGES * (size_t)get_max_term_count(scalar) * sizeof(EntryTerm);
}

Price blueprint_offer(Context *context, Ranking *ranking, const Solution *first,
                      const Solution *last) {
    ArenaCheckpoint checkpoint = arena_save(context);
    Blueprint *blueprint =
        arena_allocate(context, 1, blueprint_get_max_bytes(ranking->instance.scalar));
    const Solution *stages[MAX_STAGES] = {first ? first : last, last};
    blueprint->stage_count = first ? 2 : 1;
    size_t term_count = 0;
    for (int i = 0; i < blueprint->stage_count; i++) {
        blueprint->stages[i].sequence = stages[i]->sequence;
        blueprint->stages[i].term_count = stages[i]->term_count;
        memcpy(blueprint->terms + term_count, stages[i]->terms,
               (size_t)stages[i]->term_count * sizeof(EntryTerm));
        term_count += (size_t)stages[i]->term_count;
    }
    Price cost = ranking_offer(context, ranking, build_candidate, blueprint,
                               sizeof(Blueprint) + term_count * sizeof(EntryTerm));
    arena_restore(context, checkpoint);
    return cost;
}

bool allows_programs(const CostConfig *config) {
    return config->table <= TABLE_PROJECTIVE && !config->right_to_left;
}

/* Returns what an addition costs after a doubling, fused with it if that is cheaper. */
static Price get_addition_price(const Model *model, bool is_affine) {
    Price plain = model->price[is_affine ? model_choose_operation(model, OP_MADD, OP_ADD) : OP_ADD];
    Operation fused = model_get_fused(model, OP_DBL, is_affine);
    return model->has[fused] ? MIN(plain, model->price[fused] - model->price[OP_DBL]) : plain;
}

bool get_search_prices(const CostConfig *config, SearchPrices *prices) {
    const Model *model = config->model;
    Moves moves;
    table_moves(&moves, model);
    const Move *addition = find_move(&moves, 1), *doubling = find_move(&moves, 2);
    const Move *tripling = find_move(&moves, 3);
    if (!addition || !doubling || !model->has[OP_DBL] || !model->has[OP_ADD]) return false;

    bool has_negation = !model->forbids_negation, has_tripling = tripling && model->has[OP_TPL];
    bool is_affine = config->table >= TABLE_AFFINE && !config->flat_table_is_projective;
    *prices = (SearchPrices){
        .chain = {has_negation,
                  has_tripling,
                  model->price[OP_DBL],
                  has_tripling ? model->price[OP_TPL] : 0,
                  {get_addition_price(model, true), get_addition_price(model, is_affine)}},
        .table = {has_negation, has_tripling}};
    if (config->table >= TABLE_FREE) return true;
    prices->table.doubling = doubling->general_price;
    prices->table.tripling = has_tripling ? tripling->general_price : 0;
    prices->table.addition[0] = addition->affine_price;
    prices->table.addition[1] = addition->general_price;
    Operation prepare =
        is_affine ? OP_PREPARE : model_choose_operation(model, OP_PREPARE_PROJECTIVE, OP_PREPARE);
    if (model->has[prepare]) prices->digit = model->price[prepare];
    if (is_affine && model->has[OP_NORMALIZE] && model->has[OP_PRODUCT])
        prices->digit += model->price[OP_NORMALIZE] + 3 * model->price[OP_PRODUCT];
    return true;
}
