"""The pair methods over prime fields, against their definitions written out plainly."""

import itertools
import random
from functools import cache

import pytest
from gmpy2 import remove

JACOBIAN = {
    "model": {"operations": {"dbl": "2M+8S", "tpl": "6M+10S", "madd": "7M+4S"}},
    "table": {"price": "15.6M"},
}
METHODS = [
    ("shamir", {}),
    ("jsf", {}),
    ("interleave", {"width": 2}),
    ("interleave", {"width": 7}),
    ("jbt", {}),
    ("jbt", {"digits": [1, 5]}),
    ("jbt", {"digits": [1, 63]}),
    ("jbt-rand", {"epsilon": 0.6, "tries": 3}),
    ("jbt-rand", {"epsilon": 0.6, "tries": 3, "digits": [1, 5, 7]}),
    ("optimal", {}),
]
AWKWARD = [
    *[(0, 0), (0, 1), (1, 0), (1, 1), (-1, 1), (6, 6), (5, 1), (21, 1), (1, 255), (255, 1)],
    *[(0, 7), (-3, 5), (-7, 1), (-7, -7), (2**256 - 1, 2**256 - 1), (2**256 - 1, 1 - 2**255)],
    *[(3**150 + 12345, 0), (2, 7**90), (2**64, 2**64 - 1), (2**61 - 1, 2**62 + 1)],
]
# Gains that do not fit a word, at the start and further in.
SMOOTH = [
    (c + factor * x, d + factor * y)
    for factor in (2**34, 2**35, 2**70, 3**6, 3**16, 3**17, 3**50, 6**40)
    for c, d, x, y in [(0, 0, 11**30, 7**40), (1, -1, 11**30, 7), (0, 5, 1, 1), (1, 1, 5**9, 0)]
]
SMOOTH += [(24 * x + 1, 24 * y - 1) for x, y in SMOOTH]
SMALL = [pair for pair in itertools.product(range(26), repeat=2) if any(pair)]


def random_pairs(count, bits):
    source = random.Random(bits)
    return [(source.getrandbits(bits), source.getrandbits(bits)) for _ in range(count)]


def recode(core, pair, method, **options):
    scalars = [str(scalar) for scalar in pair]
    return core("recode", scalars=scalars, method=method, options=options, **JACOBIAN)


def rows(result):
    return [(*term["digits"], *term["exponents"]) for term in result["terms"]]


def sums(result):
    powers = [2**a * 3 ** sum(b) for _, _, a, *b in rows(result)]
    return tuple(
        sum(row[s] * power for row, power in zip(rows(result), powers, strict=True)) for s in (0, 1)
    )


def valuations(*values):
    return [min(remove(value, p)[1] for value in values if value) for p in (2, 3)]


def joint_binary_ternary(x, y, digits, *, tripling=True):
    """Algorithm 1 of Doche and Sutantyo; without `tripling`, with their gain' at every step."""
    choices = [0, *(sign * digit for digit in digits for sign in (1, -1))]
    a, b = valuations(x, y)
    x, y, terms = x // (2**a * 3**b), y // (2**a * 3**b), []
    while x not in choices or y not in choices:
        gains = [(c, d, *valuations(x - c, y - d)) for c in choices for d in choices]
        allowed = [gain for gain in gains if tripling or not gain[3]]
        c, d, twos, threes = max(allowed, key=lambda gain: 2 ** gain[2] * 3 ** gain[3])
        terms.append((c, d, a, b))
        x, y = (x - c) // (2**twos * 3**threes), (y - d) // (2**twos * 3**threes)
        a, b = a + twos, b + threes
    return [(x, y, a, b), *reversed(terms)]


def test_the_worked_example_comes_out_term_for_term(core):
    result = recode(core, (542788, 462444), "jbt")
    assert rows(result) == [
        *[(1, 1, 11, 5), (1, -1, 9, 4), (0, 1, 7, 4), (1, -1, 7, 3), (0, -1, 5, 3)],
        *[(1, 1, 5, 2), (-1, -1, 5, 1), (0, 1, 4, 0), (1, -1, 2, 0)],
    ]
    assert result["cost"] == {"total": 259.6, "table": 15.6}
    sparse = recode(core, (542788, 462444), "jsf")
    assert (len(sparse["terms"]), sparse["cost"]["total"]) == (10, 267)


@pytest.mark.parametrize(("method", "options"), METHODS)
def test_every_method_sums_to_awkward_pairs(core, method, options):
    huge = [] if method == "optimal" else [(2**4096 - 1, 3**2584), (-1, 5**1764)]
    for pair in AWKWARD + SMOOTH[::5] + random_pairs(5, 200) + huge:
        result = recode(core, pair, method, **options)
        assert sums(result) == pair
        for above, below in itertools.pairwise(rows(result)):
            assert all(high >= low for high, low in zip(above[2:], below[2:], strict=True))
        for c, d, *_ in rows(result):
            assert c or d
            assert {abs(c), abs(d)} <= {0, *result["digits"]}


@pytest.mark.parametrize("digits", [[1], [1, 5]])
def test_jbt_takes_the_exact_gain_at_every_step(core, digits):
    for pair in SMALL + SMOOTH + random_pairs(10, 256) + random_pairs(20, 63):
        pair = (abs(pair[0]), abs(pair[1]))
        assert rows(recode(core, pair, "jbt", digits=digits)) == joint_binary_ternary(*pair, digits)


def test_jbt_rand_runs_from_no_tripling_to_plain_jbt(core):
    for pair in SMALL[::3] + SMOOTH[:32:3] + random_pairs(10, 256):
        never = recode(core, pair, "jbt-rand", epsilon=0, tries=1)
        assert rows(never) == joint_binary_ternary(*pair, [1], tripling=False)
        assert rows(recode(core, pair, "jbt-rand", epsilon=1)) == rows(recode(core, pair, "jbt"))


def test_jbt_rand_takes_eight_for_nine(core):
    pair = (72 * 5**30 + 17, 72 * 7**30 + 9)  # (1, 1) leaves 8, and (-1, 0) leaves 9
    assert rows(recode(core, pair, "jbt"))[-1][:2] == (-1, 0)
    assert rows(recode(core, pair, "jbt-rand", epsilon=0.999999, tries=1))[-1][:2] == (1, 1)


def test_jbt_rand_is_seeded_and_keeps_its_best_try(core):
    [pair] = random_pairs(1, 192)
    runs = [recode(core, pair, "jbt-rand", epsilon=0.84, tries=n) for n in (1, 10, 300)]
    costs = [run["cost"]["total"] for run in runs]
    assert costs[0] >= costs[1] > costs[2]
    assert costs[2] < recode(core, pair, "jbt")["cost"]["total"]
    assert recode(core, pair, "jbt-rand", epsilon=0.84, tries=1) == runs[0]
    assert rows(recode(core, pair, "jbt-rand", epsilon=0.84, tries=1, seed=1)) != rows(runs[0])


def test_epsilon_is_tuned_to_the_prices(core):
    def tuned(tripling):
        model = {"operations": {"dbl": 8.4, "tpl": tripling, "madd": 10.2}}
        request = {
            "scalars": ["1000", "999"],
            "method": "jbt-rand",
            "model": model,
            "table": "free",
        }
        result = core("recode", **request)
        assert core("recode", **request, options=result["options"]) == result
        return result["options"]["epsilon"]

    assert 0.8 <= tuned(14) <= 0.92  # the paper's Table 1 has 0.84 to 0.90
    assert tuned(60) == 0


@cache
def fewest_columns(x, y):
    if max(x, y) <= 1:
        return x | y
    choices = [[(v - 1) // 2, (v + 1) // 2] if v % 2 else [v // 2] for v in (x, y)]
    return (x | y) % 2 + min(fewest_columns(*pair) for pair in itertools.product(*choices))


def test_jsf_has_solinas_properties_and_the_fewest_columns(core):
    for pair in SMALL + random_pairs(10, 130):
        terms = rows(recode(core, pair, "jsf"))
        assert len(terms) == fewest_columns(*pair)
        columns = {a: (c, d) for c, d, a in terms}
        for a, column in columns.items():
            assert not {a + 1, a + 2} <= columns.keys()
            above = columns.get(a + 1, (0, 0))
            for s in (0, 1):
                if column[s] and above[s]:
                    assert column[s] == above[s]
                    assert above[1 - s]
                    assert not column[1 - s]


def test_interleave_is_two_wnafs(core):
    for pair in random_pairs(5, 256):
        terms = rows(recode(core, pair, "interleave", width=5))
        for s in (0, 1):
            own = rows(recode(core, pair[s : s + 1], "wnaf", width=5))
            assert [(term[s], term[2]) for term in terms if term[s]] == own
        assert all(not (c and d) for c, d, _ in terms)


@pytest.mark.parametrize(
    ("method", "options", "points"),
    [("jsf", {}, 2), ("jbt", {"digits": [1, 5]}, 10), ("interleave", {"width": 4}, 6)],
)
def test_the_joint_table_is_priced(core, method, options, points):
    result = core("recode", scalars=["542788", "462444"], method=method, options=options)
    assert result["table"]["points"] == points
    assert result["cost"]["table"] > 8 * points


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("interleave", {"width": 17}),
        ("jbt", {"digits": list(range(1, 18))}),
        ("jbt-rand", {"epsilon": 1.5}),
        ("jbt-rand", {"tries": 0}),
    ],
)
def test_bad_options_are_refused_by_name(core, method, options):
    refusal = core.refusal("recode", scalars=["5", "7"], method=method, options=options)
    assert refusal["field"] == f"options.{next(iter(options))}"


def test_too_many_tries_are_refused_with_what_fits(core):
    options = {"tries": 10**6, "epsilon": 0.5}
    refusal = core.refusal("recode", scalars=["2^4000", "3"], method="jbt-rand", options=options)
    assert "would fit" in refusal["message"]
