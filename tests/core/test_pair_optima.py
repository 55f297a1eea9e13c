"""Pair `optimal` and `tau-optimal` against a shortest-path search over the values themselves."""

import heapq
import itertools
import random
from collections import defaultdict
from statistics import mean

import pytest
from chainlab.core import call


class Integers:
    names = ("dbl", "tpl")

    def __init__(self, digits=(1,)):
        self.digits = {sign * digit: sign * digit for digit in (0, *digits) for sign in (1, -1)}

    def quotient(self, value, digit, base):
        whole, rest = divmod(value - digit, base + 2)
        return None if rest or whole < 0 else whole


class Kleinians:
    """r0 + r1 tau as (r0, r1)."""

    names = ("frobenius", "verschiebung")

    def __init__(self, mu):
        self.mu = mu
        self.digits = {(digit, 0): digit for digit in (0, 1, -1)}

    def quotient(self, value, digit, base):
        r0, r1, mu = value[0] - digit, value[1], self.mu
        twice = (-2 * r1, r0 + mu * r1) if base else (mu * r0 + 2 * r1, -r0)
        return None if twice[0] % 2 or twice[1] % 2 else (twice[0] // 2, twice[1] // 2)


def step_price(prices, name, digits, *, projective, opens):
    """One multiplication, and the addition of `digits` unless they are zero."""
    plain = min(prices[name], prices.get(f"{name}_z1", prices[name])) if opens else prices[name]
    size = sum(map(abs, digits))
    if not size:
        return plain
    addition = "add" if projective and size > 1 else "madd"
    apart = plain + prices[addition]
    return min(apart, prices.get(f"{name}_{addition}", apart)) + prices.get("conversion", 0)


def cheapest(ring, pairs, prices, *, projective):
    """Lists every step that can lead to the pairs, then runs Dijkstra from the leading terms."""
    steps, waiting, seen = defaultdict(list), list(pairs), set(pairs)
    while waiting:
        pair = waiting.pop()
        for base, name in enumerate(ring.names):
            sources = [
                [
                    (d, q)
                    for d in ring.digits.values()
                    if (q := ring.quotient(v, d, base)) is not None
                ]
                for v in pair
            ]
            for (c, x), (d, y) in itertools.product(*sources):
                steps[x, y].append((pair, name, (c, d)))
                if (x, y) not in seen:
                    seen.add((x, y))
                    waiting.append((x, y))
    queue = []
    for pair in itertools.product(ring.digits, repeat=2):
        if size := sum(abs(ring.digits[value]) for value in pair):
            queue.append((0, pair, size == 1 or not projective))
    heapq.heapify(queue)
    costs, done = {}, set()
    while queue:
        cost, pair, opens = heapq.heappop(queue)
        if (pair, opens) not in done:
            done.add((pair, opens))
            costs.setdefault(pair, cost)
            for onward, name, digits in steps[pair]:
                price = step_price(prices, name, digits, projective=projective, opens=opens)
                heapq.heappush(queue, (cost + price, onward, False))
    return costs


def random_prices(seed, names):
    source = random.Random(seed)
    prices = {name: source.randint(0, 12) for name in (*names, "madd")}
    prices["add"] = prices["madd"] + source.randint(0, 6)
    for name, form in itertools.product(names, ("z1", "madd", "add")):
        if source.random() < 0.5:
            prices[f"{name}_{form}"] = source.randint(0, 8 if form == "z1" else 20)
    if "frobenius" in names and seed % 3 == 0:
        prices["conversion"] = 3
    return prices


def chain_costs(core, pairs, method, prices, *, projective, **request):
    table = {"price": 0, "points": "projective" if projective else "affine"}
    scalars = [[str(scalar) for scalar in pair] for pair in pairs]
    model = {"operations": prices}
    answer = core("batch", scalars=scalars, methods=[method], model=model, table=table, **request)
    return answer["results"][0]["cost"]


def reduced(core, scalar, curve):
    result = core("recode", scalars=[str(scalar)], method="tau-naf", curve=curve)
    return tuple(map(int, result["details"]["reduction"]["elements"][0]))


def check_optimal(core, pairs, seed, digits):
    prices, projective = random_prices(seed, Integers.names), seed % 2
    expected = cheapest(Integers(digits), pairs, prices, projective=projective)
    method = {"method": "optimal", "options": {"digits": digits}}
    found = chain_costs(core, pairs, method, prices, projective=projective)
    assert dict(zip(pairs, found, strict=True)) == {pair: expected[pair] for pair in pairs}


def check_tau_optimal(core, pairs, curve, prices, *, projective):
    element = {scalar: reduced(core, scalar, curve) for scalar in {*itertools.chain(*pairs)}}
    elements = [(element[n], element[m]) for n, m in pairs]
    expected = cheapest(Kleinians(curve["mu"]), elements, prices, projective=projective)
    method = {"method": "tau-optimal"}
    found = chain_costs(core, pairs, method, prices, projective=projective, curve=curve)
    leading = prices.get("conversion", 0)
    assert found == [expected[pair] + leading for pair in elements]


def pairs_below(limit):
    return [pair for pair in itertools.product(range(limit), repeat=2) if max(pair) > 1]


@pytest.mark.parametrize("seed", range(6))
def test_optimal_on_all_small_pairs(core, seed):
    check_optimal(core, pairs_below(48), seed, [1, 5] if seed >= 4 else [1])


@pytest.mark.parametrize("seed", range(6, 10))
def test_optimal_on_large_pairs(core, seed):
    source = random.Random(seed)
    sizes = [(64, 64), (90, 20), (0, 70)]
    check_optimal(core, [tuple(map(source.getrandbits, size)) for size in sizes], seed, [1])


@pytest.mark.parametrize("seed", range(6))
def test_tau_optimal_on_all_pairs_of_a_small_curve(core, seed):
    mu, order = [(1, 71), (-1, 29)][seed > 0]
    prices = random_prices(seed, Kleinians.names)
    pairs = [pair for pair in pairs_below(order // 2 + 1) if pair[0] >= pair[1]]
    check_tau_optimal(core, pairs, {"degree": 7, "mu": mu}, prices, projective=seed % 2)


@pytest.mark.parametrize(
    ("seed", "degree", "mu"), [(6, 23, 1), (7, 29, -1), (8, 41, 1), (9, 19, -1)]
)
def test_tau_optimal_on_larger_pairs(core, seed, degree, mu):
    source = random.Random(seed)
    pairs = [(source.getrandbits(degree), source.getrandbits(bits)) for bits in (degree, 6, 0)]
    prices = random_prices(seed, Kleinians.names)
    check_tau_optimal(core, pairs, {"degree": degree, "mu": mu}, prices, projective=seed % 2)


def test_tau_optimal_past_the_length_of_a_word(core):
    prices = {"frobenius": 3, "verschiebung": 21, "madd": 85, "add": 134}
    check_tau_optimal(core, [(7**60, 0)], {"degree": 163, "mu": 1}, prices, projective=False)


def test_tau_optimal_ends_when_everything_is_free(core):
    prices = {"frobenius": 0, "verschiebung": 0, "madd": 0, "add": 0}
    check_tau_optimal(core, pairs_below(9), {"degree": 11, "mu": 1}, prices, projective=False)


def test_tau_optimal_chooses_its_table(core):
    for pair in (["12345", "6789"], ["3^100", "5^70"]):
        request = {"scalars": pair, "method": "tau-optimal", "curve": {"degree": 83, "mu": 1}}
        costs = {
            table: core("recode", **request, table=table, weights={"I": 10})["cost"]["total"]
            for table in ("auto", "affine", "projective")
        }
        assert costs["auto"] == min(costs["affine"], costs["projective"])


def test_tau_optimal_knows_that_one_term_prepares_nothing(core):
    prices = {"frobenius": 0, "verschiebung": 5, "madd": 1, "prepare": 100}
    request = {"method": "tau-optimal", "curve": {"degree": 41, "mu": 1}}
    result = core("recode", scalars=["8"], model={"operations": prices}, **request)
    assert result["terms"] == [{"digits": [1], "exponents": [3, 3]}]


@pytest.mark.parametrize(
    ("prices", "optimum"),
    [({"dbl": 8.4, "tpl": 14, "madd": 10.2}, 2348), ({"dbl": 6.2, "tpl": 12.2, "madd": 8.8}, 1893)],
)
def test_optimal_lands_on_the_known_mean_at_192_bits(core, prices, optimum):
    source = random.Random(1)
    pairs = [[source.getrandbits(191) + 2**191 for _ in "nm"] for _ in range(400)]
    costs = chain_costs(core, pairs, {"method": "optimal"}, prices, projective=False)
    assert mean(costs) + 15.6 == pytest.approx(optimum, rel=0.002)


def test_tau_optimal_lands_on_the_known_mean_at_degree_163():
    def unsanitized(name, **request):  # many times quicker
        return call(name, request)

    source = random.Random(1)
    pairs = [[source.getrandbits(180) for _ in "nm"] for _ in range(150)]
    prices = {"frobenius": 0.3, "verschiebung": 2.1, "madd": 8.5}
    request = {"projective": False, "curve": {"degree": 163, "mu": 1}}
    costs = chain_costs(unsanitized, pairs, {"method": "tau-optimal"}, prices, **request)
    assert mean(costs) + 14 == pytest.approx(584, rel=0.005)
