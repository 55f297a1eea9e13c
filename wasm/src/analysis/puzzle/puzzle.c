#include "analysis/puzzle/puzzle.h"

#include <string.h>

#include "support/arena.h"
#include "support/text.h"

static const char *const heuristics[] = {"binary", "naf", "binary-ternary", "greedy", "tree"};

Puzzle puzzle_create(Context *context, const Scalars *scalars, PuzzlePrices prices) {
    int bits = integer_bits(scalars->value);
    if (scalars->count > 1 || scalars->value->negative || bits < 2 || bits > MAX_PUZZLE_BITS)
        throw_invalid_argument(context, "scalars[0]", "a puzzle is one number from 2 to 2^%d - 1",
                               MAX_PUZZLE_BITS);
    Model *model = model_create(context);
    model_set_price(model, OP_DBL, &(FieldCount){{[FIELD_M] = prices.doubling}});
    model_set_price(model, OP_TPL, &(FieldCount){{[FIELD_M] = prices.tripling}});
    model_set_price(model, OP_ADD, &(FieldCount){{[FIELD_M] = prices.addition}});
    model_update_prices(context, model);
    CostConfig *config = ALLOCATE_ZEROED(context, CostConfig, 1);
    config->model = model;
    return (Puzzle){scalars, config,
                    recoder_create(context, config, &(MethodConfig){method_find("optimal")}, 1),
                    .value = integer_to_small(scalars->value)};
}

int puzzle_list_choices(const Puzzle *puzzle, Move choices[MAX_CHOICES]) {
    const Price *price = puzzle->config->model->price;
    int64_t value = puzzle->value;
    int count = 0;
    for (int base = 2; value > 1 && base <= 3; base++)
        for (int digit = 1; digit >= -1; digit--)
            if ((value - digit) % base == 0)
                choices[count++] = (Move){base, digit, value, (value - digit) / base,
                                          price[get_multiplication((Base){base}, FORM_PLAIN)] +
                                              (digit ? price[OP_ADD] : 0)};
    return count;
}

const char *move_format_code(Context *context, const Move *move) {
    return format_string(context, "%d%s", move->base,
                         move->digit > 0 ? "p"
                         : move->digit   ? "m"
                                         : "");
}

void puzzle_play(Context *context, Puzzle *puzzle, SourceText moves) {
    for (const char *next = moves.bytes; *next;) {
        size_t length = 1 + strspn(next + 1, "pm");
        Move choices[MAX_CHOICES];
        int choice = puzzle_list_choices(puzzle, choices);
        while (choice--) {
            const char *code = move_format_code(context, &choices[choice]);
            if (strlen(code) == length && !strncmp(code, next, length)) break;
        }
        if (choice < 0)
            throw_invalid_at(context, moves.location, "move %d cannot be made from %d",
                             puzzle->length + 1, (int)puzzle->value);
        puzzle->path[puzzle->length++] = choices[choice];
        puzzle->value = choices[choice].to;
        puzzle->spent += choices[choice].price;
        next += length;
    }
}

Price puzzle_compute_optimum(Context *context, const Puzzle *puzzle, int64_t value) {
    Integer k;
    integer_set(&k, value);
    Chain chain = recode(context, puzzle->optimal, &k, nullptr);
    return chain_compute_cost(context, puzzle->optimal->cost_table, &chain);
}

Price puzzle_compute_loss(Context *context, const Puzzle *puzzle, const Move *move) {
    return move->price + puzzle_compute_optimum(context, puzzle, move->to) -
           puzzle_compute_optimum(context, puzzle, move->from);
}

static Chain build_chain(Context *context, const Puzzle *puzzle) {
    Chain chain = {0};
    Term term = {0};
    for (const Move *move = puzzle->path; move < puzzle->path + puzzle->length; move++) {
        term.digit[0] = (int16_t)move->digit;
        if (move->digit) chain_append(context, &chain, term);
        term.exponent[move->base - 2]++;
    }
    term.digit[0] = 1;
    chain_append(context, &chain, term);
    chain_reverse(&chain);
    return chain;
}

PuzzleScore puzzle_compute_score(Context *context, const Puzzle *puzzle) {
    assert(puzzle->value == 1);
    Comparison *ranking = comparison_create(context, puzzle->config, puzzle->scalars);
    for (int i = 0; i < COUNT_OF(heuristics); i++)
        comparison_run(context, ranking, &(MethodConfig){method_find(heuristics[i])});
    PuzzleScore score = {ranking->result_count, .ranking = ranking};
    for (int i = 0; i < ranking->result_count; i++) {
        score.beaten_count += ranking->results[i].priced.total > puzzle->spent;
        score.tied_count += ranking->results[i].priced.total == puzzle->spent;
    }
    Result own = {puzzle->scalars, nullptr, "Your chain", puzzle->config,
                  .chain = build_chain(context, puzzle)};
    result_price(context, &own, puzzle->optimal->cost_table);
    comparison_insert(ranking, own);
    comparison_insert(ranking, result_create(context, puzzle->optimal, puzzle->scalars, nullptr));
    return score;
}
