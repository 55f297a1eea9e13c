"""What a formula assumes, and the search for the systems and curves on which it holds."""

import pytest

from tests.support.curves import MODELS

JACOBIAN_DOUBLING = """
M = {slope}; S = 4*X1*Y1^2
X3 = M^2 - 2*S; Y3 = M*(S - X3) - 8*Y1^4; Z3 = 2*Y1*Z1
"""
GENERAL_DOUBLING = JACOBIAN_DOUBLING.format(slope="3*X1^2 + a*Z1^4")
A0_DOUBLING = JACOBIAN_DOUBLING.format(slope="3*X1^2")
PROJECTIVE_DOUBLING = """
w = 3*(X1 - Z1)*(X1 + Z1); s = Y1*Z1; B = X1*Y1*s; h = w^2 - 8*B
X3 = 2*h*s; Y3 = w*(4*B - h) - 8*(Y1*s)^2; Z3 = 8*s^3
"""
# The Edwards law, where x2 = 1/Z2.
EDWARDS_X2_ADDITION = """
A = Z1*Z2; E = d*X1*Y1*Y2; F = A^2 - E; G = A^2 + E
X3 = A*F*(X1*Y2 + Y1); Y3 = A*G*(Y1*Y2 - X1); Z3 = c*F*G
"""


def test_a_formula_for_a_special_curve_says_where_it_holds(core):
    response = core("formula", text=A0_DOUBLING)
    assert response["verdict"] == "correct for a = 0 in jacobian coordinates"
    assert response["holds"] == [{"system": "jacobian", "operation": "dbl", "assumes": ["a = 0"]}]
    assert (response["correct"], response["model"]["base"]) == (True, "jacobian-0")
    assert core("multiply", scalars=[1024], curve="secp256k1", model=response["model"])["matches"]
    assert core("formula", text=A0_DOUBLING, system="jacobian")["assumes"] == ["a = 0"]


@pytest.mark.parametrize("scope", [{"model": "edwards"}, {"curve": "P-256"}, {"system": "edwards"}])
def test_a_formula_outside_its_domain_is_not_called_wrong(core, scope):
    response = core("formula", text=A0_DOUBLING, **scope)
    assert (response["correct"], response["model"]) == (False, None)
    assert response["unusable"].startswith("correct for a = 0 in jacobian coordinates, but not")


@pytest.mark.parametrize("model", MODELS)
def test_built_in_formulas_are_found_without_their_model(core, model):
    listing = core("formulas", model=model)
    for row in listing["formulas"]:
        if row["chosen"] and row["operation"] in ("dbl", "add", "tpl"):
            holds = core("formula", text=row["text"])["holds"]
            assert listing["system"] in [domain["system"] for domain in holds], row["id"]


def test_an_undeclared_assumption_on_an_input_is_found(core):
    response = core("formula", text=EDWARDS_X2_ADDITION)
    assert (response["system"], response["assumes"]) == ("edwards", ["X2 = 1"])
    assert "assumes X2 = 1" in response["unusable"]
    assert (
        "X2 = 1" in core.refusal("formula", text=EDWARDS_X2_ADDITION, model="jacobian")["message"]
    )


def test_an_incorrect_formula_holds_nowhere(core):
    response = core("formula", text=GENERAL_DOUBLING.replace("8*", "7*"))
    assert (response["correct"], response["holds"]) == (False, [])
    error = core.refusal("formula", text=EDWARDS_X2_ADDITION.replace("c*F", "2*c*F"))
    assert "parses in `edwards`, but is not correct there" in error["message"]


def test_appliesto_fixes_the_system_and_its_constant(core):
    text = "appliesto projective-3" + PROJECTIVE_DOUBLING
    response = core("formula", text=text, model="projective")
    assert (response["correct"], response["assumes"]) == (True, ["a = -3"])
    assert "assumes a = -3" in response["unusable"]
    error = core.refusal("formula", text="appliesto xyzz-3" + GENERAL_DOUBLING)
    assert "applies to `xyzz`" in error["message"]


@pytest.mark.parametrize(
    ("assumption", "slope", "expected"),
    [
        ("assume 2 half = 1", "half*6*X1^2 + a*Z1^4", []),
        ("parameter h\nassume h 2=1", "h*6*X1^2 + a*Z1^4", []),
        ("assume a*r = 1", "3*X1^2 + Z1^4/r", []),
        ("assume 3 b e = 1", "9*b*e*X1^2 + a*Z1^4", []),
        ("assume a = 3 d", "3*(X1^2 + d*Z1^4)", []),
        ("assume s^2 = a", "3*X1^2 + (s*Z1^2)^2", []),
        ("assume j*j + 1 = 0", "3*X1^2 - j*j*a*Z1^4", []),
        ("parameter 2a\nassume 2a = 2 a", "3*X1^2 + a*Z1^4", []),
        ("assume a + 3 = 0", "3*X1^2 - 3*Z1^4", ["a = -3"]),
        ("assume -6 = 2a", "3*X1^2 - 3*Z1^4", ["a = -3"]),
        ("assume a = 0, b = 7", "3*(Y1^2 - 7*Z1^6)/X1", ["a = 0", "b = 7"]),
        ("Assumptions: 1=Z1 and a=5.\nCost: 1M.", "3*X1^2 + 5", ["Z1 = 1", "a = 5"]),
    ],
)
def test_forms_of_assume(core, assumption, slope, expected):
    text = assumption + JACOBIAN_DOUBLING.format(slope=slope)
    response = core("formula", text=text, model="jacobian", operation="dbl")
    assert (response["correct"], response["assumes"]) == (True, expected)


@pytest.mark.parametrize(
    ("assumption", "cause"),
    [
        ("assume u^3 = a", "linear in `u`"),
        ("assume u^2 + u = a", "linear in `u`"),
        ("assume u = u + 1", "never holds"),
        ("assume a = 0, a = 1", "both 0 and 1"),
        ("assume a = b", "an integer for a curve constant"),
        ("assume u = v", "`v` has no value"),
        ("assume 1 = 1", "names no input"),
        ("assume Z1", "expected `=`"),
    ],
)
def test_an_unsupported_assumption_is_rejected(core, assumption, cause):
    error = core.refusal("formula", text=assumption + GENERAL_DOUBLING, model="jacobian")
    assert cause in error["message"]


def test_lost_superscripts_are_named(core):
    error = core.refusal("formula", text="Z1Z1 = Z12")
    assert "`Z12` may be `Z1^2`" in error["message"]
    error = core.refusal("formula", text="A = d*X1\nB = A2")
    assert "`A2` may be `A^2`" in error["message"]
    response = core("formula", text=GENERAL_DOUBLING.replace("M^2", "(M)2"))
    assert "in line 3, `)2` may be `)^2`" in response["verdict"]
    assert core("formula", text=GENERAL_DOUBLING.replace("^4", "⁴"))["correct"]
