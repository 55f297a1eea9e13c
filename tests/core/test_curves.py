"""The built-in curves, users' own curves, and the fields under them."""

import random

import gmpy2
import pytest
from chainlab.verifier.points import read_point

from tests.support.curves import (
    CURVES,
    STANDARD,
    TOYS,
    create_std_record,
    expected_point,
    outside_data,
)


@pytest.mark.parametrize("name", CURVES)
def test_a_built_in_curve_passes_the_checks_for_a_users_own(core, name):
    curve = CURVES[name]
    again = core("curve", curve=curve)
    assert again == curve | {"id": None, "aliases": [], "source": None, "toy": False}
    order, cofactor = int(curve["order"], 16), int(curve["cofactor"], 16)
    size = 2 ** curve["degree"] if curve["kind"] == "koblitz" else int(curve["p"], 16)
    assert gmpy2.is_prime(order)
    assert (order * cofactor - size - 1) ** 2 <= 4 * size


@pytest.mark.parametrize("name", STANDARD)
def test_multiples_match_outside_implementations(core, name):
    vectors = outside_data("point_vectors.json")["vectors"]
    if name not in vectors:
        pytest.skip(f"point_vectors.json has no entry for {name}")
    for vector in vectors[name]:
        for model in CURVES[name]["models"]:
            method = "tau-naf" if model == "lopez-dahab" else "mbnaf"
            answer = core("multiply", scalars=[vector["k"]], curve=name, model=model, method=method)
            assert read_point(answer["point"]) == read_point(vector), (model, vector["label"])


@pytest.mark.parametrize("name", TOYS)
def test_a_toy_curve_lists_all_its_points(core, name):
    curve = core("curve", curve=name, list=True)
    at_infinity = curve["kind"] != "edwards"
    order = int(curve["order"], 16)
    assert len(curve["points"]) + at_infinity == order * int(curve["cofactor"], 16)
    neutral = expected_point(curve, [0], [curve["generator"]])
    for point in curve["points"]:
        assert expected_point(curve, [point["order"]], [point]) == neutral
        assert (point["multiple"] is not None) == (order % point["order"] == 0)
        if point["multiple"] is not None:
            multiple = expected_point(curve, [point["multiple"]], [curve["generator"]])
            assert multiple == read_point(point)


@pytest.mark.parametrize("name", ["p-256", "P256", "prime256v1", "SECP256R1", " P_256"])
def test_a_name_may_be_spelled_freely(core, name):
    assert core("curve", curve=name)["id"] == "P-256"


@pytest.mark.parametrize(
    ("curve", "model"),
    [
        ("P-384", "jacobian-3"),
        ("secp256k1", "jacobian-0"),
        ("brainpoolP256r1", "jacobian"),
        ("Ed448", "twisted-edwards"),
        ("K-283", "lopez-dahab"),
        ({"degree": 1000, "mu": 1}, "lopez-dahab"),
    ],
)
def test_the_default_model_fits_the_curve(core, curve, model):
    assert core("model", curve=curve)["id"] == model


@pytest.mark.parametrize("bits", [3, 17, 63, 64, 65, 127, 128, 192, 320, 512, 521])
def test_prime_fields_of_every_size(core, bits):
    rng = random.Random(bits)
    for p in (int(gmpy2.prev_prime(2**bits)), int(gmpy2.next_prime(2 ** (bits - 1)))):
        x, y, a = p - 1, p - 2, rng.randrange(p)
        while (4 * a**3 + 27 * (y * y - x**3 - a * x) ** 2) % p == 0:
            a += 1
        curve = {"p": str(p), "a": str(a), "b": str(y * y - x**3 - a * x)}
        k, points = rng.getrandbits(80), [{"x": str(x), "y": str(y)}]
        answer = core("multiply", scalars=[k], curve=curve, points=points, method="wnaf")
        assert read_point(answer["point"]) == expected_point(answer["curve"], [k], points)


@pytest.mark.parametrize("degree", [9, 63, 65, 127, 129, 347])
@pytest.mark.parametrize("mu", [1, -1])
def test_a_degree_and_mu_are_enough_to_run(core, degree, mu):
    answer = core(
        "multiply", scalars=[10**20 + 1], curve={"degree": degree, "mu": mu}, method="naf"
    )
    expected = expected_point(answer["curve"], [10**20 + 1], answer["points"])
    assert read_point(answer["point"]) == expected


@pytest.mark.parametrize("name", ["K-163", "K-233", "K-283", "K-409", "K-571"])
def test_the_polynomial_found_is_the_standard_one(core, name):
    curve = {"degree": CURVES[name]["degree"], "mu": CURVES[name]["mu"], "name": "again"}
    assert core("curve", curve=curve)["polynomial"] == CURVES[name]["polynomial"]


@pytest.mark.parametrize("polynomial", [[8, 7, 6, 5, 4, 2, 0], [64, 4, 3, 1, 0], [127, 126, 0]])
def test_other_polynomials(core, polynomial):
    curve = {"degree": polynomial[0], "mu": -1, "polynomial": polynomial}
    points = None if polynomial[0] % 2 else [{"x": 1, "y": 0}]
    answer = core("multiply", scalars=[12345], curve=curve, points=points, method="tau-naf")
    assert read_point(answer["point"]) == expected_point(answer["curve"], [12345], answer["points"])


@pytest.mark.parametrize(
    ("curve", "field", "cause"),
    [
        ("P-255", "curve", "choose from P-192"),
        ({"p": 91, "a": 1, "b": 1}, "curve.p", "prime"),
        ({"p": 3, "a": 1, "b": 1}, "curve.p", "prime"),
        ({"p": "3215031751", "a": 1, "b": 1}, "curve.p", "prime"),
        ({"p": "2^607-1", "a": 1, "b": 1}, "curve.p", "at most 521"),
        ({"p": 97, "a": -3, "b": 2}, "curve", "singular"),
        ({"p": 97, "a": 5, "d": 5}, "curve", "singular"),
        ({"p": 97, "a": 5}, "curve.b", "required"),
        ({"p": 97, "a": 2, "b": 14, "generator": {"x": 3, "y": 13}}, "curve.generator", "not on"),
        (CURVES["toy-97"] | {"order": 100}, "curve.order", "does not have"),
        ({"degree": 8, "mu": 1, "polynomial": [8, 1, 0]}, "curve.polynomial", "irreducible"),
        ({"degree": 7, "mu": 1, "polynomial": [0, 1, 7]}, "curve.polynomial", "falling"),
        ({"degree": 7, "mu": 0}, "curve.mu", "1 or -1"),
        ({"degree": 572, "mu": 1}, "curve.degree", "571"),
        ({"p": 97, "a": 2, "b": 14}, "points", "no `generator`"),
    ],
)
def test_a_bad_curve_is_refused(core, curve, field, cause):
    refusal = core.refusal("multiply", scalars=[5], curve=curve)
    assert refusal["field"] == field
    assert cause in refusal["message"]


def test_bn254_follows_from_its_seed(core):
    u = 4965661367192848881
    curve = core("curve", curve="alt_bn128")
    assert curve["id"] == "BN254"
    assert int(curve["p"], 16) == 36 * u**4 + 36 * u**3 + 24 * u**2 + 6 * u + 1
    assert int(curve["order"], 16) == 36 * u**4 + 36 * u**3 + 18 * u**2 + 6 * u + 1


@pytest.mark.parametrize("name", ["P-224", "Ed25519", "E-382", "K-163", "toy-k5"])
def test_a_std_curves_record_gives_its_curve(core, name):
    record, expected = create_std_record(CURVES[name]), core("curve", curve=CURVES[name])
    assert core("curve", curve=record) == expected
    assert core("curve", curve={"name": "category", "curves": [record]}) == expected
    unknown = {"generator": {"x": {"raw": ""}, "y": {"raw": ""}}, "order": ""}
    assert core("curve", curve=record | unknown)["order"] is None


@pytest.mark.parametrize(
    ("name", "change", "field", "cause"),
    [
        ("toy-97", {"form": "Montgomery"}, "form", "Montgomery"),
        ("toy-97", {"field": {"type": "Extension"}}, "field", "extension"),
        ("toy-97", {"order": "0x64"}, "order", "does not have"),
        ("toy-97", {"generator": {"x": "3", "y": "13"}}, "generator", "not on"),
        ("toy-97", {"curves": [{}, {}]}, "curves", "holds 2 curves"),
        ("toy-edwards", {"params": {"c": "2", "d": "8"}}, "params.c", "c = 1"),
        ("toy-k5", {"params": {"a": "1", "b": "2"}}, "params", "only Koblitz"),
        ("toy-k5", {"field": {"type": "Binary", "basis": "normal"}}, "field.basis", "basis"),
    ],
)
def test_an_unsupported_std_curves_record_is_rejected(core, name, change, field, cause):
    error = core.refusal("curve", curve=create_std_record(CURVES[name]) | change)
    assert error["field"] == f"curve.{field}"
    assert cause in error["message"]
