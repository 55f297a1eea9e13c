"""The built-in formulas against the papers' counts, and users' own formulas."""

import re

import pytest
from chainlab.verifier.points import read_point

from tests.support.curves import CURVES, MODELS, efd_folder, expected_point, outside_data

DOUBLING = """
# Bernstein's doubling for a = -3
delta = Z1^2; gamma = Y1^2
beta = X1*gamma
alpha = 3*(X1 - delta)*(X1 + delta)
X3 = alpha^2 - 8*beta
Y3 = alpha*(4*beta - X3) - 8*gamma^2
Z3 = 2*Y1*Z1
"""

# Multiplications and squarings as printed: of the chosen formula first, then of any others.
PRINTED = {
    "affine": {"dbl": "2M+2S", "add": "2M+1S", "tpl": "7M+4S", "dbl_add": "9M+2S"},
    "projective": {"dbl": "5M+6S", "dbl_z1": "3M+5S", "madd": "9M+2S", "add": "12M+2S"},
    "jacobian": {
        "dbl": "1M+8S 3M+6S",
        "tpl": "5M+10S 8M+7S 5M+11S",
        "qpl": "8M+15S",
        "spl": "12M+18S",
        "madd": "7M+4S 8M+3S",
        "add": "11M+5S 12M+4S",
        "dbl_madd": "11M+7S 13M+5S",
        "dbl_add": "13M+8S 14M+9S",
        "coz_dbl": "1M+5S",
        "coz_add": "5M+2S",
        "dbl_z1": "1M+5S",
        "tpl_z1": "5M+7S",
        "qpl_z1": "8M+12S",
        "spl_z1": "12M+15S",
    },
    "jacobian-3": {"dbl": "3M+5S", "tpl": "7M+7S 7M+8S", "qpl": "10M+12S", "spl": "14M+15S"},
    "jacobian-0": {"dbl": "2M+5S", "qpl": "9M+12S", "spl": "13M+15S"},
    "edwards": {
        "dbl": "3M+4S",
        "dbl_z1": "3M+3S",
        "tpl": "9M+4S 7M+7S",
        "tpl_z1": "6M+3S",
        "add": "10M+1S",
        "madd": "9M+1S",
        "madd_z1": "6M+1S",
    },
    "inverted-edwards": {
        "dbl": "3M+4S",
        "dbl_z1": "3M+3S",
        "tpl": "9M+4S",
        "add": "9M+1S",
        "madd": "8M+1S",
        "madd_z1": "7M",
    },
    "twisted-edwards": {
        "dbl": "3M+4S",
        "tpl": "9M+3S",
        "qpl": "15M+3S",
        "add": "10M+1S",
        "madd": "9M+1S",
        "dbl_add": "12M+4S",
        "dbl_madd": "11M+4S",
    },
    "extended-edwards": {
        "dbl": "3M+4S",
        "tpl": "9M+3S",
        "qpl": "15M+3S",
        "dbl_madd": "10M+4S",
        "tpl_madd": "17M+3S",
        "qpl_madd": "23M+3S",
        "dbl_add": "11M+4S",
        "tpl_add": "18M+3S",
        "qpl_add": "24M+3S",
        "table_madd": "7M",
    },
    "lopez-dahab": {"madd": "8M+5S", "add": "13M+4S", "frobenius": "3S", "verschiebung": "2M+1S"},
}

EFD_SYSTEMS = {
    "shortw/projective": "projective",
    "shortw/jacobian": "jacobian",
    "edwards/projective": "edwards",
    "edwards/inverted": "inverted-edwards",
    "twisted/projective": "twisted-edwards",
    "twisted/inverted": "inverted-twisted-edwards",
    "twisted/extended": "extended-edwards",
    "binary/lopezdahab": "lopez-dahab",
}
EFD_KINDS = {
    "addition": "add",
    "doubling": "dbl",
    "tripling": "tpl",
    "negation": "neg",
    "scaling": "normalize",
}


def products(count):
    return "+".join(re.findall(r"\d+[MS]\b", count))


@pytest.mark.parametrize(
    ("model", "curve"),
    [(model, None) for model in MODELS]
    + [(model, "K-233") for model in MODELS if model.startswith("lopez-dahab")],
)
def test_each_built_in_formula_passes_the_check_for_a_users_own(core, model, curve):
    formulas = core("formulas", model=model, curve=curve)["formulas"]
    assert {"dbl", "tpl", "add", "madd", "normalize"} <= {row["operation"] for row in formulas}
    for row in formulas:
        answer = core(
            "formula", model=model, curve=curve, text=row["text"], operation=row["operation"]
        )
        assert answer["correct"], row["id"]
        assert answer["model"], (row["id"], answer["unusable"])
        assert answer["count"] == row["count"]
        assert row["source"]


@pytest.mark.parametrize("model", PRINTED)
def test_the_counts_are_the_printed_ones(core, model):
    chosen, formulas = core("model", model=model), core("formulas", model=model)["formulas"]
    for operation, counts in PRINTED[model].items():
        offered = {products(row["count"]) for row in formulas if row["operation"] == operation}
        assert products(chosen["operations"][operation]) == counts.split()[0]
        assert set(counts.split()) <= offered


def test_cached_products_are_counted_once(core):
    assert core("model", model="twisted-edwards")["operations"]["prepare"] == "1M+2Ma+1Md"
    unused = {"base": "twisted-edwards", "operations": {"add": None}}
    assert core("model", model=unused)["operations"]["prepare_projective"] == "4M+1S+2Ma+1Md"


def test_the_verschiebung_follows_mu(core):
    curves = ["K-163", "K-233", {"degree": 347, "mu": -1}]
    assert [core("model", curve=c)["prices"]["verschiebung"] for c in curves] == [2.1, 2.2, 2.2]


@pytest.mark.parametrize(("weight", "name"), [(0.8, "madd-2007-bl"), (1.2, "madd-2004-hmv")])
def test_the_cheapest_formula_at_the_weights_is_used_and_named(core, weight, name):
    model = core("model", weights={"S": weight})
    assert model["formulas"]["madd"]["id"] == name
    assert model["prices"]["madd"] == pytest.approx(min(7 + 4 * weight, 8 + 3 * weight))


def test_the_explicit_formulas_database_loads_as_it_is(core):
    folder, costs = efd_folder(), outside_data("efd_costs.json")["formulas"]
    assert costs
    for name, cost in costs.items():
        family, coordinates, kind, _ = name.split("/")
        system = EFD_SYSTEMS[f"{family}/{coordinates.split('-')[0]}"]
        described = (folder / family / coordinates / "variables").read_text()
        fixed = "".join(re.findall(r"^assume .*\n", described, re.MULTILINE))
        assumed = "".join(f"assume {equation}\n" for equation in cost["assume"])
        code = fixed + assumed + (folder / f"{name}.op3").read_text()
        request = {"system": system, "operation": EFD_KINDS[kind]}
        if not cost["verified"]:
            assert "`T1` has no value" in core.refusal("formula", text=code, **request)["message"]
            continue
        answer = core("formula", text=code, **request)
        assert answer["correct"], name
        keys = ["M", "S", "I", "const_mul", "add", "neg", "small_mul"]
        assert list(answer["written"].values()) == [cost[key] for key in keys], name
        assert core("formula", text=fixed + (folder / name).read_text(), **request)["correct"], name


@pytest.mark.parametrize(
    ("name", "model", "operation", "count"),
    [
        ("shortw/jacobian-3/doubling/dbl-2001-b", "jacobian-3", "dbl", "3M+5S"),
        ("shortw/jacobian/addition/madd-2004-hmv", "jacobian", "madd", "8M+3S"),
        ("shortw/projective/addition/add-2015-rcb", "projective", "add", "12M"),
        ("edwards/projective/doubling/mdbl-2007-bl", "edwards", "dbl_z1", "3M+3S"),
        ("twisted/extended-1/doubling/dbl-2008-hwcd", "extended-edwards", "dbl", "3M+4S"),
        ("twisted/extended-1/addition/madd-2008-hwcd-3", "extended-edwards", "madd", "9M+1S"),
        ("binary/lopezdahab/doubling/dbl-2005-l", "lopez-dahab", "dbl", "4M+4S"),
    ],
)
def test_a_bare_op3_file_is_recognised_and_runs(core, name, model, operation, count):
    answer = core("formula", model=model, text=(efd_folder() / f"{name}.op3").read_text())
    assert (answer["operation"], products(answer["count"])) == (operation, count)
    run = core("multiply", scalars=[987654321], model=answer["model"], method="naf")
    assert read_point(run["point"]) == expected_point(run["curve"], [987654321], run["points"])
    assert run["matches"]


def test_a_formula_replaces_an_operation_and_flags_what_came_from_the_old_one(core):
    answer = core("formula", text=DOUBLING, name="mine")
    assert (answer["operation"], answer["count"], answer["price"]) == ("dbl", "4M+4S+10A", 7.2)
    assert answer["previous"] == {"count": "3M+5S+12A", "price": 7}
    assert {row["operation"] for row in answer["stale"]} == {"dbl_z1", "dbl_madd", "dbl_add"}
    model = core("model", model=answer["model"])
    assert (model["prices"]["dbl"], model["stale"]) == (7.2, answer["stale"])
    assert (model["formulas"]["dbl"]["id"], model["formulas"]["dbl"]["own"]) == ("mine", True)
    run = core("multiply", scalars=[1024], model=answer["model"], opening="plain")
    assert (run["counted"]["M"], run["counted"]["S"], run["matches"]) == (40, 40, True)


def test_a_formula_adds_an_operation_and_the_optimum_follows(core):
    rows = core("formulas", model="twisted-edwards")["formulas"]
    quintupling = next(row["text"] for row in rows if row["operation"] == "qpl")
    request = {"scalars": [5**9], "options": {"bases": [2, 3, 5]}, "curve": "Ed448"}
    assert "qpl" in core.refusal("recode", model="edwards", **request)["message"]
    answer = core("formula", model="edwards", text=quintupling)
    assert (answer["operation"], answer["previous"]) == ("qpl", None)
    run = core("multiply", model=answer["model"], **request)
    assert (run["operations"], run["matches"]) == ({"qpl": 9}, True)
    assert read_point(run["point"]) == expected_point(CURVES["Ed448"], [5**9], run["points"])


def test_a_formula_can_join_a_plain_price_list(core):
    prices = {"operations": {"dbl": "9M", "madd": "11M"}}
    model = core(
        "formula",
        model=prices,
        text=DOUBLING.replace("3*(X1 - delta)*(X1 + delta)", "3*X1^2 + a*delta^2"),
    )["model"]
    assert core("model", model=model)["prices"] == {"dbl": 7.8, "madd": 11}
    run = core("multiply", scalars=[77], model=model, method="naf")
    assert read_point(run["point"]) == expected_point(run["curve"], [77], run["points"])


def test_temporaries_are_the_most_values_alive_at_once(core):
    text = "i = 1/Z1; X3 = X1*i; Y3 = Y1*i; Z3 = 1"
    assert core("formula", model="projective", text=text)["temporaries"] == 2


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + DOUBLING.replace("\n", "\r\n"),
        DOUBLING.replace("\n", "\r"),
        DOUBLING.replace("\n", "\n\n\t ").replace(" = ", "="),
        DOUBLING.lower(),
        DOUBLING.replace("*", " "),
        DOUBLING.replace("^", "**"),
        DOUBLING.replace("^2", "²").replace("*", "·").replace(" - ", " − "),
    ],
    ids=["windows", "old-mac", "spaces", "lower-case", "juxtaposed", "python", "typeset"],
)
def test_a_formula_may_be_written_in_any_usual_way(core, text):
    answer = core("formula", text=text)
    assert (answer["correct"], answer["count"]) == (True, "4M+4S+10A")


def test_a_wrong_formula_gets_a_counter_example_that_holds(core):
    wrong = DOUBLING.replace("8*gamma", "4*gamma")
    answer = core("formula", text=wrong, operation="dbl")
    assert (answer["correct"], answer["model"]) == (False, None)
    example = answer["counter_example"]
    p = int(example["field"][3:-1])
    values = {
        name: int(value) for name, value in (example["inputs"] | example["constants"]).items()
    }
    exec(wrong.replace("^", "**"), values)

    def affine(i):
        z = pow(values[f"Z{i}"], -1, p)
        return {"x": values[f"X{i}"] * z**2 % p, "y": values[f"Y{i}"] * z**3 % p}

    curve = {"kind": "weierstrass", "p": p, "a": values["a"]}
    assert read_point(example["expected"]) == expected_point(curve, [2], [affine(1)])
    assert read_point(example["got"]) == read_point(affine(3)) != read_point(example["expected"])
    refusal = core.refusal(
        "recode", scalars=[5], model={"base": "jacobian-3", "formulas": {"dbl": wrong}}
    )
    assert refusal["field"] == "model.formulas.dbl"
    assert example["text"] in refusal["message"]


def test_a_formula_for_one_curve_family_fails_on_a_wider_one(core):
    rows = core("formulas", model="twisted-edwards")["formulas"]
    tripling = next(row["text"] for row in rows if row["operation"] == "tpl")
    untwisted = tripling.replace("a*X1^2", "X1^2")
    assert not core("formula", model="twisted-edwards", text=untwisted)["correct"]
    assert core("formula", model="edwards", text=untwisted)["operation"] == "tpl"


@pytest.mark.parametrize(
    ("base", "operation", "text", "cause"),
    [
        ("jacobian", "dbl", DOUBLING, "is correct for a = -3 in jacobian coordinates"),
        ("jacobian", "dbl", "assume a = -3" + DOUBLING, "assumes a = -3"),
        ("jacobian-3", "dbl", "mdbl-2007-bl", "assumes Z1 = 1"),
        ("jacobian-3", "add", "madd-2007-bl", "assumes Z2 = 1"),
        ("jacobian-3", "tpl", DOUBLING, "this is not a `tpl`"),
        ("jacobian-3", "coz_dbl", "mdbl-2007-bl", "X4 and Y4"),
        ("jacobian-3", "dbl", DOUBLING + "Z3 = 0", "gives no point"),
        ("jacobian-3", "dbl", DOUBLING + "Z3 = Z3 + 0*(X2 - X2) + X2 - X2", "point 2"),
        ("extended-edwards", "table_tpl", "tpl-2015-c", "must set T3"),
        ("lopez-dahab", "verschiebung", "verschiebung-0", "assumes a2 = 0"),
        ("jacobian-3", "prepare", DOUBLING, "takes no formula"),
        ("jacobian-3", "dbl", "dbl-1066", "neither"),
        ("jacobian-3", "dbl", "\n\nX3 = (X1 + \n", "line 3: expected a name"),
        ("jacobian-3", "dbl", "A = X1\r\nB = (A\r\n", "line 2: expected `)`"),
        ("jacobian-3", "dbl", "A = X1\nB = A + C", "line 2: `C` has no value"),
        ("jacobian-3", "dbl", "A = X1 % 2", "line 1: expected an operator"),
        ("jacobian-3", "dbl", "A = X1^0", "line 1: an exponent"),
        ("jacobian-3", "dbl", "A = " + "(" * 99, "line 1: brackets"),
        ("jacobian-3", "dbl", "A = X1" + "*X1" * 3000, "at most 2000 steps"),
        ("jacobian-3", "dbl", "X3 = X1; Y3 = Y1", "never sets Z3"),
        ("jacobian-3", "add", "prepare A = X1*X2", "line 1: `A` is prepared"),
        ("jacobian-3", "dbl", "assume X1 = Y1", "line 1: assume"),
    ],
    ids=lambda value: value.strip()[:20],
)
def test_a_formula_that_cannot_serve_is_refused(core, base, operation, text, cause):
    refusal = core.refusal("model", model={"base": base, "formulas": {operation: text}})
    assert refusal["field"] == f"model.formulas.{operation}"
    assert cause in refusal["message"]
