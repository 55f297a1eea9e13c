"""The term notation, evaluated as arithmetic."""

import re

import pytest

RESULT_FIELDS = ("scalars", "bases", "terms", "evaluation", "digits", "elements")
SCALARS = [[0], [1], [-1], [6], [13], [-255], [120], [3**90 + 2**70]]
PAIRS = [[0, 7], [-3, 5], [542788, 462444]]


def write_notation(core, result, format):
    return core("notation", format=format, **{k: result[k] for k in RESULT_FIELDS if k in result})


def evaluate_latex(latex, **symbols):
    arithmetic = re.sub(r"\\alpha_\{(\d+)\}", r" alpha\1 ", latex).replace(r"\mathcal{O}", "0")
    arithmetic = arithmetic.replace(r"\bar\tau", " tau_bar ").replace(r"\tau", " tau ")
    arithmetic = re.sub(r"\^\{(\d+)\}", r"**\1", arithmetic).replace(r"{\cdot}", "*")
    arithmetic = re.sub(r"\\,|\{\}", " ", arithmetic)
    arithmetic = re.sub(r"(?<=[\w)]) *(?=[(PQ])|(?<=[\w)]) +(?=\w)", "*", arithmetic)
    return eval(arithmetic, symbols)


@pytest.mark.parametrize("scalars", SCALARS + PAIRS)
def test_latex_forms_equal_the_scalars(core, scalars):
    points = {"P": 1, "Q": 10**30}
    expected = sum(k * point for k, point in zip(scalars, points.values(), strict=False))
    for result in core("compare", scalars=[str(k) for k in scalars])["results"]:
        notation = write_notation(core, result, "latex")
        for equation in (notation["sum"], notation["horner"]):
            assert evaluate_latex(equation["right"], **points) == expected, result["label"]
            pieces = equation["pieces"]
            assert {piece["term"] for piece in pieces} == set(range(len(result["terms"])))
            assert not pieces or "".join(piece["text"] for piece in pieces) == equation["right"]


@pytest.mark.parametrize("scalars", SCALARS + PAIRS)
def test_text_forms_equal_the_scalars(core, scalars):
    expected = scalars[0] + sum(scalars[1:]) * 10**30
    for result in core("compare", scalars=[str(k) for k in scalars])["results"]:
        notation = write_notation(core, result, "text")
        for equation in (notation["sum"], notation["horner"]):
            arithmetic = equation["right"].replace("^", "**").replace(",", "+10**30*")
            assert eval(arithmetic) == expected, result["label"]


def test_tau_adic_digits_are_defined(core):
    result = core(
        "recode", scalars=["314159"], curve="K-163", method="tau-naf", options={"width": 4}
    )
    notation = write_notation(core, result, "latex")
    tau = complex(0.5, 7**0.5 / 2)
    symbols = {"tau": tau, "P": 1}
    for definition in notation["definitions"]:
        digit, element = re.fullmatch(r"\\alpha_\{(\d+)\}=(.*)", definition).groups()
        symbols[f"alpha{digit}"] = evaluate_latex(element, tau=tau)
    assert len(symbols) > 2 and notation["sum"]["left"] == r"314159\equiv{}"
    for form in ("sum", "horner"):
        assert evaluate_latex(notation[form]["right"], **symbols) == pytest.approx(314159)


def test_a_sum_that_does_not_nest_has_no_horner_form(core):
    terms = [{"digits": [1], "exponents": exponents} for exponents in ([0, 2], [3, 0])]
    result = {"scalars": ["17"], "bases": [2, 3], "terms": terms, "evaluation": "none"}
    notation = write_notation(core, result, "text")
    assert notation["horner"] is None
    assert notation["sum"]["left"] + notation["sum"]["right"] == "17 = 3^2 + 2^3"
