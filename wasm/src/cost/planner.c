/* Starts from the best of a few constructions, and lets the exact search improve on it. */
#include "cost/planner.h"

#include <string.h>

#include "cost/plan_search.h"
#include "support/arena.h"
#include "support/cache.h"

/* A search step takes about a microsecond. Up to 8 stored points the search is meant to finish. */
enum { HASTY_NODES = 40, LARGE_SET_NODES = 2000, SMALL_SET_NODES = 400000, SMALL_SET = 9 };

typedef struct {
    const Model *model;
    DigitSet digits;
    Moves moves;
    int nodes;
} Request;

typedef struct {
    const Moves *moves;
    Multiples built;
    Derivation *steps;
    Price price;
} Builder;

static Builder builder_make(Context *context, const Request *request) {
    int limit = digits_get_max(request->digits) + 1;
    return (Builder){&request->moves, multiples_create(context, limit, limit),
                     ALLOCATE(context, Derivation, limit), 0};
}

static void take(Builder *builder, Derivation step) {
    builder->steps[builder->built.count - 1] = step;
    builder->price = MIN(builder->price + step.price, PRICE_INFINITE);
    multiples_add(&builder->built, step.value);
}

/* Builds a value in one step if it can, and otherwise by way of its NAF. */
static void build(Builder *builder, int value) {
    if (builder->built.has[value]) return;
    Derivation step = derive(builder->moves, &builder->built, value);
    if (step.price == PRICE_INFINITE && value > 2) {
        bool subtracts = value % 4 == 3 && value > 3 && !builder->moves->forbids_negation;
        int neighbour = subtracts ? value + 1 : value - 1;
        build(builder, value % 2 ? neighbour : value / 2);
        step = derive(builder->moves, &builder->built, value);
    }
    take(builder, step);
}

typedef enum { DIGITS_ALONE, DOUBLE_FIRST, LADDER, CO_Z_LADDER, CONSTRUCTIONS } Construction;

static void construct(Builder *builder, const Request *request, Construction construction) {
    const Price *price = request->model->price;
    DigitSet digits = request->digits;
    int top = 1;
    for (int i = 0; construction >= LADDER && i < digits.count; i++)
        if (digits.value[i] % 2) top = digits.value[i];
    if (construction == CO_Z_LADDER) {
        take(builder, (Derivation){OP_COZ_DBL, 2, 1, 0, price[OP_COZ_DBL]});
        for (int odd = 3; odd <= top; odd += 2)
            take(builder, (Derivation){OP_COZ_ADD, odd, 2, odd - 2, price[OP_COZ_ADD]});
    }
    if (construction != DIGITS_ALONE) build(builder, 2);
    for (int odd = 3; odd <= top; odd += 2) build(builder, odd);
    for (int i = 1; i < digits.count; i++) build(builder, digits.value[i]);
}

static TablePlan plan(Context *context, const Request *request) {
    TablePlan best = {.price = PRICE_INFINITE};
    Builder builder = builder_make(context, request);
    Derivation *steps = ALLOCATE(context, Derivation, builder.built.limit);
    for (Construction construction = 0; construction < CONSTRUCTIONS; construction++) {
        if (construction == CO_Z_LADDER && !request->model->has[OP_COZ_ADD]) continue;
        multiples_keep(&builder.built, 1);
        builder.price = 0;
        construct(&builder, request, construction);
        if (builder.price >= best.price) continue;
        best = (TablePlan){steps, builder.built.count - 1, builder.price};
        memcpy(steps, builder.steps, (size_t)best.length * sizeof *steps);
    }
    if (request->digits.count <= MAX_SEARCHED_DIGITS)
        plan_improve(context, &best, &request->moves, request->digits, request->nodes);
    return best;
}

static const void *plan_to_keep(Context *context, const void *request) {
    TablePlan *kept = ALLOCATE(context, TablePlan, 1);
    *kept = plan(context, request);
    return kept;
}

TablePlan plan_table(Context *context, const Model *model, DigitSet digits, bool use_heuristic) {
    Request request = {model, digits, .nodes = HASTY_NODES};
    table_moves(&request.moves, model);
    if (use_heuristic) return plan(context, &request);

    request.nodes = digits.count <= SMALL_SET ? SMALL_SET_NODES : LARGE_SET_NODES;
    struct Key {
        char kind[8];
        Moves moves;
        Price co_z[2];
        int digits[];
    };
    size_t digit_bytes = (size_t)digits.count * sizeof(int);
    struct Key *key = arena_allocate_zeroed(context, 1, sizeof *key + digit_bytes);
    strcpy(key->kind, "plan");
    memcpy(&key->moves, &request.moves, sizeof key->moves);
    key->co_z[0] = model->price[OP_COZ_DBL];
    key->co_z[1] = model->price[OP_COZ_ADD];
    memcpy(key->digits, digits.value, digit_bytes);
    return *(const TablePlan *)cache_get_or_create(context, key, sizeof *key + digit_bytes,
                                                   plan_to_keep, &request);
}
