"""`optimal` against a shortest-path search that knows nothing of grids or offsets."""

import functools
import heapq
import itertools
import math
import random
import re

import pytest

NAMES = {2: "dbl", 3: "tpl", 5: "qpl", 7: "spl", 11: "upl"}
AL_MUSA_XU = {"dbl": 6.2, "tpl": 11.4, "qpl": 17.4, "madd": 9.8, "dbl_madd": 14.2}
AL_MUSA_XU_THOUSANDTHS = {name: round(1000 * p) for name, p in AL_MUSA_XU.items()} | {"add": 10800}


def random_prices(rng, scale=1):
    """Thousandths, in no sensible order: a tripling may be cheaper than a doubling."""
    grain = rng.choice([1, 200, 1000])
    prices = {"add": 0}
    for name in NAMES.values():
        prices[name] = 0
        prices |= {name + form: 0 for form in ("_z1", "_madd", "_add") if rng.random() < 0.6}
    if rng.random() < 0.8:
        prices["madd"] = 0
    return {name: rng.randrange(0, 25000, grain) * scale for name in prices}


def sensible_prices(rng, scale=1):
    """No step is cheaper for adding, as the specialized sweeps need."""
    prices = random_prices(rng, scale)
    return {
        name: price + (prices[name[:3]] if name.endswith(("_add", "_madd")) else 0)
        for name, price in prices.items()
    }


def with_fine_unit(prices):
    """Additions after a doubling and a tripling differ by a thousandth, so lanes must be wide."""
    addition = prices.get("madd", prices["add"])
    fused = {"dbl_madd": prices["dbl"] + max(addition - 1, 0), "tpl_madd": prices["tpl"] + addition}
    return prices | fused


def as_model(prices):
    return {"operations": {name: price / 1000 for name, price in prices.items()}}


def cheapest(scalars, bases, digits, prices, projective=False):
    """Dijkstra's algorithm from the scalars down to a leading digit."""
    signed = sorted({0, *digits, *(-d for d in digits)})
    choices = list(itertools.product(signed, repeat=len(scalars)))
    leading = {c for c in choices if min(c) >= 0 and any(c)}

    def is_affine(digit):
        return not projective or sum(map(abs, digit)) == 1

    @functools.cache
    def step(base, digit, opens):
        name = NAMES[base]
        multiply = min(prices[name], prices.get(name + "_z1", math.inf) if opens else math.inf)
        if not any(digit):
            return multiply
        mixed = is_affine(digit)
        add = prices.get("madd", prices["add"]) if mixed else prices["add"]
        return min(multiply + add, prices.get(name + ("_madd" if mixed else "_add"), math.inf))

    if tuple(scalars) in leading:
        return 0
    queue, settled, best = [(0, tuple(scalars))], set(), math.inf
    while queue and queue[0][0] < best:
        cost, value = heapq.heappop(queue)
        if value in settled:
            continue
        settled.add(value)
        for base, digit in itertools.product(bases, choices):
            rest = [v - d for v, d in zip(value, digit, strict=True)]
            if any(r < 0 or r % base for r in rest):
                continue
            before = tuple(r // base for r in rest)
            if before in leading:
                best = min(best, cost + step(base, digit, is_affine(before)))
            if before not in settled:
                heapq.heappush(queue, (cost + step(base, digit, False), before))
    return best


def total_of(result):
    return [
        sum(
            term["digits"][s] * math.prod(map(pow, result["bases"], term["exponents"], strict=True))
            for term in result["terms"]
        )
        for s in range(len(result["scalars"]))
    ]


def check(core, scalars, bases, digits, prices, projective=False):
    request = {
        "scalars": [str(k) for k in scalars],
        "options": {"bases": bases, "digits": digits},
        "model": as_model(prices),
        "table": {"price": 0, "points": "projective" if projective else "affine"},
    }
    expected = cheapest(scalars, bases, digits, prices, projective)
    if expected == math.inf:
        assert "no chain" in core.refusal("recode", **request)["message"]
        return
    results = [core("recode", vector_bytes=width, **request) for width in (16, 32, 64)]
    assert results[0] == results[1] == results[2]
    assert total_of(results[0]) == scalars
    assert round(results[0]["cost"]["total"] * 1000) == expected, request


@pytest.mark.parametrize("seed", range(3))
def test_every_scalar_below_5000(core, seed):
    prices = (sensible_prices if seed else random_prices)(random.Random(seed))
    scalars = list(range(1, 5000))
    costs = core("batch", scalars=scalars, model=as_model(prices))["results"][0]["cost"]
    assert [round(c * 1000) for c in costs] == [cheapest([k], [2, 3], [1], prices) for k in scalars]


@pytest.mark.parametrize("scale", [1, 1000, 10**7], ids=["narrow", "wide", "widest lanes"])
def test_large_scalars(core, scale):
    rng = random.Random(scale)
    for bits in (17, 63, 64, 65, 100, 256):
        anyhow, sensible = random_prices(rng, scale), sensible_prices(rng, scale)
        anyhow["dbl"] += 1 if scale > 1 else 0
        for prices in (anyhow, with_fine_unit(sensible) if scale > 1 else sensible):
            check(core, [rng.getrandbits(bits)], [2, 3], [1], prices)


@pytest.mark.parametrize("tripling", [1, 3, 20000], ids=["cheap", "fair", "useless"])
def test_costs_around_the_edge_of_narrow_lanes(core, tripling):
    """The densest NAF, as additions grow past what 16 bits hold in a group and alone."""
    k = 2**64 // 3
    for addition in (200, 230, 240, 250, 260, 900, 960, 990, 1020, 1060, 1100):
        prices = {"dbl": 2, "tpl": tripling, "add": addition, "dbl_madd": addition + 1}
        expected = cheapest([k], [2, 3], [1], prices)
        for rows in (1, 32):
            batch = core("batch", scalars=[k] * rows, model=as_model(prices))["results"][0]
            assert [round(1000 * cost) for cost in batch["cost"]] == [expected] * rows


def test_scalars_next_to_smooth_numbers(core):
    rng = random.Random(1)
    for _ in range(40):
        k = rng.randint(1, 7) * 2 ** rng.randrange(30) * 3 ** rng.randrange(20) + rng.randint(0, 2)
        for prices in (random_prices(rng), sensible_prices(rng)):
            check(core, [max(k - 1, 1)], [2, 3], [1], prices)


@pytest.mark.parametrize("seed", range(8))
def test_any_bases_and_digits(core, seed):
    rng = random.Random(seed)
    for _ in range(25):
        bases = rng.sample(list(NAMES), rng.randint(1, 4))
        digits = sorted({1, *rng.sample(range(1, rng.choice([6, 24])), rng.randrange(4))})
        k = 1 + rng.getrandbits(rng.choice([3, 7, 12, 100 // len(bases)]))
        prices = rng.choice([random_prices, sensible_prices])(rng, rng.choice([1, 1, 10**5]))
        check(core, [k], bases, digits, prices, rng.random() < 0.5)


@pytest.mark.parametrize("width", [16, 32, 64])
def test_a_batch_finds_the_chains_that_single_searches_find(core, width):
    rng = random.Random(width)
    flat = {"dbl": 1000, "tpl": 1000, "add": 0, "prepare": 3000}  # full of ties
    for prices, bits in [
        (flat, 20),
        (AL_MUSA_XU_THOUSANDTHS, 256),
        *((sensible_prices(rng), bits) for bits in (40, 70, 100, 130)),
        (with_fine_unit(sensible_prices(rng, 11)), 130),
        (random_prices(rng), 70),
        (random_prices(rng, 101), 130),
    ]:
        scalars = [
            rng.choice([1, -1]) * (9 + rng.getrandbits(bits - rng.randrange(15))) for _ in range(60)
        ]
        scalars[7] = 3 * 2 ** (bits - 3)
        request = {"model": as_model(prices), "vector_bytes": width}
        method = {"method": "optimal", "options": {"bases": rng.sample([2, 3], 2)}}
        batch = core("batch", scalars=scalars, methods=[method], **request)["results"][0]
        singles = [core("recode", scalars=[k], **method, **request) for k in scalars]
        assert batch["cost"] == [result["cost"]["total"] for result in singles]
        assert batch["terms"] == [len(result["terms"]) for result in singles]


def test_three_bases_at_length(core):
    prices = AL_MUSA_XU_THOUSANDTHS
    check(core, [random.Random(5).getrandbits(72)], [2, 3, 5], [1], prices)


@pytest.mark.parametrize("seed", range(6))
def test_pairs(core, seed):
    rng = random.Random(seed)
    for _ in range(15):
        bases = rng.choice([[2, 3], [2, 3], [2], [3, 2, 5], [3, 5]])
        digits = rng.choice([[1], [1], [1, 5], [1, 2], [1, 3]])
        longest = 48 if digits == [1] and len(bases) < 3 else 13
        pair = [
            2 + rng.getrandbits(rng.choice([2, longest])),
            rng.getrandbits(rng.choice([1, 4, longest])),
        ]
        rng.shuffle(pair)
        prices = rng.choice([random_prices, sensible_prices])(rng)
        check(core, pair, bases, digits, prices, rng.random() < 0.5)


def test_a_single_term_saves_the_preparation(core):
    model = {"operations": {"dbl": 1, "tpl": 10, "madd": 1, "prepare": 50}}
    result = core("recode", scalars=[9], model=model)
    assert (len(result["terms"]), result["cost"]["total"]) == (1, 20)


def test_auto_takes_the_cheaper_table(core):
    rng = random.Random(2)
    for inversion in (1, 40, 1000):
        request = {
            "scalars": [str(rng.getrandbits(160))],
            "options": {"digits": [1, 5, 7]},
            "weights": {"I": inversion},
        }
        totals = [
            core("recode", table=mode, **request)["cost"]["total"]
            for mode in ("auto", "affine", "projective")
        ]
        assert totals[0] == min(totals[1:])


def test_the_mean_at_al_musa_and_xus_prices(core):
    rng = random.Random(254)
    scalars = [hex(rng.getrandbits(254)) for _ in range(1500)]
    costs = core("batch", scalars=scalars, model={"operations": AL_MUSA_XU})["results"][0]["cost"]
    assert sum(costs) / len(costs) == pytest.approx(2030, rel=0.002)


def test_the_longest_scalar(core):
    k = random.Random(3).getrandbits(4096)
    result = core("recode", scalars=[hex(k)], model={"operations": AL_MUSA_XU})
    assert total_of(result) == [k]
    assert result["cost"]["total"] / 4096 == pytest.approx(2030 / 253, rel=0.01)


def test_a_search_past_the_budget_says_what_would_fit(core):
    refusal = core.refusal("recode", scalars=["2^4095+1"], options={"bases": [2, 3, 5, 7]})
    assert refusal["status"] == 2
    assert re.search(r"about \d+ s and \d+ MiB .* bits would fit", refusal["message"])


def test_the_trace_shows_the_winning_path_with_no_slack(core):
    result = core("recode", scalars=["3^40+12345678901"], trace=True)
    events = result["trace"]["events"]
    assert events[0]["cost"] == [0]
    assert min(s for event in events for s in event["slack"] if s is not None) == 0
    for term in result["terms"][2:]:
        i, j = term["exponents"]
        assert events[i + j]["slack"][j] == 0
