"""`best` against the other methods and against itself, and the rules that its programs follow."""

import random

import pytest

UNSIGNED = {"negation": False, "operations": {"dbl": 3, "tpl": 4, "madd": 5, "add": 7}}
FIVE_BASES = {"operations": {"dbl": 7, "tpl": 11, "qpl": 16, "spl": 19, "upl": 23, "add": 12}}
CASE_COUNT = 12
PERIODIC = int("1011" * 50, 2)
FACTORS = {"dbl": 2, "tpl": 3, "qpl": 5, "spl": 7, "upl": 11}
TABLES = ["auto", "auto", "auto", "projective", "affine", "free", {"price": 9}]
KOBLITZ_CURVES = ["K-163", {"degree": 19, "mu": 1}, {"degree": 41, "mu": -1}]


def run_best(core, scalar, options=None, **request):
    return core("recode", scalars=[scalar], method="best", options=options or {}, **request)


def get_total(result):
    return result["cost"]["total"]


def execute_steps(result):
    """Returns the multiple that the steps give, and the most values besides P live at once."""
    values, last_use = {0: 1}, {}
    for number, step in enumerate(result["steps"], 2):
        factor = next(
            (FACTORS[word] for word in step["operation"].split("_") if word in FACTORS), 1
        )
        left, right = (-1 if negated else 1 for negated in step["negate"])
        values[number] = factor * left * values[step["left"]]
        last_use[step["left"]] = number
        if "right" in step:
            values[number] += right * values[step["right"]]
            last_use[step["right"]] = number
    live_counts = [
        1 + sum(2 <= value < number < end for value, end in last_use.items())
        for number in range(2, len(values) + 1)
    ]
    return values[len(values)], max(live_counts)


def draw_request(source, models):
    request = {"model": source.choice(models), "table": source.choice(TABLES)}
    if str(request["model"]).startswith("lopez-dahab"):
        request["curve"] = source.choice(KOBLITZ_CURVES)
    if request["table"] == "affine" and request["model"] in (
        "field",
        "cyclotomic",
        UNSIGNED,
        FIVE_BASES,
    ):
        request["table"] = "auto"
    rules = [{"opening": "plain"}, {"opening": "sums"}, {"evaluation": "right-to-left"}, {}, {}, {}]
    if request["table"] != "affine":
        rules.append({"input": "projective"})
    return request | source.choice(rules) | {"weights": {"I": source.choice([5, 100])}}


def draw_scalar(source):
    bits = source.choice([1, 4, 9, 16, 24, 32, 48, 70])
    scalar = source.getrandbits(bits) | 1 << bits - 1
    return str(
        source.choice([scalar, scalar, scalar, 2**bits - scalar % 64 | 1, scalar % 9999 * scalar])
    )


@pytest.mark.parametrize("seed", range(4))
def test_best_never_loses(core, seed):
    source, catalog = random.Random(seed), core("catalog")
    models = [model["id"] for model in catalog["models"]] + [UNSIGNED, FIVE_BASES]
    methods = [
        {"method": method["id"], "options": options}
        for method in catalog["methods"]
        if method["id"] != "best"
        for options in [{}, *(variant["options"] for variant in method["variants"])]
        if 1 in method["scalars"]
    ]
    for _ in range(CASE_COUNT):
        request, scalar = draw_request(source, models), draw_scalar(source).lstrip("-")
        points, temporaries = source.randrange(4), source.randrange(2, 5)
        ladder = [
            {"effort": 2},
            {"effort": 1},
            {"effort": 1, "max_points": points + 1},
            {"effort": 1, "max_points": points, "form": "horner"},
            {"effort": 1, "max_points": points, "form": "horner", "max_temporaries": temporaries},
        ]
        results = [run_best(core, scalar, options, **request) for options in ladder]
        totals = [get_total(result) for result in results]
        assert totals == sorted(totals), (scalar, request)
        assert results[3]["table"]["points"] <= points
        assert results[3]["evaluation"] != "program"
        for other in core("compare", scalars=[scalar], methods=methods, **request)["results"]:
            within_cap = other["table"]["points"] <= points
            assert totals[3 if within_cap else 1] <= get_total(other), (scalar, request)


def test_known_optima(core):
    assert get_total(run_best(core, 38770)) <= 134.8
    assert run_best(core, str(11**15), model=FIVE_BASES)["operations"] == {"upl": 15}


def test_a_koblitz_curve_gets_tau_adic_chains(core):
    request = {"scalars": [str(3**102)], "curve": "K-163"}
    comparison = core("compare", **request)
    assert core("recode", **request)["method"] == "tau-optimal"
    assert "tau-optimal" in {result["method"] for result in comparison["results"]}
    best = core("recode", method="best", options={"effort": 1}, **request)
    assert get_total(best) <= get_total(comparison["results"][0])
    assert best["bases"][0] == "tau"
    assert best["details"]["reduction"]["degree"] == 163


@pytest.mark.parametrize("scalars", [[12345], [12345, 678]])
@pytest.mark.parametrize("rules", [{}, {"curve": "K-163"}, {"model": "field"}])
def test_compare_accounts_for_every_method(core, scalars, rules):
    comparison = core("compare", scalars=scalars, **rules)
    assert {entry["method"] for entry in comparison["results"] + comparison["skipped"]} == {
        method["id"]
        for method in core("catalog")["methods"]
        if len(scalars) in method["scalars"] and ("curve" in rules or not method["koblitz"])
    }


def test_a_proved_result_is_the_optimum_of_its_class(core):
    source, proved_count = random.Random(5), 0
    for _ in range(20):
        scalar = source.getrandbits(30)
        result = run_best(core, scalar, {"effort": 1})
        assert result["optimal"] != result["details"]["proved"].startswith("Nothing")
        if result["optimal"]:
            options = {"bases": result["bases"], "digits": result["digits"]}
            assert get_total(core("recode", scalars=[scalar], options=options)) == get_total(result)
            proved_count += 1
    assert proved_count


@pytest.mark.parametrize("model", ["field", "cyclotomic", UNSIGNED])
@pytest.mark.parametrize(
    "scalar", [2**255 - 21, 2**700 - 1, (2**61 - 1) ** 2, 3**60 + 2], ids=int.bit_length
)
def test_steps_give_the_scalar_within_the_cap(core, model, scalar):
    for cap in (3, 100):
        options = {"effort": 1, "max_temporaries": cap}
        result = run_best(core, str(scalar), options, model=model, steps=True)
        assert execute_steps(result) == (scalar, result["details"]["temporaries"])
        assert result["details"]["temporaries"] <= cap
        assert model == "cyclotomic" or not any(any(step["negate"]) for step in result["steps"])
        assert result["steps"][-1]["cost"] == get_total(result)


def test_a_long_run_of_ones_gives_a_program(core):
    result = run_best(core, "2^255 - 21", model="field", weights={"S": 1})
    assert (result["evaluation"], result["terms"], result["optimal"]) == ("program", [], False)
    assert get_total(result) <= 266
    details = result["details"]
    for points in (details["history"], details["tradeoff"]):
        costs = [point["cost"] for point in points]
        assert costs == sorted(set(costs), reverse=True)
        assert costs[-1] == get_total(result)
    assert details["tradeoff"][0] == {"temporaries": 1, "cost": 506}


def test_the_seed_fixes_the_result(core):
    results = [run_best(core, str(7**30), {"seed": seed}, model="field") for seed in (1, 2, 3, 1)]
    assert results[0] == results[3]
    assert len({str(result["terms"]) for result in results}) > 1


def test_a_negative_scalar_negates_the_program(core):
    scalar = PERIODIC
    positive, negative = (run_best(core, str(k), model="cyclotomic") for k in (scalar, -scalar))
    assert negative["program"] == positive["program"] | {"negate": True}


def test_a_model_without_negation_rejects_whatever_subtracts(core):
    assert "`naf`" in core.refusal("recode", scalars=[7], method="naf", model="field")["message"]
    assert core.refusal("recode", scalars=[-7], model="field")["field"] == "scalars"
    assert core.refusal("price", scalars=[7], chain="2^3 - 1", model="field")["field"] == "chain"
    assert core.refusal("recode", scalars=[7], model="field", curve="P-256")["field"] == "curve"
    assert core("recode", scalars=[7], model="field")["method"] == "best"
    own = core("price", scalars=[1055], chain="2^10 + 31", model="field", steps=True)
    pair = core("recode", scalars=[13, 11], method="shamir", model="field", steps=True)
    assert not any(any(step["negate"]) for step in own["steps"] + pair["steps"])
    assert pair["operations"] == {"dbl": 3, "add": 4}


@pytest.mark.parametrize("model", ["jacobian-3", "extended-edwards", "twisted-edwards"])
def test_a_projective_input_takes_no_affine_step(core, model):
    request = {"scalars": [str(3**40 + 4)], "model": model, "input": "projective"}
    for result in [
        *core("compare", **request)["results"],
        core("recode", method="best", **request),
    ]:
        assert not any(
            word in operation
            for operation in result["operations"]
            for word in ("madd", "z1", "coz")
        )
    assert core.refusal("recode", table="affine", **request)["field"] == "input"


@pytest.mark.parametrize(
    ("model", "curve"),
    [("jacobian-0", "secp256k1"), ("extended-edwards", "Ed25519"), ("twisted-edwards", "Ed25519")],
)
@pytest.mark.parametrize("rules", [{}, {"input": "projective"}])
def test_a_program_runs_at_its_price(core, model, curve, rules):
    request = {"model": model, "curve": curve, "scalars": [str(PERIODIC)]}
    run = core("multiply", method="best", options={"effort": 1}, **request, **rules)
    assert run["evaluation"] == "program"
    assert run["counted"] == run["field"]
    assert run["point"] == core("multiply", method="binary", **request)["point"]
