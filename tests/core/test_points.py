"""Points as text: SEC 1 encodings, brackets, projective coordinates and multiples."""

import pytest
from chainlab.verifier.points import KoblitzCurve, read_point
from gmpy2 import mpz

from tests.support.curves import CURVES, expected_point


def parse_point(core, curve, point, **fields):
    request = {"scalars": [1], "method": "binary", "curve": curve, "points": [point], **fields}
    return read_point(core("multiply", **request)["points"][0])


def encode_sec1(curve, point):
    """Returns the compressed, uncompressed and hybrid forms."""
    x, y = point
    y_bit = y % 2
    if curve["kind"] == "koblitz":
        y_bit = x and KoblitzCurve(curve["polynomial"], 0).quotient(mpz(y), mpz(x)) % 2
    x_hex, y_hex = (int(value).to_bytes((curve["bits"] + 7) // 8).hex() for value in point)
    return f"0{2 + y_bit}{x_hex}", f"04{x_hex}{y_hex}", f"0{6 + y_bit}{x_hex}{y_hex}"


@pytest.mark.parametrize("name", [name for name in CURVES if CURVES[name]["kind"] != "edwards"])
def test_sec1_encodings_on_every_built_in_curve(core, name):
    curve = CURVES[name]
    for k in (1, -1, 3):
        point = expected_point(curve, [k], [curve["generator"]])
        for text in encode_sec1(curve, point):
            assert parse_point(core, name, text) == point, text


@pytest.mark.parametrize(
    "definition",
    ["toy-97", "toy-a3", "toy-k5", {"degree": 6, "mu": -1}, {"p": 193, "a": 1, "b": 0}],
    ids=str,
)
def test_exactly_the_compressed_encodings_of_points_are_accepted(core, definition):
    curve = core("curve", curve=definition, list=True)
    points = [(point["x"], point["y"]) for point in curve["points"]]
    expected = {encode_sec1(curve, point)[0]: point for point in points}
    for text in (f"0{prefix}{x:02x}" for prefix in (2, 3) for x in range(2 ** curve["bits"])):
        if text in expected:
            assert parse_point(core, definition, text) == expected[text]
        else:
            error = core.refusal("multiply", scalars=[1], curve=definition, points=[text])
            assert error["field"] == "points[0]"


@pytest.mark.parametrize(
    "point",
    [
        *("(3,12)", "[3, 12]", "{3, 0xc}", " 3 , 12\n", "((1+2), 2^2*3)", [3, "12"]),
        *("(3 : 12 : 1)", "[6:24:2]", "3:12:1", "(3, 12, 1)", "(12 : 96 : 2)"),
        *("0203", "0x04030C", "04:03:\n    0c", "04 03 0c"),
        *("G", "1G", "102*G", "[102]G", "(2^0) · G", "-100G"),
    ],
)
def test_spellings_of_one_point(core, point):
    assert parse_point(core, "toy-97", point) == (3, 12)


@pytest.mark.parametrize("text", ["infinity", "O", "∞", "00", "(0 : 1 : 0)", "(1:1:0)", "0G"])
def test_spellings_of_infinity(core, text):
    assert parse_point(core, "toy-97", text) is None


def test_projective_points_on_other_shapes(core):
    assert parse_point(core, "toy-edwards", "(6 : 78 : 2)") == (3, 39)
    field = KoblitzCurve(CURVES["toy-k7"]["polynomial"], 1)
    for y_factor in (2, 4, 8):
        text = f"(6 : {field.product(mpz(85), mpz(y_factor))} : 2)"
        if y_factor == 8:
            text = text.replace("(6", "(12")
        assert parse_point(core, "toy-k7", text) == (3, 85)


def test_radix_applies_to_multiples_and_coordinates(core):
    expected = expected_point(CURVES["toy-97"], [16], [CURVES["toy-97"]["generator"]])
    x, y = (f"{value:x}" for value in expected)
    for point in ("10G", {"multiple": "10"}, {"multiple": 16}, f"({x}, {y})", {"x": x, "y": y}):
        assert parse_point(core, "toy-97", point, radix=16) == expected


@pytest.mark.parametrize(
    ("curve", "point", "cause"),
    [
        ("toy-97", "", "write a point as"),
        ("toy-97", "(3, 12", "write a point as"),
        ("toy-97", "(3, 12, 1, 1)", "write a point as"),
        ("toy-97", "(3, 13)", "not on toy-97"),
        ("toy-97", "(3 : 12 : 0)", "Z is 0"),
        ("toy-97", "04030d", "not on toy-97"),
        ("toy-97", "07030c", "does not match y"),
        ("toy-97", "0261", "below p"),
        ("toy-97", "0503", "not 05"),
        ("toy-97", 3, "a point is text"),
        ("P-256", "02" + "11" * 31, "has 33 bytes on P-256, not 32"),
        ("P-256", "04" + "11" * 999, "has 65 bytes on P-256, not 1000"),
        ("Ed25519", "02" + "11" * 32, "Edwards"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_an_invalid_point_is_rejected_with_the_cause(core, curve, point, cause):
    error = core.refusal("multiply", scalars=[1], curve=curve, points=[point])
    assert error["field"] == "points[0]"
    assert cause in error["message"]
