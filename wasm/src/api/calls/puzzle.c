/* A position in "Match the optimum": the moves so far, the moves on offer, and the final score. */
#include "analysis/puzzle/puzzle.h"

#include "api/calls/call.h"
#include "api/decode/result.h"
#include "api/encode/model.h"
#include "api/encode/result.h"

static int move_price_decode(Context *context, const Json *value, int default_price) {
    return value ? (int)json_integer(context, value, 1, 1000) : default_price;
}

static PuzzlePrices prices_decode(Context *context, const Json *object) {
    if (object) json_validate_keys(context, object, "dbl tpl add");
    PuzzlePrices prices = DEFAULT_PUZZLE_PRICES;
    prices.doubling = move_price_decode(context, json_get(object, "dbl"), prices.doubling);
    prices.tripling = move_price_decode(context, json_get(object, "tpl"), prices.tripling);
    prices.addition = move_price_decode(context, json_get(object, "add"), prices.addition);
    return prices;
}

static void moves_encode(JsonWriter *out, const char *key, const Puzzle *puzzle, const Move *moves,
                         int move_count) {
    const Model *model = puzzle->config->model;
    json_begin_array(out, key);
    for (const Move *move = moves; move < moves + move_count; move++) {
        json_begin_object(out, nullptr);
        json_write_string(out, "code", move_format_code(out->context, move));
        json_write_integer(out, "from", move->from);
        json_write_integer(out, "base", move->base);
        json_write_integer(out, "digit", move->digit);
        json_write_integer(out, "to", move->to);
        price_encode(out, "price", model, move->price);
        price_encode(out, "loss", model, puzzle_compute_loss(out->context, puzzle, move));
        json_end_object(out);
    }
    json_end_array(out);
}

static void score_encode(JsonWriter *out, const char *key, PuzzleScore score) {
    json_begin_object(out, key);
    json_write_integer(out, "heuristics", score.heuristic_count);
    json_write_integer(out, "beaten", score.beaten_count);
    json_write_integer(out, "tied", score.tied_count);
    json_begin_array(out, "results");
    for (int i = 0; i < score.ranking->result_count; i++) {
        json_begin_object(out, nullptr);
        result_encode(out, &score.ranking->results[i], false);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void call_puzzle(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "scalars radix limbs prices moves");
    const Scalars *scalars = scalars_decode(context, request);
    Puzzle puzzle =
        puzzle_create(context, scalars, prices_decode(context, json_get(request, "prices")));
    Price optimum = puzzle_compute_optimum(context, &puzzle, puzzle.value);
    const Json *moves = json_get(request, "moves");
    if (moves) {
        json_string(context, moves);
        puzzle_play(context, &puzzle, json_get_source(moves));
    }

    const Model *model = puzzle.config->model;
    scalars_encode(response, scalars);
    json_begin_object(response, "prices");
    price_encode(response, "dbl", model, model->price[OP_DBL]);
    price_encode(response, "tpl", model, model->price[OP_TPL]);
    price_encode(response, "add", model, model->price[OP_ADD]);
    json_end_object(response);
    json_write_integer(response, "value", puzzle.value);
    price_encode(response, "spent", model, puzzle.spent);
    price_encode(response, "optimum", model, optimum);
    price_encode(response, "reachable", model,
                 puzzle.spent + puzzle_compute_optimum(context, &puzzle, puzzle.value));
    Move choices[MAX_CHOICES];
    moves_encode(response, "path", &puzzle, puzzle.path, puzzle.length);
    moves_encode(response, "choices", &puzzle, choices, puzzle_list_choices(&puzzle, choices));
    if (puzzle.value == 1) score_encode(response, "score", puzzle_compute_score(context, &puzzle));
}
