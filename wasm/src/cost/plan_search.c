/* A plan builds the digits and some helpers: multiples that are not stored. Branch and bound tries
 * sets of 0, 1, 2, ... helpers, and for each promising set finds the cheapest order. */
#include "cost/plan_search.h"

#include <stdlib.h>
#include <string.h>

#include "support/arena.h"

enum { MAX_HELPERS = 12, MAX_MEMBERS = MAX_SEARCHED_DIGITS + MAX_HELPERS };

typedef struct {
    Context *context;
    const Moves *moves;
    Multiples members, built;
    Derivation order[MAX_MEMBERS], *best_order;
    Price least[MAX_MEMBERS]; /* each member's price if all the others were built before it */
    TablePlan *best;
    bool *banned;      /* helpers whose sets have been tried */
    Price *gain;       /* by value; zero between uses */
    Price wide, floor; /* the least price of a step with two projective operands, and of any step */
    int nodes_left;
} Search;

/* Builds the remaining members in the cheapest order. `bound` counts them at their least. */
static void order_members(Search *search, Price bound) {
    Multiples *built = &search->built;
    const Multiples *members = &search->members;
    int entry = built->count;
    search->nodes_left--;
    /* Whatever can be had at its least price is built at once: waiting cannot help. */
    for (int before = 0; before != built->count;) {
        before = built->count;
        for (int i = 1; i < members->count; i++) {
            if (built->has[members->list[i]]) continue;
            Derivation step = derive(search->moves, built, members->list[i]);
            if (step.price != search->least[i]) continue;
            search->order[built->count - 1] = step;
            multiples_add(built, step.value);
        }
    }
    if (built->count == members->count) {
        search->best->length = built->count - 1;
        search->best->price = bound;
        search->best->steps = memcpy(search->best_order, search->order, sizeof search->order);
    }
    for (int i = 1; i < members->count && search->nodes_left > 0; i++) {
        if (built->has[members->list[i]]) continue;
        Derivation step = derive(search->moves, built, members->list[i]);
        Price raised = bound + step.price - search->least[i];
        if (step.price == PRICE_INFINITE || raised >= search->best->price) continue;
        search->order[built->count - 1] = step;
        multiples_add(built, step.value);
        order_members(search, raised);
        multiples_keep(built, built->count - 1);
    }
    multiples_keep(built, entry);
}

/* No derivation of `value` costs less. */
static Price floor_of(const Search *search, int value) {
    Price least = PRICE_INFINITE;
    for (int i = 0; i < search->moves->count; i++) {
        const Move *move = &search->moves->of[i];
        if (move->adds || value == move->factor) least = MIN(least, move->affine_price);
        if (move->adds || value % move->factor == 0) least = MIN(least, move->general_price);
    }
    return least;
}

typedef struct {
    int value;
    Price net; /* what adding this helper changes, at best */
} Candidate;

typedef struct {
    Candidate *of;
    int count;
} Candidates;

static bool is_open(const Search *search, int value) {
    return value > 1 && value <= search->members.limit && !search->members.has[value] &&
           !search->banned[value];
}

/* Lists a helper once; gain[] holds one more than its gain, so that zero means unlisted. */
static void credit(Search *search, Candidates *list, int value, Price gain) {
    if (!is_open(search, value)) return;
    if (!search->gain[value]) {
        list->of[list->count++].value = value;
        search->gain[value] = 1;
    }
    search->gain[value] += gain;
}

/* Credits the helpers from which a member comes cheaper than `price`. Below the `wide` price a
 * step has one operand besides P, so each such saving is due to one helper. */
static void credit_savings(Search *search, Candidates *list, int member, Price price) {
    for (int i = 0; i < search->moves->count; i++) {
        const Move *move = &search->moves->of[i];
        Price saving = price - (move->adds ? move->affine_price : move->general_price);
        for (int rest = -move->adds; saving > 0 && rest <= move->adds; rest += 2)
            if ((member + rest) % move->factor == 0)
                credit(search, list, (member + rest) / move->factor, saving);
    }
}

/* Lists the helpers that one step gives from the members that P leads to. Every plan's next
 * helper is among them. */
static void list_reachable(Search *search, Candidates *list) {
    Multiples *built = &search->built;
    for (int before = 0; before != built->count;) {
        before = built->count;
        for (int i = 1; i < search->members.count; i++) {
            int value = search->members.list[i];
            if (!built->has[value] && derive(search->moves, built, value).price < PRICE_INFINITE)
                multiples_add(built, value);
        }
    }
    for (int m = 0; m < search->moves->count; m++) {
        const Move *move = &search->moves->of[m];
        for (int i = 0; i < built->count; i++) {
            int scaled = move->factor * built->list[i];
            if (!move->adds) credit(search, list, scaled, 0);
            for (int j = 0; move->adds && j < built->count; j++) {
                credit(search, list, scaled + built->list[j], 0);
                credit(search, list, abs(scaled - built->list[j]), 0);
            }
        }
    }
    multiples_keep(built, 1);
}

/* Tries every way to add `helpers` more. Returns whether a larger number might still pay. */
static bool add_helpers(Search *search, int helpers) {
    Multiples *members = &search->members;
    Price exact = 0, bound = 0;
    search->nodes_left--;
    for (int i = 1; i < members->count; i++) {
        search->least[i] = derive(search->moves, members, members->list[i]).price;
        exact = MIN(exact + search->least[i], PRICE_INFINITE);
        bound = MIN(bound + MIN(search->least[i], search->wide), PRICE_INFINITE);
    }
    if (!helpers) {
        if (exact < search->best->price) order_members(search, exact);
        return true;
    }
    if (search->wide == PRICE_INFINITE) bound = 0; /* savings then have no ceiling to count from */

    ArenaCheckpoint checkpoint = arena_save(search->context);
    Candidates list = {ALLOCATE(search->context, Candidate, members->limit), 0};
    list_reachable(search, &list);
    int reachable = list.count;
    for (int i = 1; bound && i < members->count; i++)
        credit_savings(search, &list, members->list[i], MIN(search->least[i], search->wide));
    Price smallest[MAX_HELPERS]; /* the least nets, in increasing order */
    for (int i = 0; i < helpers; i++) smallest[i] = search->floor;
    for (Candidate *candidate = list.of; candidate < list.of + list.count; candidate++) {
        Price net = floor_of(search, candidate->value) - (search->gain[candidate->value] - 1);
        search->gain[candidate->value] = 0;
        candidate->net = net;
        for (int i = 0; i < helpers; i++) {
            Price larger = MAX(smallest[i], net);
            smallest[i] = MIN(smallest[i], net);
            net = larger;
        }
    }
    for (int i = 0; i < helpers - 1; i++) bound += smallest[i];
    Price last = smallest[helpers - 1];
    bool promising = last < 0 || bound + last < search->best->price;

    for (int i = 0; i < reachable && search->nodes_left > 0; i++) {
        if (bound + MAX(list.of[i].net, last) < search->best->price) {
            multiples_add(members, list.of[i].value);
            add_helpers(search, helpers - 1);
            multiples_keep(members, members->count - 1);
        }
        search->banned[list.of[i].value] = true;
    }
    for (int i = 0; i < reachable; i++) search->banned[list.of[i].value] = false;
    arena_restore(search->context, checkpoint);
    return promising;
}

void plan_improve(Context *context, TablePlan *plan, const Moves *moves, DigitSet digits,
                  int nodes) {
    int limit = 2 * digits_get_max(digits);
    Search search = {.context = context, .moves = moves, .best = plan, .nodes_left = nodes};
    search.best_order = ALLOCATE(context, Derivation, MAX_MEMBERS);
    ArenaCheckpoint checkpoint = arena_save(context);
    search.members = multiples_create(context, limit, MAX_MEMBERS);
    search.built = multiples_create(context, limit, MAX_MEMBERS);
    search.banned = ALLOCATE_ZEROED(context, bool, limit + 1);
    search.gain = ALLOCATE_ZEROED(context, Price, limit + 1);
    search.wide = search.floor = PRICE_INFINITE;
    for (const Move *move = moves->of; move < moves->of + moves->count; move++) {
        if (move->adds) search.wide = MIN(search.wide, move->general_price);
        search.floor = MIN(search.floor, move->general_price);
        if (move->adds) search.floor = MIN(search.floor, move->affine_price);
    }
    for (int i = 1; i < digits.count; i++) multiples_add(&search.members, digits.value[i]);
    bool promising = true;
    for (int helpers = 0; promising && helpers <= MAX_HELPERS && search.nodes_left > 0; helpers++)
        promising = add_helpers(&search, helpers);
    plan->nodes = nodes - search.nodes_left;
    plan->cheapest = !promising && search.nodes_left > 0;
    arena_restore(context, checkpoint);
}
