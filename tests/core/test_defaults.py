"""Results that must hold whatever the unit, the curve or the evaluation."""

import random
from decimal import Decimal

import pytest

PRICES = {"dbl": "310.125", "tpl": "490", "add": "420.5"}
SCALARS = [str(random.Random(seed).getrandbits(96)) for seed in range(4)]


def create_model(exponent, **fields):
    prices = {name: float(Decimal(price).scaleb(exponent)) for name, price in PRICES.items()}
    return {"operations": prices, **fields}


@pytest.mark.parametrize("method", ["optimal", "dag-bucket", "best", "wnaf"])
@pytest.mark.parametrize("exponent", [-9, -6, -3, 3])
def test_the_unit_does_not_change_the_chain(core, method, exponent):
    for scalar in SCALARS:
        request = {"scalars": [scalar], "method": method}
        expected = core("recode", model=create_model(0, unit="ns"), **request)
        actual = core("recode", model=create_model(exponent, unit="scaled"), **request)
        assert (actual["terms"], actual["operations"]) == (
            expected["terms"],
            expected["operations"],
        )
        total = Decimal(str(expected["cost"]["total"])).scaleb(exponent)
        assert Decimal(str(actual["cost"]["total"])) == total


def test_small_prices_and_weights_in_m_keep_their_digits(core):
    assert core("recode", scalars=["8"], model=create_model(-6))["cost"]["total"] == 0.000930375
    weights = {"M": 0.00003, "S": 0.000024, "I": 0.003}
    expected = core("recode", scalars=SCALARS[:1])
    actual = core("recode", scalars=SCALARS[:1], weights=weights)
    assert actual["terms"] == expected["terms"]
    assert actual["cost"]["total"] == pytest.approx(expected["cost"]["total"] * 0.00003, rel=1e-12)


def test_a_price_that_would_round_to_zero_is_rejected(core):
    model = {"operations": {"dbl": 1e-9, "add": 1e8}}
    assert "`dbl` would round to 0" in core.refusal("model", model=model)["message"]


@pytest.mark.parametrize("scalars", [["1", "1"], ["1", "-1"], ["-1", "-1"]])
@pytest.mark.parametrize("table", ["auto", "affine", "projective", {"price": 30}])
def test_the_sum_of_the_inputs_is_one_addition(core, scalars, table):
    price = core("model")["prices"]["madd"]
    results = core("compare", scalars=scalars, table=table)["results"]
    assert {result["cost"]["total"] for result in results} == {price}


@pytest.mark.parametrize("curve", ["secp256k1", "Ed25519", "K-163", {"degree": 163, "mu": 1}])
@pytest.mark.parametrize(
    ("call", "fields"),
    [
        ("recode", {"scalars": ["13"]}),
        ("compare", {"scalars": ["13"]}),
        ("price", {"scalars": ["13"], "chain": "12 + 1"}),
        ("batch", {"scalars": ["13"]}),
        ("export", {"scalars": ["13"], "language": "c"}),
        ("model", {}),
        ("plan", {"methods": [{"method": "naf"}], "samples": 10}),
    ],
)
def test_a_model_that_does_not_fit_the_curve_is_rejected(core, call, fields, curve):
    request = {"model": "jacobian-3", "curve": curve, **fields}
    error = core.refusal(call, **({"experiment": request} if call == "plan" else request))
    assert "the formulas of jacobian-3 do not hold on" in error["message"]


def test_no_result_beats_an_optimum_of_the_same_class(core):
    model = {"operations": {"dbl": 7, "tpl": 12, "add": 10, "prepare": 500}}
    results = core("compare", scalars=SCALARS[:1], model=model)["results"]
    assert results[0]["class"] == "bases 2, 3; no stored points; right to left"
    optima = {result["class"]: result["cost"]["total"] for result in results if result["optimal"]}
    assert results[0]["class"] not in optima
    assert all(result["cost"]["total"] >= optima.get(result["class"], 0) for result in results)


def test_a_model_supplies_the_fields_that_the_request_omits(core):
    fields = {"curve": "K-163", "table": "free"}
    request = {"scalars": SCALARS[:1], "method": "tau-naf", "options": {"width": 4}}
    model = {"base": "lopez-dahab", **fields}
    assert core("recode", model=model, **request) == core("recode", **fields, **request)
    assert core("recode", model=model, table="affine", **request)["table"]["mode"] == "affine"


@pytest.mark.parametrize(("model", "cost"), [("field", 7), ("cyclotomic", 6)])
def test_an_exponent_has_a_default_method(core, model, cost):
    result = core("recode", scalars=["31"], model=model, weights={"S": 1})
    assert result["method"] == "best"
    assert result["cost"]["total"] == cost
