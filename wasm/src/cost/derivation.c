#include "cost/derivation.h"

#include <stdlib.h>
#include <string.h>

#include "support/arena.h"

/* In a large set only this many of the first and last members are tried as left operands, which
 * keeps planning linear. */
enum { ENDS = 24 };

Operation table_get_addition(const Model *model, bool affine) {
    bool own = model->has[OP_TABLE_ADD];
    Operation general = own ? OP_TABLE_ADD : OP_ADD;
    return affine ? model_choose_operation(model, own ? OP_TABLE_MADD : OP_MADD, general) : general;
}

static void add_move(Moves *moves, const Model *model, Operation general, Operation affine) {
    if (!model->has[general] && !model->has[affine]) return;
    Move *move = &moves->of[moves->count++];
    move->factor = operation_get_effect(general).factor.integer;
    move->adds = operation_get_effect(general).adds;
    move->general = general;
    move->affine = move->adds || model->price[affine] <= model->price[general] ? affine : general;
    move->general_price = model->price[general];
    move->affine_price = model->price[move->affine];
}

void table_moves(Moves *moves, const Model *model) {
    memset(moves, 0, sizeof *moves);
    moves->forbids_negation = model->forbids_negation;
    add_move(moves, model, table_get_addition(model, false), table_get_addition(model, true));
    if (model->has[OP_TABLE_ADD]) {
        add_move(moves, model, OP_TABLE_DBL, OP_TABLE_DBL_Z1);
        add_move(moves, model, OP_TABLE_TPL, OP_TABLE_TPL_Z1);
        return;
    }
    for (Operation plain = OP_DBL; plain <= OP_UPL; plain += FORM_COUNT) {
        add_move(moves, model, plain, plain + FORM_Z1);
        add_move(moves, model, plain + FORM_ADD, model_get_fused(model, plain, true));
    }
}

Multiples multiples_create(Context *context, int limit, int capacity) {
    Multiples set = {ALLOCATE(context, int, capacity), 0, limit,
                     ALLOCATE_ZEROED(context, bool, limit + 1)};
    multiples_add(&set, 1);
    return set;
}

static void consider(Derivation *best, const Move *move, int left, int right) {
    bool affine = abs(move->adds ? right : left) == 1;
    Price price = affine ? move->affine_price : move->general_price;
    if (price < best->price)
        *best =
            (Derivation){affine ? move->affine : move->general, best->value, left, right, price};
}

Derivation derive(const Moves *moves, const Multiples *from, int value) {
    Derivation best = {.value = value, .price = PRICE_INFINITE};
    for (const Move *move = moves->of; move < moves->of + moves->count; move++) {
        if (MIN(move->general_price, move->affine_price) >= best.price) continue;
        if (!move->adds) {
            if (value % move->factor == 0 && from->has[value / move->factor])
                consider(&best, move, value / move->factor, 0);
            continue;
        }
        for (int i = 0; i < from->count; i++) {
            if (i == ENDS) i = MAX(i, from->count - ENDS);
            int member = from->list[i];
            /* A plain addition takes P on its right, where it is cheaper, and never a point twice.
             */
            if (member == value || (move->factor == 1 && member == 1)) continue;
            for (int left = member, turn = 0; turn < 2; turn++, left = -member) {
                int right = value - move->factor * left, size = abs(right);
                if (moves->forbids_negation && (left < 0 || right < 0)) continue;
                if (size <= from->limit && from->has[size] && size != value &&
                    (move->factor > 1 || size != member))
                    consider(&best, move, left, right);
            }
        }
    }
    return best;
}
