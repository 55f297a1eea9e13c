"""The puzzle's moves, hints and scores, against a search of every way down."""

import functools
import random

import pytest

PRICES = [
    {"dbl": 7, "tpl": 13, "add": 10},
    {"dbl": 9, "tpl": 2, "add": 1},
    {"dbl": 1, "tpl": 9, "add": 30},
]


def moves_from(value, prices):
    """Each move as (base, digit, next value, price)."""
    return {
        (base, digit, (value - digit) // base, prices[name] + abs(digit) * prices["add"])
        for base, name in [(2, "dbl"), (3, "tpl")]
        for digit in (-1, 0, 1)
        if value > 1 and (value - digit) % base == 0
    }


@pytest.mark.parametrize("prices", PRICES)
def test_random_games(core, prices):
    @functools.cache
    def cheapest(value):
        ways = [price + cheapest(to) for _, _, to, price in moves_from(value, prices)]
        return min(ways, default=0)

    rng = random.Random(prices["dbl"])
    for k in [2, 3, 5, 2**23 + 1, 2**24 - 1, *(rng.randrange(2, 5000) for _ in range(20))]:
        moves, value, spent = "", k, 0
        while True:
            position = core("puzzle", scalars=[str(k)], prices=prices, moves=moves)
            choices = position["choices"]
            assert (position["value"], position["spent"]) == (value, spent)
            assert position["optimum"] == cheapest(k)
            assert position["reachable"] == spent + cheapest(value)
            offered = {(one["base"], one["digit"], one["to"], one["price"]) for one in choices}
            assert offered == moves_from(value, prices)
            assert ("score" in position) == (value == 1)
            if value == 1:
                break
            for one in choices:
                assert one["loss"] == one["price"] + cheapest(one["to"]) - cheapest(value)
            move = rng.choice(choices)
            moves, value, spent = moves + move["code"], move["to"], spent + move["price"]

        score = position["score"]
        costs = {result["method"]: result["cost"]["total"] for result in score["results"]}
        own = next(result for result in score["results"] if result["method"] == "own")
        terms = [(term["digits"][0], *term["exponents"]) for term in own["terms"]]
        assert sum(digit * 2**a * 3**b for digit, a, b in terms) == k
        assert (costs.pop("own"), costs.pop("optimal")) == (spent, cheapest(k))
        assert score["heuristics"] == len(costs) == 5
        assert score["beaten"] == sum(cost > spent for cost in costs.values())
        assert score["tied"] == sum(cost == spent for cost in costs.values())


def test_the_longest_game(core):
    assert core("puzzle", scalars=["2^23+1"], moves="2m" * 23 + "2")["value"] == 1


@pytest.mark.parametrize("moves", ["2", "3m3m3m3m", "2pp", "x", "2p 2", "é"])
def test_an_illegal_move_is_refused(core, moves):
    assert core.refusal("puzzle", scalars=["29"], moves=moves)["field"] == "moves"


@pytest.mark.parametrize("scalars", [["1"], ["0"], ["-9"], ["2^24"], ["5", "7"]])
def test_a_number_out_of_range_is_refused(core, scalars):
    assert "from 2 to" in core.refusal("puzzle", scalars=scalars)["message"]
