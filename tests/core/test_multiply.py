"""The runner: its points against gmpy2 and OpenSSL, and its counts against the prices."""

import hashlib
import itertools
import json
import random

import pytest
from chainlab.verifier.points import read_point
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from tests.support.curves import CURVES, STANDARD, TOYS, all_points, expected_point, variants

# Of 35, 42, 30, 60, 60 and 22 points, so that each multiplication meets a point of its own order.
SMALL_ORDER_CURVES = [
    {"p": 31, "a": 4, "b": 2},
    {"p": 37, "a": -3, "b": 12},
    {"p": 29, "a": 0, "b": 1},
    {"p": 59, "a": 1, "d": 2},
    {"p": 53, "a": -1, "d": 19},
    {"degree": 5, "mu": 1},
]
INCOMPLETE_EDWARDS = [
    {"p": 29, "a": 1, "d": 4},
    {"p": 29, "a": 2, "d": 3},
    {"p": 31, "a": -1, "d": 2},
]
TABLES = ["auto", "projective", "affine", "free"]


def run(core, **request):
    """The answer; None if the model lacks a price that the method needs."""
    status, answer = core.send("multiply", json.dumps(request), seconds=100)
    assert status == 0 or "price" in answer["message"], (answer, request)
    return None if status else answer


def check(core, curve, scalars, points, **request):
    answer = core("multiply", curve=curve, scalars=scalars, points=points, **request)
    assert read_point(answer["point"]) == expected_point(answer["curve"], scalars, points), request
    return answer


def assert_counted_as_priced(answer):
    """On points of large prime order, only a step whose operands coincide may leave the price."""
    if answer["field"] is not None:
        assert answer["matches"] == (answer["counted"] == answer["field"])
    inputs = answer["points"] + [None] * (2 - len(answer["points"]))
    for departure in answer["departures"]:
        step, values = answer["steps"][departure["step"]], inputs + answer["path"]
        operands = [values[step[side]] for side in ("left", "right") if side in step]
        doubled = expected_point(answer["curve"], [2], operands[:1])
        assert None in [*operands, answer["path"][departure["step"]]] or set(
            read_point(operands[1])
        ) & {*read_point(operands[0]), *doubled}, departure


@pytest.mark.parametrize("name", STANDARD)
@pytest.mark.parametrize("count", [1, 2])
def test_every_method_in_every_model(core, name, count):
    curve, rng = CURVES[name], random.Random(name)
    scalars = [rng.choice([1, -1]) * rng.getrandbits(28) for _ in range(count)]
    points = [curve["generator"], {"multiple": rng.getrandbits(40)}][:count]
    points = core("multiply", scalars=[1] * count, curve=name, points=points)["points"]
    expected, ran = expected_point(curve, scalars, points), 0
    for model, variant in itertools.product(curve["models"], variants(curve, count)):
        request = {"curve": name, "model": model, "table": rng.choice(TABLES), **variant}
        answer = run(core, scalars=scalars, points=points, **request)
        if answer is None:
            continue
        ran += 1
        assert read_point(answer["point"]) == expected, request
        if not answer["matches"]:
            assert_counted_as_priced(
                run(core, scalars=scalars, points=points, steps=True, **request)
            )
        else:
            assert answer["counted"] == answer["field"]
    assert ran >= 5 * len(curve["models"])


@pytest.mark.parametrize("name", ["P-256", "brainpoolP256r1", "secp256k1", "Ed25519", "Curve1174"])
def test_every_table_opening_and_weight_counts_as_priced(core, name):
    rng = random.Random(name)
    choices = [
        {"method": "wnaf", "options": {"width": 5}},
        {"method": "mbnaf", "options": {"bases": [2, 3], "width": 4}},
        {"method": "optimal", "options": {"digits": [1, 2, 4, 5, 7, 11, 13, 17, 19]}},
        {"method": "optimal", "options": {"digits": [1, 9, 27]}},
    ]
    for model, choice, table in itertools.product(CURVES[name]["models"], choices, TABLES[1:]):
        rules = rng.choice(
            [{"opening": "plain"}, {"opening": "sums"}, {"evaluation": "right-to-left"}, {}]
        )
        answer = check(
            core,
            name,
            [rng.getrandbits(30)],
            [CURVES[name]["generator"]],
            **choice | rules,
            model=model,
            table=table,
            weights={"S": rng.choice([0.3, 0.8, 1.5])},
            steps=True,
        )
        assert_counted_as_priced(answer)


def methods_for_small_curves(curve, model):
    if curve["kind"] == "koblitz":
        return [{"method": "mbnaf"}, *(v for v in variants(curve, 1) if "tau" in v["method"])]
    extra = [5, 7] if "jacobian" in model else [5] if model[:3] in ("twi", "ext") else []
    return [
        {"method": "binary", "opening": "plain"},
        {"method": "wnaf", "options": {"width": 4}, "table": "affine"},
        {"method": "wnaf", "options": {"width": 4}, "table": "projective"},
        {"method": "mbnaf", "options": {"bases": [2, 3, *extra]}},
        {"method": "naf", "evaluation": "right-to-left"},
    ]


@pytest.mark.parametrize("name", [*sorted(set(TOYS) - {"toy-k7"}), *SMALL_ORDER_CURVES], ids=str)
def test_every_scalar_on_every_point_of_a_small_curve(core, name):
    """Models and methods take turns."""
    curve, points = core("curve", curve=name), all_points(core, name)
    choices = [
        {"model": model, **method}
        for model in curve["models"]
        for method in methods_for_small_curves(curve, model)
    ]
    rng = random.Random(0)
    for point in points:
        for k in range(len(points) + 2):
            answer = core(
                "multiply", curve=name, scalars=[k], points=[point], **rng.choice(choices)
            )
            assert read_point(answer["point"]) == expected_point(curve, [k], [point]), (point, k)


@pytest.mark.parametrize("name", TOYS)
def test_pairs_on_a_toy_curve(core, name):
    curve, points, rng = CURVES[name], all_points(core, name), random.Random(name)
    for _ in range(150):
        first = rng.choice(points)
        pair = [first, rng.choice([first, rng.choice(points)])]
        scalars = [rng.randint(-300, 300), rng.randint(-300, 300)]
        choice = rng.choice([v for v in variants(curve, 2) if v["method"] != "jbt-rand"])
        model, table = rng.choice(curve["models"]), rng.choice(TABLES)
        answer = run(
            core, curve=name, scalars=scalars, points=pair, model=model, table=table, **choice
        )
        assert answer is None or read_point(answer["point"]) == expected_point(curve, scalars, pair)


@pytest.mark.parametrize("curve", INCOMPLETE_EDWARDS, ids=str)
def test_an_incomplete_edwards_curve(core, curve):
    described = core("curve", curve=curve)
    for point, k in itertools.product(all_points(core, curve), range(20)):
        request = {"method": "naf", "model": described["models"][k % len(described["models"])]}
        if expected_point(described, [k], [point]) is None:
            refusal = core.refusal("multiply", curve=curve, scalars=[k], points=[point], **request)
            assert "no affine coordinates" in refusal["message"]
        else:
            check(core, curve, [k], [point], **request)


@pytest.mark.parametrize("name", STANDARD)
def test_at_and_past_the_group_order(core, name):
    curve = CURVES[name]
    n, method = int(curve["order"], 16), "tau-naf" if curve["kind"] == "koblitz" else "wnaf"
    neutral = {"x": "0x0", "y": "0x1"} if curve["kind"] == "edwards" else None
    points = [
        core("multiply", scalars=[k], curve=name, method=method)["point"]
        for k in (n, n + 1, 2 * n, 0)
    ]
    assert points == [neutral, curve["generator"], neutral, neutral]


def test_an_addition_that_meets_equal_points_says_so(core):
    curve = CURVES["P-256"]
    unfused = {"base": "jacobian-3", "operations": {"dbl_madd": None}}
    cases = [
        (int(curve["order"], 16) - 2, {"method": "naf", "model": unfused}, "madd"),
        (3, {"method": "binary", "opening": "plain"}, "dbl_madd"),
    ]
    for k, request, operation in cases:
        answer = check(core, "P-256", [k], [curve["generator"]], **request, steps=True)
        [departure] = answer["departures"]
        assert (departure["operation"], departure["step"]) == (operation, len(answer["steps"]) - 1)
        assert "equal" in departure["reason"]
        assert answer["counted"]["I"] > answer["field"]["I"]


@pytest.mark.parametrize("model", CURVES["BLS12-381"]["models"])
def test_points_outside_the_subgroup_of_bls12_381(core, model):
    curve = CURVES["BLS12-381"]
    p, cofactor, order = (int(curve[key], 16) for key in ("p", "cofactor", "order"))
    outside = {"x": 4, "y": pow(4**3 + 4, (p + 1) // 4, p)}
    assert check(core, "BLS12-381", [order], [outside], model=model, method="naf")["point"]
    for point, k, method in itertools.product(
        [outside, {"x": 0, "y": 2}], [5, 9, 35, cofactor], ["wnaf", "mbnaf"]
    ):
        check(core, "BLS12-381", [k], [point], model=model, method=method, table="affine")


@pytest.mark.parametrize("name", ["K-163", "K-233"])
def test_a_koblitz_point_outside_the_subgroup_is_not_reduced_as_if_inside(core, name):
    curve = CURVES[name]
    order, generator = int(curve["order"], 16), curve["generator"]
    for torsion in [{"x": 0, "y": 1}, *[{"x": 1, "y": 0}] * (curve["mu"] < 0)]:
        x, y = expected_point(curve, [1, 1], [generator, torsion])
        answer = check(core, name, [order], [{"x": int(x), "y": int(y)}], method="tau-naf")
        assert answer["whole_group"]
        assert answer["point"] is not None
    assert not check(core, name, [order], [generator], method="tau-naf")["whole_group"]


def test_the_point_is_affine(core):
    x = core("multiply", scalars=[2], curve="secp256k1")["point"]["x"]
    assert (x[:10], x[-4:]) == ("0xc6047f94", "9ee5")


@pytest.mark.parametrize(
    ("name", "outside"), [("P-256", ec.SECP256R1), ("secp256k1", ec.SECP256K1)]
)
def test_ecdsa_signatures_verify_through_every_pair_method(core, name, outside):
    n, message = int(CURVES[name]["order"], 16), b"a chain"
    key = ec.derive_private_key(random.Random(name).randrange(1, n), outside())
    public = key.public_key().public_numbers()
    r, s = utils.decode_dss_signature(key.sign(message, ec.ECDSA(hashes.SHA256())))
    points = [CURVES[name]["generator"], {"x": public.x, "y": public.y}]
    methods = {variant["method"] for variant in variants(CURVES[name], 2)}
    for method, text in itertools.product(sorted(methods - {"best"}), [message, b"another"]):
        digest = int.from_bytes(hashlib.sha256(text).digest(), "big")
        scalars = [digest * pow(s, -1, n) % n, r * pow(s, -1, n) % n]
        answer = core("multiply", scalars=scalars, points=points, curve=name, method=method)
        assert (int(answer["point"]["x"], 16) % n == r) == (text == message)


@pytest.mark.parametrize("name", ["P-256", "Ed25519", "K-163"])
@pytest.mark.parametrize(
    "way",
    [
        {"chain": "2^5*3 + 2^2 - 1"},
        {"chain": "a = 2*P\nb = a + P\nc = 3*b\nd = 2*c\ne = d + d\nf = e - b\ng = 3*f"},
        {"method": "naf", "model": {"operations": {"dbl": 1, "add": 2, "dbl_madd": 2}}},
        {
            "method": "mbnaf",
            "options": {"bases": [11, 2]},
            "model": {"operations": {"dbl": 1, "upl": 1, "add": 1}},
        },
        {"method": "wnaf", "table": {"price": "15.6M", "points": "projective"}},
        {"method": "greedy", "options": {"chain": False}},
    ],
    ids=["sum", "program", "price-list", "no-formula", "flat-table", "plain-dbns"],
)
def test_any_chain_and_any_price_list_runs(core, name, way):
    check(
        core, name, [99 if "chain" in way else 11 * 123456789], [CURVES[name]["generator"]], **way
    )


def test_a_formula_never_runs_on_points_that_it_was_not_checked_for(core):
    rows = core("formulas")["formulas"]
    text = next(row["text"] for row in rows if row["operation"] == "coz_add")
    model = {"base": "jacobian-3", "formulas": {"coz_add": text.replace("assume Z1 = Z2", "")}}
    for point in all_points(core, "toy-a3"):
        check(
            core, "toy-a3", [987654321], [point], model=model, method="wnaf", options={"width": 6}
        )


def test_a_stated_price_is_not_passed_off_as_counted(core):
    model = {"base": "jacobian-3", "operations": {"dbl": "1M"}}
    answer = core("multiply", scalars=[8], method="binary", opening="plain", model=model)
    assert (answer["field"]["M"], answer["counted"]["M"], answer["matches"]) == (3, 9, False)
    assert [departure["step"] for departure in answer["departures"]] == [0, 1, 2]
    converted = core(
        "multiply", scalars=[99], curve="K-163", model="lopez-dahab-converted", method="tau-dbns"
    )
    assert converted["assumed"] == ["frobenius", "conversion"]


def test_the_path_shows_each_steps_multiple(core):
    curve = CURVES["toy-97"]
    answer = core(
        "multiply", scalars=[12345], curve="toy-97", method="wnaf", table="affine", steps=True
    )
    for step, point in zip(answer["steps"], answer["path"], strict=True):
        multiples = [int(value) for value in step.get("values") or [0]]
        assert read_point(point) == expected_point(curve, multiples, [curve["generator"]])


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"points": [{"x": 1, "y": 1}]}, "points[0]", "not on P-256"),
        ({"points": [{"x": CURVES["P-256"]["p"], "y": 1}]}, "points[0].x", "below p"),
        ({"points": [{"x": 1}]}, "points[0].y", "required"),
        ({"points": [None, None]}, "points", "one point for each scalar"),
        ({"curve": "secp256k1", "model": "jacobian-3"}, "model", "jacobian-0"),
        ({"curve": "Ed448", "model": "extended-edwards"}, "model", "twisted-edwards"),
        ({"curve": "K-163", "model": "jacobian"}, "model", "lopez-dahab"),
    ],
)
def test_refusals(core, change, field, cause):
    refusal = core.refusal("multiply", scalars=[5], **change)
    assert refusal["field"] == field
    assert cause in refusal["message"]


def test_measured_weights_are_ratios_of_times_and_can_be_used(core):
    answer = core("measure", curve="K-163")
    times = answer["nanoseconds"]
    for kind, weight in answer["weights"].items():
        assert weight == pytest.approx(times[kind] / times["M"], rel=0.01, abs=0.01)
    assert core("model", weights=answer["weights"])["weights"]["I"] == answer["weights"]["I"]


def test_timing_reports_each_method_on_the_same_scalars(core):
    methods = [{"method": "naf"}, {"method": "optimal"}, {"method": "jsf"}]
    answer = core("timing", methods=methods, bits=32, samples=3, seed=5)
    scalars = core("sample", bits=32, count=3, seed=5)["scalars"]
    assert (answer["baseline"], answer["skipped"][0]["method"]) == ("NAF", "jsf")
    assert answer["results"][0]["pays_after"] == 1
    for row in answer["results"]:
        costs = [
            core("recode", scalars=[k], method=row["method"])["cost"]["total"] for k in scalars
        ]
        assert row["cost"] == pytest.approx(sum(costs) / 3, abs=0.001)
        assert row["total"] == pytest.approx(row["recode"] + row["multiply"])
        assert row["multiply"] > 0


def test_timing_includes_chains_from_outside_the_core(core):
    request = {"bits": 1, "sampling": "top-bit", "samples": 2, "methods": [{"method": "naf"}]}
    function = {"chains": ["2 - 1", "2 - 1"], "nanoseconds": 5000}
    baseline, own = core("timing", functions={"mine": function}, **request)["results"]
    assert (baseline["cost"], own["method"], own["label"], own["recode"]) == (0, "own", "mine", 2.5)
    assert own["cost"] == core("price", scalars=[1], chain="2 - 1")["cost"]["total"]
    error = core.refusal("timing", functions={"mine": {"chains": ["1"]}}, **request)
    assert error["field"] == "functions.mine.chains"
