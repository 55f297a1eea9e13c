"""The predicted densities and gains, against the published formulas, a count and real chains."""

import itertools
import math
from collections import Counter

import pytest

KOBLITZ = {"curve": {"degree": 571, "mu": -1}}


def predict(core, method, **options):
    request = KOBLITZ if method.startswith("tau") else {}
    return core("theory", method=method, options=options, samples=0, **request)


@pytest.mark.parametrize(
    ("method", "options", "density"),
    [
        ("binary", {}, 1 / 2),
        ("naf", {}, 1 / 3),
        ("wnaf", {"width": 5}, 1 / 6),
        ("wnaf", {"width": 16}, 1 / 17),
        ("wnaf", {"max_digit": 11}, 1 / (3 + 12 / 8 + 1)),
        ("mbnaf", {"bases": [3]}, 2 / 5 / math.log2(3)),
        ("mbnaf", {"bases": [2, 3]}, 1 / (3 + 0.75 * math.log2(3))),
        ("shamir", {}, 3 / 4),
        ("jsf", {}, 1 / 2),
        ("tau-naf", {"width": 4}, 1 / 5),
        ("tau-jsf", {}, 1 / 2),
    ],
)
def test_densities_are_the_known_formulas(core, method, options, density):
    assert predict(core, method, **options)["predicted"]["density"] == pytest.approx(density)


def test_further_bases_leave_the_additions_per_doubling_alone(core):
    predicted = predict(core, "mbnaf", bases=[2, 3, 5], max_digit=9)["predicted"]
    assert predicted["density"] / predicted["exponents"][0] == pytest.approx(1 / (3 + 10 / 8 + 1))


def test_the_theorems_give_the_published_rates(core):
    predicted = predict(core, "jbt")["predicted"]
    rates = [predicted["density"], *predicted["exponents"]]
    assert rates == pytest.approx([0.39436, 0.55516, 0.28066], abs=1e-5)
    assert predict(core, "tau-jbt")["predicted"]["density"] == pytest.approx(0.377, abs=5e-4)


def residue_classes(prime, places):
    """How many pairs modulo prime^places, not both multiples of the prime, have each list of common
    valuations after the nine pairs of digits."""
    own = Counter(
        tuple(sum((x - c) % prime**n == 0 for n in range(1, places + 1)) for c in (0, 1, -1))
        for x in range(prime**places)
    )
    pairs = Counter()
    for (x, x_count), (y, y_count) in itertools.product(own.items(), repeat=2):
        if not (x[0] and y[0]):
            pairs[tuple(map(min, itertools.product(x, y)))] += x_count * y_count
    return pairs


@pytest.mark.parametrize(
    ("method", "second_prime", "weights"),
    [
        ("jbt", 3, [2, 3]),
        *[("tau-jbt", 2, w) for w in ([8, 3], [10, 3], [3, 2], [40, 3], [13, 12])],
    ],
)
def test_the_theorems_equal_a_count_of_residues(core, method, second_prime, weights):
    """Z[tau] modulo tau^a tau-bar^b is the integers modulo 2^a beside those modulo 2^b."""
    counts = Counter()
    first, second = (
        residue_classes(2, 13),
        residue_classes(second_prime, 9 if second_prime == 3 else 15),
    )
    for (alphas, m), (betas, n) in itertools.product(first.items(), second.items()):
        gains = zip(alphas, betas, strict=True)
        counts[max(gains, key=lambda g: weights[0] ** g[0] * weights[1] ** g[1])] += m * n
    answer = predict(core, method, **({"weights": weights} if method == "tau-jbt" else {}))
    shares = {gain: count / counts.total() for gain, count in counts.items()}
    assert {
        tuple(gain["exponents"]): gain["predicted"] for gain in answer["gains"]
    } == pytest.approx({gain: share for gain, share in shares.items() if share >= 0.001}, rel=1e-7)


@pytest.mark.parametrize(
    ("method", "options", "slack"),
    [
        ("wnaf", {"max_digit": 5}, 0),
        ("mbnaf", {"bases": [2, 3], "width": 4}, 0),
        ("mbnaf", {"bases": [2, 3], "max_digit": 9}, 0),
        ("mbnaf", {"bases": [3, 2]}, 0),
        ("shamir", {}, 0),
        ("jsf", {}, 0),
        ("tau-naf", {"width": 3}, 0),
        ("tau-jsf", {}, 0),
        ("jbt", {}, 0.015),
        ("tau-jbt", {}, 0.03),
    ],
)
def test_real_chains_follow_the_predictions(core, method, options, slack):
    """The two theorems describe only a first step, so a chain is allowed `slack` besides chance."""
    request = KOBLITZ if method.startswith("tau") else {"bits": 2000}
    answer = core("theory", method=method, options=options, samples=100, **request)
    assert ("note" in answer) >= (slack > 0)
    measured = answer["measured"]
    assert measured["density"] == pytest.approx(answer["predicted"]["density"], rel=0.015)
    assert 0 < measured["density_stderr"] < 0.002
    for gain in answer["gains"]:
        chance = 4 * math.sqrt(gain["predicted"] / measured["steps"])
        assert gain["measured"] == pytest.approx(gain["predicted"], abs=chance + slack)


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"method": "interleave"}, "method"),
        ({"method": "jbt", "options": {"digits": [1, 5]}}, "options.digits"),
        ({"method": "tau-jbt", "options": {"weights": [9, 3]}, **KOBLITZ}, "options.weights"),
        ({"method": "jbt", "samples": 10**7, "bits": 4096}, "samples"),
    ],
)
def test_what_no_law_covers_is_refused(core, request_, field):
    assert core.refusal("theory", **request_)["field"] == field
