"""The single-scalar methods: the papers' examples, and what must hold for every chain."""

import itertools
import math
import random

import pytest

SELECTIONS = ["unsigned", "min", "approx", "max_nb_div", "min2", "random"]
PRICES = {"dbl": 7, "tpl": 12.6, "qpl": 19.6, "spl": 26, "upl": 41, "madd": 10.2, "add": 15}
MODEL = {"operations": PRICES | {"dbl_madd": 16.6, "dbl_add": 21.2, "dbl_z1": 5, "tpl_z1": 10.6}}

VARIANTS = [
    ("binary", {}),
    ("naf", {}),
    ("binary-ternary", {}),
    *[("wnaf", {"width": w}) for w in (2, 3, 5, 7)],
    *[("wnaf", {"max_digit": m}) for m in (1, 5, 11, 13)],
    *[("mbnaf", {"bases": b}) for b in ([2, 3], [3], [5, 2], [2, 3, 5, 7, 11], [11, 3])],
    ("mbnaf", {"bases": [3, 2], "width": 3}),
    ("mbnaf", {"bases": [2, 3, 5], "max_digit": 9}),
    *[("greedy", {"bases": b}) for b in ([2, 3], [2, 5], [2, 3, 5])],
    ("greedy", {"digits": [1, 5, 7]}),
    ("greedy", {"digits": [1, 2, 6, 9]}),
    ("greedy", {"window": [2, 1]}),
    ("greedy", {"chain": False}),
    *[
        (method, {"bases": bases, "bucket_size": size})
        for method in ("tree", "dag-bucket")
        for bases, size in [([2, 3], 1), ([3, 2], 4), ([2, 3, 5], 3), ([2], 2), ([2, 7], None)]
    ],
    *[("on-the-fly", {"bases": [2, 3, 5], "selection": s}) for s in SELECTIONS],
    ("on-the-fly", {"bases": [11, 7, 5, 3, 2]}),
    ("on-the-fly", {"bases": [2]}),
    ("mbnaf", {"bases": [2]}),
    ("optimal", {"digits": [1, 5]}),
]


def terms_of(core, k, method, **options):
    result = core("recode", scalars=[str(k)], method=method, options=options, model=MODEL)
    return [(*term["digits"], *term["exponents"]) for term in result["terms"]]


def value_of(terms, bases):
    return sum(
        digit * math.prod(map(pow, bases, exponents, strict=False)) for digit, *exponents in terms
    )


@pytest.mark.parametrize(("method", "options"), VARIANTS, ids=str)
def test_every_chain_is_sound_and_no_cheaper_than_the_optimum(core, method, options):
    rng = random.Random(method)
    scalars = [0, 1, -1, 2, 3, 5, -7, 255, 2**64 - 1, 2**64, 2**128 + 1, 3**50, 2**256 - 1]
    for k in scalars + [rng.getrandbits(bits) for bits in (6, 11, 30, 33, 47, 65, 130)]:
        request = {"scalars": [str(k)], "model": MODEL, "table": "projective"}
        result = core("recode", method=method, options=options, **request)
        terms = [(*term["digits"], *term["exponents"]) for term in result["terms"]]
        assert value_of(terms, result["bases"]) == k
        assert all(abs(digit) in result["digits"] for digit, *_ in terms)
        assert core("recode", method=method, options=result["options"], **request) == result
        if result["cost"] is None:
            continue
        for above, below in itertools.pairwise(terms):
            assert all(a >= b for a, b in zip(above[1:], below[1:], strict=True))
        if abs(k) <= 1:
            assert (len(terms), result["cost"]["total"]) == (abs(k), 0)
        # A greedy chain may add twice with no multiplication between, which the class excludes.
        in_class = len({term[1:] for term in terms}) == len(terms)
        if in_class and len(result["bases"]) <= 3 and k.bit_length() <= 65:
            optimum = core(
                "recode",
                options={"bases": result["bases"], "digits": result["digits"]},
                evaluation=result["evaluation"],
                **request,
            )
            assert optimum["cost"]["total"] <= result["cost"]["total"]


@pytest.mark.parametrize(
    "method",
    [
        "binary",
        "naf",
        "wnaf",
        "mbnaf",
        "binary-ternary",
        "greedy",
        "tree",
        "dag-bucket",
        "on-the-fly",
    ],
)
def test_the_longest_scalars(core, method):
    for k in (2**4096 - 1, random.Random(1).getrandbits(4096)):
        assert value_of(terms_of(core, k, method), [2, 3]) == k


EXAMPLES = [
    (841232, "greedy", {"chain": False}, [(1, 7, 8), (1, 1, 6), (-1, 2, 2), (1, 1, 0)]),
    (841232, "greedy", {}, [(1, 7, 8), (1, 1, 6), (-1, 0, 3), (-1, 0, 2), (1, 0, 1), (-1, 0, 0)]),
    (
        841232,
        "greedy",
        {"window": [1, 0], "max_exponents": [8, 8]},
        [(1, 7, 8), (1, 1, 6), (-2, 1, 2), (1, 1, 0)],
    ),
    (
        841232,
        "greedy",
        {"digits": [1, 5], "max_exponents": [8, 8]},
        [(1, 7, 8), (5, 5, 2), (-1, 4, 0)],
    ),
    (29, "tree", {"bucket_size": 2}, [(1, 3, 1), (1, 1, 1), (-1, 0, 0)]),
    (618, "mbnaf", {}, [(1, 6, 2), (1, 4, 1), (-1, 1, 1)]),
    (1105, "mbnaf", {"width": 4}, [(1, 8, 1), (7, 4, 1), (1, 0, 0)]),
    (1105, "mbnaf", {"max_digit": 5}, [(1, 7, 2), (-1, 4, 1), (1, 0, 0)]),
    *[
        (
            87,
            "on-the-fly",
            {"bases": [2, 3, 5, 7], "selection": s},
            [(1, 2, 1, 0, 1), (1, 0, 1, 0, 0)],
        )
        for s in SELECTIONS[:5]
    ],
    (255, "wnaf", {"width": 4}, [(1, 8), (-1, 0)]),
    (2**256 - 1, "naf", {}, [(1, 256), (-1, 0)]),
    (65, "wnaf", {"width": 7}, [(1, 7), (-63, 0)]),
    (129, "wnaf", {"width": 9}, [(129, 0)]),
    (32769, "wnaf", {"width": 16}, [(1, 16), (-32767, 0)]),
]


@pytest.mark.parametrize(("k", "method", "options", "expected"), EXAMPLES, ids=str)
def test_worked_examples(core, k, method, options, expected):
    assert terms_of(core, k, method, **options) == expected


def test_the_buckets_for_13_are_those_of_appendix_d(core):
    result = core(
        "recode",
        scalars=[13],
        method="dag-bucket",
        model={"operations": {"dbl": 1, "tpl": 2, "madd": 2}},
        trace=True,
    )
    events = result["trace"]["events"]
    dropped = {event["id"] for event in events if event["type"] in ("merge", "prune")}
    buckets = {}
    for event in events:
        if event["type"] == "node" and event["id"] not in dropped:
            buckets.setdefault(event["bucket"], set()).add(int(event["value"]))
    assert buckets == {
        0: {13},
        3: {6, 7},
        4: {3, 4},
        5: {2},
        6: {1, 3, 4},
        7: {1, 2},
        8: {1},
        9: {1},
    }
    assert [term["exponents"] for term in result["terms"]] == [[2, 1], [0, 0]]
    assert result["cost"]["total"] == 6


def plain_wnaf(k, largest):
    width, terms = largest.bit_length() + 1, []
    for exponent in itertools.count():
        if k % 2:
            r = k % 2**width
            digit = (
                r
                if r <= largest
                else r - 2**width
                if r >= 2**width - largest
                else r - 2 ** (width - 1)
            )
            terms.insert(0, (digit, exponent))
            k -= digit
        if not (k := k // 2):
            return terms


@pytest.mark.parametrize("largest", [1, 3, 5, 9, 15, 21, 127, 20001])
def test_wnaf_equals_the_textbook_loop(core, largest):
    rng = random.Random(largest)
    for k in [rng.getrandbits(300) for _ in range(6)] + [
        2**200 - 2**n - 1 for n in (44, 46, 61, 92)
    ]:
        assert terms_of(core, k, "wnaf", max_digit=largest) == plain_wnaf(k, largest)


def plain_greedy(k, digits, a, b):
    terms, sign = [], 1
    while k:
        candidates = itertools.product(digits, range(a + 1), range(b + 1))
        d, a, b = min(
            candidates, key=lambda t, k=k: (abs(k - (z := t[0] * 2 ** t[1] * 3 ** t[2])), -z)
        )
        terms.append((sign * d, a, b))
        k -= d * 2**a * 3**b
        sign, k = (sign, k) if k >= 0 else (-sign, -k)
    return terms


@pytest.mark.parametrize("table", ["full", "two-bytes", "one-byte"])
def test_the_sorted_table_finds_what_a_full_scan_finds(core, table):
    rng = random.Random(4)
    for _ in range(30):
        bits, digits = rng.choice([8, 20, 90]), rng.choice([[1], [1, 5, 7, 11]])
        k, a = 1 + rng.getrandbits(bits), rng.randint(0, bits)
        b = max(math.ceil((bits - a) / math.log2(3)) + rng.randint(-2, 3), 0)
        found = terms_of(core, k, "greedy", digits=digits, max_exponents=[a, b], table=table)
        assert found == plain_greedy(k, digits, a, b)


def plain_tree_length(k, bases, size):
    def reduced(t):
        for base in bases:
            while t % base == 0:
                t //= base
        return t

    level = [reduced(k)]
    for length in itertools.count(1):
        if level[0] == 1:
            return length
        level = sorted({reduced(t + s) for t in level for s in (1, -1)})[:size]


@pytest.mark.parametrize("size", [1, 2, 5, 30, 31, None])
def test_tree_equals_a_search_on_whole_numbers(core, size):
    rng = random.Random(size or 0)
    for bases in ([2, 3], [2, 3, 5]) * 8:
        k = 1 + rng.getrandbits(rng.choice([10, 40, 90]))
        assert len(terms_of(core, k, "tree", bases=bases, bucket_size=size)) == plain_tree_length(
            k, bases, size
        )


def plain_dag_terms(k, tenths, size):
    """Al Musa and Xu's search. `tenths` has each base's price without and with an addition."""
    buckets = {0: {k: (0, (0,) * len(tenths), [])}}
    for index in itertools.count():
        for value, (cost, powers, terms) in sorted(buckets.pop(index, {}).items())[:size]:
            if value == 1:
                return [(1, *powers), *terms]
            for (axis, base), digit in itertools.product(enumerate(tenths), (0, 1, -1)):
                if (value - digit) % base == 0:
                    later = cost + tenths[base][digit != 0]
                    raised = tuple(e + (i == axis) for i, e in enumerate(powers))
                    child = (later, raised, [(digit, *powers)] * abs(digit) + terms)
                    bucket = buckets.setdefault((later + 5) // 10, {})
                    bucket.setdefault((value - digit) // base, child)


@pytest.mark.parametrize("size", [1, 3, 4, 5, 30, 31])
def test_dag_equals_a_search_on_whole_numbers(core, size):
    rng = random.Random(size)
    model = {"operations": {"dbl": 6.2, "tpl": 11.4, "qpl": 17.4, "madd": 9.8, "dbl_madd": 14.2}}
    tenths = {2: (62, 142), 3: (114, 212), 5: (174, 272)}
    for bases in ([2, 3], [2, 3, 5]) * 4:
        k = 1 + rng.getrandbits(rng.choice([10, 40, 90]))
        options = {"bases": bases, "bucket_size": size}
        result = core("recode", scalars=[hex(k)], method="dag-bucket", options=options, model=model)
        found = [(*term["digits"], *term["exponents"]) for term in result["terms"]]
        assert found == plain_dag_terms(k, {base: tenths[base] for base in bases}, size)


@pytest.mark.parametrize("method", ["tree", "dag-bucket", "greedy", "optimal"])
def test_watching_a_search_does_not_change_it(core, method):
    request = {"scalars": [hex(random.Random(2).getrandbits(120))], "method": method}
    traced = core("recode", trace=True, **request)
    assert traced.pop("trace")["events"]
    assert traced == core("recode", **request)


@pytest.mark.parametrize(
    ("method", "options", "field"),
    [
        *[("wnaf", {"width": w}, "options.width") for w in (0, 1, 17, 2.5, "4")],
        ("wnaf", {"width": 4, "max_digit": 7}, "options.max_digit"),
        ("wnaf", {"max_digit": 8}, "options.max_digit"),
        ("wnaf", {"depth": 8}, "options.depth"),
        ("mbnaf", {"bases": [2, 4]}, "options.bases"),
        ("mbnaf", {"bases": [3, 3]}, "options.bases"),
        ("mbnaf", {"bases": []}, "options.bases"),
        ("mbnaf", {"bases": [3], "width": 16}, "options.width"),
        ("greedy", {"max_exponents": [0, 0]}, "options.max_exponents"),
        ("greedy", {"digits": [5]}, "options.digits"),
        ("tree", {"bucket_size": 0}, "options.bucket_size"),
        ("on-the-fly", {"bases": [5]}, "options.bases"),
        ("on-the-fly", {"selection": "max"}, "options.selection"),
        ("fastest", {}, "method"),
    ],
    ids=str,
)
def test_bad_options_are_refused_by_name(core, method, options, field):
    assert (
        core.refusal("recode", scalars=[841232], method=method, options=options)["field"] == field
    )


@pytest.mark.parametrize("method", ["tree", "dag-bucket"])
def test_an_unbounded_search_of_a_long_scalar_is_refused(core, method):
    refusal = core.refusal(
        "recode", scalars=["3^2583+2^4000"], method=method, options={"bucket_size": None}
    )
    assert refusal["status"] == 2
    assert "would fit" in refusal["message"]


@pytest.mark.parametrize("points", [0, 1, 3])
def test_best_keeps_to_its_points_and_beats_the_windows(core, points):
    scalars = [0, 1, -7, hex(random.Random(points).getrandbits(40)), 0]
    methods = [
        {"method": "best", "options": {"max_points": points, "effort": 1}},
        {"method": "wnaf", "options": {"max_digit": 2 * points + 1}},
    ]
    best, window = core("batch", scalars=scalars, methods=methods)["results"]
    assert all(a <= b for a, b in zip(best["cost"], window["cost"], strict=True))
    assert core("recode", scalars=scalars[3:4], **methods[0])["table"]["points"] <= points
