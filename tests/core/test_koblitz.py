"""The tau-adic methods, against their definitions in plain arithmetic on pairs (r0, r1)."""

import itertools
import random
from fractions import Fraction
from functools import cache

import pytest
from chainlab.verifier.tau_adic import verify_tau_adic

METHODS = [
    ("tau-naf", {}),
    ("tau-naf", {"width": 6}),
    ("tau-jsf", {}),
    ("tau-dbns", {}),
    ("tau-dbns", {"max_exponent": 0, "ladder": "shared"}),
    ("tau-jdbns", {}),
    ("tau-jdbns", {"max_exponent": 200, "distance": "norms"}),
    ("tau-jbt", {}),
    ("tau-jbt", {"weights": [100, 1]}),
    ("tau-optimal", {}),
]
ZERO, ONE, TAU = (0, 0), (1, 0), (0, 1)
DIGITS = (0, 1, -1)
both_curves = pytest.mark.parametrize("mu", [1, -1])


def times(x, y, mu):
    return x[0] * y[0] - 2 * x[1] * y[1], x[0] * y[1] + x[1] * y[0] + mu * x[1] * y[1]


def minus(x, y, digit=1):
    return x[0] - digit * y[0], x[1] - digit * y[1]


def norm(x, mu):
    return x[0] ** 2 + mu * x[0] * x[1] + 2 * x[1] ** 2


def over(x, y, mu):
    return tuple(Fraction(part, norm(y, mu)) for part in times(x, (y[0] + mu * y[1], -y[1]), mu))


@cache
def power(a, b, mu):
    if a:
        return times(power(a - 1, b, mu), TAU, mu)
    return times(power(0, b - 1, mu), (mu, -1), mu) if b else ONE


def modulus(degree, mu, *, whole_group=False):
    whole = minus(power(degree, 0, mu), ONE)
    return whole if whole_group else tuple(map(int, over(whole, (-1, 1), mu)))


def is_least_in_its_class(x, divisor, mu):
    nearby = itertools.product(range(-2, 3), repeat=2)
    return norm(x, mu) == min(norm(minus(x, times(divisor, q, mu)), mu) for q in nearby)


def recode(core, scalars, method, degree, mu, options=None, **request):
    curve = {"degree": degree, "mu": mu}
    request |= {"method": method, "options": options or {}, "curve": curve}
    result = core("recode", scalars=[str(scalar) for scalar in scalars], **request)
    verify_tau_adic(result, curve)
    return result


def elements(result):
    return [tuple(map(int, element)) for element in result["details"]["reduction"]["elements"]]


def rows(result):
    return [(*term["digits"], *term["exponents"]) for term in result["terms"]]


def random_pairs(count, bits):
    source = random.Random(bits)
    return [(source.getrandbits(bits), source.getrandbits(bits)) for _ in range(count)]


def scalar_for(x, degree, mu):
    """An integer that is congruent to x."""
    r0, r1 = divisor = modulus(degree, mu)
    order = norm(divisor, mu)
    return (x[0] - x[1] * r0 * pow(r1, -1, order)) % order


@both_curves
@pytest.mark.parametrize("whole_group", [False, True])
def test_reduction_finds_the_least_congruent_element(core, mu, whole_group):
    source = random.Random(mu)
    for degree in (3, 4, 6, 12, 59, 64, 121, 163, 283):
        divisor = modulus(degree, mu, whole_group=whole_group)
        for bits in (2, degree // 2, degree, degree + 31, degree + 34, 4096):
            pair = (source.getrandbits(bits), -source.getrandbits(bits))
            result = recode(core, pair, "tau-jsf", degree, mu, whole_group=whole_group)
            for s, element in enumerate(elements(result)):
                assert all(
                    q.denominator == 1 for q in over(minus((pair[s], 0), element), divisor, mu)
                )
                assert is_least_in_its_class(element, divisor, mu)
                for *digits, a, b in rows(result):
                    element = minus(element, power(a, b, mu), digits[s])
                assert element == ZERO


@both_curves
@pytest.mark.parametrize(("method", "options"), METHODS)
def test_every_method_takes_awkward_pairs(core, method, options, mu):
    for degree in (3, 5, 6, 67):
        order = norm(modulus(degree, mu), mu)
        pairs = [
            (0, 0),
            (0, 1),
            (1, 1),
            (-1, 1),
            (2, 2),
            (0, -7),
            (-3, 5),
            (1, 255),
            (3**40, 3**40),
        ]
        pairs += [(order, 2 * order), (order + 1, order - 1), (2**4096 - 1, 1), (2**30, 2**31)]
        for pair in pairs:
            result = recode(core, pair, method, degree, mu, options)
            assert all(c or d for c, d, _, _ in rows(result))
            if result["evaluation"] != "ladder":
                for above, below in itertools.pairwise(rows(result)):
                    assert above[2] >= below[2]
                    assert above[3] >= below[3]


@pytest.mark.parametrize(("method", "options"), METHODS[:-1])
def test_the_largest_degree_works(core, method, options):
    [pair] = random_pairs(1, 1024)
    result = recode(core, pair, method, 1024, -1, options, whole_group=True)
    assert 1000 < sum(result["terms"][0]["exponents"]) < 1032


@both_curves
@pytest.mark.parametrize("method", ["tau-naf", "tau-jsf", "tau-jbt", "tau-jdbns"])
def test_every_pair_of_a_small_curve_ends(core, method, mu):
    pairs = [[n, m] for n in range(36) for m in range(36)]
    curve = {"degree": 7, "mu": mu}
    answer = core("batch", scalars=pairs, methods=[{"method": method}], curve=curve)
    assert max(answer["results"][0]["terms"]) <= 8


@both_curves
@pytest.mark.parametrize("width", [2, 3, 4, 5, 6, 9, 16])
def test_tau_naf_windows(core, width, mu):
    for scalar in (2, 7**58) if width < 16 else (7**58,):
        result = recode(core, [scalar], "tau-naf", 163, mu, {"width": width})
        exponents = [a for _, a, _ in rows(result)]
        assert all(high - low >= width for high, low in itertools.pairwise(exponents))
    assert result["table"]["points"] == 2 ** (width - 2) - 1
    window = power(width, 0, mu)
    for digit, element in list(zip(result["digits"], result["elements"], strict=True))[-64:]:
        assert all(q.denominator == 1 for q in over(minus((digit, 0), element), window, mu))
        assert is_least_in_its_class(element, window, mu)


@pytest.mark.parametrize(("method", "options"), METHODS[:3])
def test_forms_in_tau_alone_need_no_price_for_tau_bar(core, method, options):
    model = {"operations": {"frobenius": 1, "add": 100}}
    result = recode(core, (3**100, 5**70), method, 163, 1, options, model=model)
    chain = 100 * (len(rows(result)) - 1) + rows(result)[0][2]
    assert result["cost"]["total"] == result["cost"]["table"] + chain


def run_steps(result, mu):
    """What the priced program computes, as the multiple of P and of Q."""
    values = [(ONE, ZERO), (ZERO, ONE)]
    for step in result["steps"]:
        left, right = (
            [minus(ZERO, part, 1 if negated else -1) for part in values[at]]
            if at is not None
            else [ZERO] * 2
            for at, negated in zip(
                (step.get("left"), step.get("right")), step.get("negate", [False] * 2), strict=True
            )
        )
        factor = {"frobenius": TAU, "verschiebung": (mu, -1)}.get(
            step["operation"].split("_")[0], ONE
        )
        values.append(
            [minus(times(x, factor, mu), y, -1) for x, y in zip(left, right, strict=True)]
        )
    return values[-1]


@both_curves
@pytest.mark.parametrize(("method", "options"), METHODS)
@pytest.mark.parametrize("model", ["lopez-dahab", "lopez-dahab-converted"])
def test_the_priced_steps_compute_the_pair(core, method, options, model, mu):
    for pair in [*random_pairs(2, 37), (1, 12345), (-999, 1), (0, 77)]:
        request = {"model": model, "steps": True, "table": "projective"}
        result = recode(core, pair, method, 37, mu, options, **request)
        for reached, element in zip(run_steps(result, mu), elements(result), strict=True):
            quotient = over(minus(reached, element), modulus(37, mu, whole_group=True), mu)
            assert all(part.denominator == 1 for part in quotient)


def greedy(values, bound, exponent, mu):
    """Tries every term, in the order that settles ties."""
    terms = []
    while any(value != ZERO for value in values):
        top = max(norm(value, mu) for value in values).bit_length() + 3
        candidates = []
        for k in range(top, -1, -1):
            for b in range(min(k, bound) + 1):
                term = power(k - b, b, mu)
                best = [
                    min((norm(minus(v, term, d), mu), d != 0, d) for d in DIGITS) for v in values
                ]
                distance = sum(left**exponent for left, _, _ in best)
                candidates.append((distance, *(digit for _, _, digit in best), k - b, b))
        _, *digits, a, b = min(candidates, key=lambda candidate: candidate[0])
        values = [minus(v, power(a, b, mu), d) for v, d in zip(values, digits, strict=True)]
        terms.append((*digits, a, b))
    return terms


@both_curves
@pytest.mark.parametrize("bound", [0, 3, 12])
def test_greedy_terms_are_exactly_the_closest(core, bound, mu):
    # Sums of two neighbouring terms, a little off: ties that floating point cannot see past.
    close_calls = [
        scalar_for(minus(minus(power(120, 0, mu), power(a, b, mu), -1), TAU, sign), 163, mu)
        for a, b, sign in [(119, 1, 1), (119, 1, -1), (118, 2, 1), (120, 1, 0)]
    ]
    cases = [(41, pair) for pair in [*random_pairs(3, 41), *random_pairs(12, 4), (3**25, 2)]]
    cases += [(163, (scalar, 0)) for scalar in close_calls]
    for degree, pair in cases:
        options = {"max_exponent": bound}
        own = recode(core, pair[:1], "tau-dbns", degree, mu, options)
        assert rows(own) == greedy(elements(own), bound, 1, mu)
        for distance, exponent in [("squares", 2), ("norms", 1)]:
            joint = recode(core, pair, "tau-jdbns", degree, mu, options | {"distance": distance})
            assert rows(joint) == greedy(elements(joint), bound, exponent, mu)


def test_ladders_cost_what_the_paper_counts(core):
    prices = {"madd": 8.5, "add": 8.5, "frobenius": 0, "verschiebung": 2.1, "conversion": 3}
    request = {"model": {"operations": prices}, "table": {"price": 14}}
    [pair] = random_pairs(1, 163)
    for method, options, table in [
        ("tau-dbns", {"ladder": "separate"}, 0),
        ("tau-dbns", {"ladder": "shared"}, 0),
        ("tau-jdbns", {}, 14),
    ]:
        result = recode(core, pair, method, 163, -1, options, **request)
        tops = [max(row[3] for row in rows(result) if row[s]) for s in (0, 1)]
        rungs = sum(tops) if options.get("ladder") == "separate" else max(tops)
        expected = len(rows(result)) * 11.5 - 8.5 + rungs * 2.1 + table
        assert result["cost"]["total"] == pytest.approx(expected)


def divided(values, mu):
    """The largest common power of tau and of tau-bar, and the values without it."""
    exponents = [0, 0]
    for base, conjugate in enumerate([(mu, -1), TAU]):
        while all(part % 2 == 0 for value in values for part in times(value, conjugate, mu)):
            values = [tuple(part // 2 for part in times(value, conjugate, mu)) for value in values]
            exponents[base] += 1
    return exponents, values


def joint_tau_chain(values, weights, mu):
    (a, b), values = divided(values, mu)
    terms = []
    while any(value not in [ZERO, ONE, (-1, 0)] for value in values):
        gains = [
            (c, d, *divided([minus(values[0], ONE, c), minus(values[1], ONE, d)], mu))
            for c, d in itertools.product(DIGITS, repeat=2)
        ]
        c, d, gain, values = max(gains, key=lambda g: weights[0] ** g[2][0] * weights[1] ** g[2][1])
        terms.append((c, d, a, b))
        a, b = a + gain[0], b + gain[1]
    return [(values[0][0], values[1][0], a, b), *reversed(terms)]


@both_curves
@pytest.mark.parametrize("weights", [[8, 3], [10, 3], [9, 3], [2, 1], [100, 99]])
def test_tau_jbt_takes_the_heaviest_gain(core, weights, mu):
    long_gains = [
        (scalar_for(minus(power(a, b, mu), ONE), 163, mu), scalar_for(power(a + 1, b, mu), 163, mu))
        for a, b in [(16, 0), (70, 3), (0, 130), (61, 61)]
    ]
    for pair in random_pairs(3, 163) + random_pairs(20, 5) + long_gains + [(2**70, 0)]:
        result = recode(core, pair, "tau-jbt", 163, mu, {"weights": weights})
        assert rows(result) == joint_tau_chain(elements(result), weights, mu)


@both_curves
def test_tau_jsf_is_sparse(core, mu):
    for pair in random_pairs(10, 163):
        columns = {a for _, _, a, _ in rows(recode(core, pair, "tau-jsf", 163, mu))}
        assert not any({a + 1, a + 2} <= columns for a in columns)
        assert max(columns) <= 166


@pytest.mark.parametrize("weights", [[3, 8], [3, 3], [8], [8, 3, 2], [101, 3]])
def test_bad_weights_are_refused_by_name(core, weights):
    request = {"method": "tau-jbt", "options": {"weights": weights}}
    refusal = core.refusal("recode", scalars=["5", "7"], curve={"degree": 41, "mu": 1}, **request)
    assert refusal["field"].startswith("options.weights")


@both_curves
@pytest.mark.parametrize(("method", "options"), [METHODS[1], METHODS[5], METHODS[7]])
def test_the_walk_follows_the_terms(core, method, options, mu):
    request = {"method": method, "options": options, "curve": {"degree": 83, "mu": mu}}
    answer = core("walk", scalars=["3^50", "-5^35"], **request)
    tau = complex(*answer["plane"]["tau"])
    assert tau**2 == pytest.approx(mu * tau - 2)
    for walk, target in zip(answer["walks"], elements(answer), strict=True):
        assert (
            tuple(walk["target"]["element"]) == tuple(walk["steps"][-1]["sum"]["element"]) == target
        )
        assert walk["steps"][-1]["rest"]["log2_norm"] is None
        for step, (_, _, a, b) in zip(walk["steps"], rows(answer), strict=True):
            r0, r1 = reached = tuple(step["sum"]["element"])
            assert complex(*step["sum"]["point"]) == pytest.approx(r0 + r1 * tau)
            assert tuple(step["rest"]["element"]) == minus(target, reached)
            if answer["evaluation"] != "ladder":
                assert times(step["value"]["element"], power(a, b, mu), mu) == reached
