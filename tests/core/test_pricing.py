"""The pricer against the rules of docs/pricing.md, the table planner, and users' own chains."""

import heapq
import itertools
import math
import random

import pytest

JACOBIAN = {"dbl": "3M+5S", "tpl": "7M+7S", "madd": "7M+4S", "add": "11M+5S"}
NANOSECONDS = {"unit": "ns", "operations": {"dbl": 250, "add": 330.5}}


def priced(core, k, method, operations, options=None, **request):
    model = {"operations": operations}
    return core("recode", scalars=[str(k)], method=method, options=options, model=model, **request)


def test_the_contracts_example(core):
    result = priced(core, 13, "optimal", {"dbl": "1M", "tpl": "2M", "madd": "2M"}, table="free")
    assert result["options"] == {"bases": [2, 3], "digits": [1]}
    assert result["terms"] == [
        {"digits": [1], "exponents": [2, 1]},
        {"digits": [1], "exponents": [0, 0]},
    ]
    assert result["operations"] == {"dbl": 2, "tpl": 1, "madd": 1}
    assert result["field"] == {"M": 6, "S": 0, "I": 0}
    assert result["cost"] == {"total": 6, "table": 0}


def test_longa_and_gebotys_example_with_and_without_fusion(core):
    assert priced(core, 618, "mbnaf", JACOBIAN)["cost"]["total"] == 87.6
    assert priced(core, 618, "mbnaf", JACOBIAN | {"dbl_madd": "11M+7S"})["cost"]["total"] == 86.4
    assert priced(core, 618, "mbnaf", JACOBIAN | {"dbl_madd": "20M"})["cost"]["total"] == 87.6


def test_the_opening_is_not_also_fused(core):
    prices = {"dbl": 7, "dbl_z1": 5, "madd": 10, "dbl_madd": 16}
    assert priced(core, 3, "binary", prices)["operations"] == {"dbl_z1": 1, "madd": 1}
    assert priced(core, 5, "binary", prices)["operations"] == {"dbl_z1": 1, "dbl_madd": 1}
    assert priced(core, 5, "binary", prices, opening="plain")["cost"]["total"] == 23


def test_table_modes(core):
    prices = {"dbl": 7, "madd": 10, "add": 15, "normalize": 4, "prepare": 1}
    k, doublings, build = 2**8 + 5 * 2**4 + 1, 8 * 7, 7 + 10 + 7 + 10  # 2P, 3P, 4P, 5P

    def cost(table):
        return priced(core, k, "wnaf", prices, {"max_digit": 5}, table=table)["cost"]

    assert cost("free") == {"total": doublings + 20, "table": 0}
    assert cost({"price": "15.6M"}) == {"total": doublings + 35.6, "table": 15.6}
    assert cost("projective")["table"] == min(build, 7 + 10 + 15) + 3
    assert cost("projective")["total"] - cost("projective")["table"] == doublings + 25
    assert cost("affine")["table"] == cost("projective")["table"] + 100 + 3 + 2 * 4
    assert cost("auto") == cost("projective")


def test_weights_change_the_total_and_not_the_counts(core):
    result = priced(core, 4, "binary", JACOBIAN, weights={"S": 0.67})
    assert result["field"] == {"M": 6, "S": 10, "I": 0}
    assert result["cost"]["total"] == 12.7


def test_a_missing_price_is_refused_by_name_or_skipped(core):
    assert "`tpl`" in core.refusal("recode", scalars=[100], model=NANOSECONDS)["message"]
    comparison = core("compare", scalars=[2**64 - 12345], model=NANOSECONDS)
    assert {result["unit"] for result in comparison["results"]} == {"ns"}
    assert "wnaf" in {result["method"] for result in comparison["results"]}
    assert any("`tpl`" in skipped["reason"] for skipped in comparison["skipped"])
    assert core("recode", scalars=[2**64 - 12345], method="best", model=NANOSECONDS)["bases"] == [2]


def test_a_comparison_is_ranked_with_each_gap_to_its_own_class(core):
    results = core("compare", scalars=[hex(random.Random(1).getrandbits(96))])["results"]
    totals = [result["cost"]["total"] for result in results]
    assert totals == sorted(totals)
    assert all(result["gap"] == 0 for result in results if result["optimal"])
    assert next(result["gap"] for result in results if result["method"] == "binary") > 0


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"evaluation": "right-to-left"},
        {"opening": "sums"},
        {"opening": "sums", "table": "free"},
        {"table": "affine"},
    ],
    ids=str,
)
def test_the_steps_reach_the_scalar_and_sum_to_the_price(core, rules):
    rng = random.Random(2)
    choices = [
        ("naf", {}),
        ("wnaf", {"max_digit": 11}),
        ("mbnaf", {"width": 4}),
        ("greedy", {"window": [2, 1]}),
    ]
    for (method, options), model in itertools.product(choices, ["jacobian-3", "extended-edwards"]):
        for k in (2, 9, -37, rng.getrandbits(80)):
            result = core(
                "recode",
                scalars=[k],
                method=method,
                options=options,
                model=model,
                steps=True,
                **rules,
            )
            steps = result["steps"]
            assert any(abs(int(step["values"][0])) == abs(k) for step in steps if "values" in step)
            assert steps[-1]["cost"] == result["cost"]["total"]


def cheapest_table(digits, prices):
    """Dijkstra's algorithm over the sets of multiples built so far."""
    queue, seen = [(0, frozenset({1}))], set()
    while True:
        cost, built = heapq.heappop(queue)
        if built >= set(digits):
            return cost
        if built in seen:
            continue
        seen.add(built)
        offers = {}
        for a in built:
            steps = [(2 * a, "dbl_z1" if a == 1 else "dbl"), (3 * a, "tpl")]
            for b, sign in itertools.product(built, (1, -1)):
                kind = "madd" if b == 1 else "add"
                steps += [(abs(2 * a + sign * b), "dbl_" + kind)]
                steps += [(abs(a + sign * b), kind)] if 1 != a != b else []
            for value, name in steps:
                offers[value] = min(offers.get(value, math.inf), prices[name])
        for value, price in offers.items():
            if 0 < value <= 2 * max(digits) and value not in built:
                heapq.heappush(queue, (cost + price, built | {value}))


@pytest.mark.parametrize(
    "digits", [[1, 3], [1, 23], [1, 5, 7], [1, 3, 5, 7], [1, 4, 11], [1, 6, 7, 13]], ids=str
)
def test_the_planner_is_exact(core, digits):
    rng = random.Random(sum(digits))
    for _ in range(4):
        prices = {name: rng.randint(6, 16) for name in ("dbl", "tpl", "madd", "add")}
        prices |= {
            "dbl_z1": prices["dbl"] - 1,
            "dbl_madd": rng.randint(12, 25),
            "dbl_add": rng.randint(12, 25),
        }
        result = priced(core, 1000, "greedy", prices, {"digits": digits}, table="projective")
        assert result["table"]["cheapest"]
        assert result["cost"]["table"] == cheapest_table(digits, prices), prices


@pytest.mark.parametrize("width", [5, 6, 9, 16])
def test_a_large_table_is_no_dearer_than_successive_additions(core, width):
    result = priced(core, 1000, "wnaf", {"dbl": 7, "madd": 10, "add": 15}, {"width": width})
    assert result["cost"]["table"] <= 7 + 10 + 15 * (2 ** (width - 2) - 2)
    assert {int(step["values"][0]) for step in result["table"]["plan"]} >= set(result["digits"][1:])


@pytest.mark.parametrize(
    "chain",
    [
        [
            {"digits": [1], "exponents": [7, 8]},
            {"digits": [5], "exponents": [5, 2]},
            {"digits": [-1], "exponents": [4, 0]},
        ],
        "2^7*3^8 + 5*2^5*3^2 - 2^4",
        "-2**4 + 5 \u00b7 2^5 3^2 + 2^{7} 3^{8}",
        "2^4*(2*3^2*(2^2*3^6 + 5) - 1)",
        "16(18(4*3^6 P + 5P) - P)",
    ],
)
def test_a_chain_costs_the_same_however_it_is_written(core, chain):
    request = {"scalars": [841232], "model": {"operations": JACOBIAN}}
    own = core("price", chain=chain, **request)
    greedy = core(
        "recode", method="greedy", options={"digits": [1, 5], "max_exponents": [8, 8]}, **request
    )
    assert (own["terms"], own["cost"]) == (greedy["terms"], greedy["cost"])
    assert own["saving"]["saving"] == pytest.approx(own["cost"]["total"] - own["saving"]["cost"])


def test_horner_text_as_deep_as_the_longest_scalar(core):
    chain = "2*(" * 4095 + "1" + ")+1" * 4095
    own = core(
        "compare", scalars=["2^4096-1"], methods=[], chains=[{"chain": chain}], model=NANOSECONDS
    )
    assert own["results"][0]["operations"] == {"dbl": 4095, "add": 4095}


@pytest.mark.parametrize(
    ("k", "program", "operations"),
    [
        (51, "a = 2*P\r\n\r\nb = a + P  # three\nc = b << 4; d = c + b", {"dbl": 5, "add": 2}),
        (-14, "a = P + P\nb = 2^3 a\nreturn a - b", {"dbl": 4, "add": 1}),
        (1, "a = 1*P", {}),
    ],
)
def test_a_program_may_reuse_values(core, k, program, operations):
    own = core("price", scalars=[k], chain=program, model=NANOSECONDS)
    assert own["operations"] == operations
    assert own["cost"]["total"] == sum(
        NANOSECONDS["operations"][op] * n for op, n in operations.items()
    )


def test_a_pairs_own_chain(core):
    own = core("price", scalars=[9, -7], chain="2^3*(P - Q) + P + Q", model=NANOSECONDS)
    assert own["operations"] == {"dbl": 3, "add": 3}


@pytest.mark.parametrize(
    ("chain", "cause"),
    [
        ("2^4 - 1", "gives 15, which is off from the scalar by 2"),
        ("a = 2*P\nb = a + c", "line 2"),
        ("3^2 + 2^2", "form no chain"),
        ("13*(1)", "cannot multiply"),
        ("2*(2*3+1", "closing bracket"),
        ("2^9000", "exponent"),
        ([{"digits": [1, 1], "exponents": [0]}], "one digit"),
    ],
)
def test_a_wrong_chain_is_refused_with_the_cause(core, chain, cause):
    refusal = core.refusal("price", scalars=[13], chain=chain)
    assert refusal["field"].startswith("chain")
    assert cause in refusal["message"]
