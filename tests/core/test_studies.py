"""How a study file becomes a report."""

import pytest

from tests.support.plans import run_plan

MODEL = {"operations": {"dbl": 1, "tpl": 1.5, "add": 2}}


def table_of(core, table, **request):
    study = {
        "defaults": {"samples": 50, "model": MODEL, "bits": 40},
        "presets": {"wide": {"method": "wnaf", "each": {"options": [{"width": 3}, {"width": 4}]}}},
        "tables": [table],
    }
    plan = core("plan", reproduce={"papers": [study], **request})
    return core("report", **run_plan(core, plan))["papers"][0]["tables"][0]


def test_rows_take_their_fields_from_presets_and_columns(core):
    columns = [{"label": "small", "bits": 20}, {"label": "large", "bits": 60}]
    rows = [{"use": ["wide"]}, {"label": "cited", "each": {"printed": [None, 5]}}]
    found = table_of(core, {"columns": columns, "rows": rows})["rows"]
    assert [(row["column"], row["bits"], row["options"], row["status"]) for row in found] == [
        ("small", 20, {"width": 3}, "measured"),
        ("large", 60, {"width": 4}, "measured"),
        ("large", 60, None, "quoted"),
    ]


def test_agreement_is_within_three_errors_or_the_tolerance(core):
    measured = table_of(core, {"rows": [{"method": "naf"}]})["rows"][0]["measured"]
    error = measured["stderr"] * 2**0.5
    rows = [{"printed": measured["value"] + n * error} for n in (2.9, -2.9, 3.5, -3.5)]
    rows += [
        {"printed": (measured["value"] + n * measured["stderr"]) / 0.8, "tolerance": 20}
        for n in (2.9, 3.1)
    ]
    table = table_of(core, {"method": "naf", "rows": rows})
    statuses = [row["status"] for row in table["rows"]]
    assert statuses == ["agrees", "agrees", "differs", "differs", "agrees", "differs"]
    assert "20% of the printed figure plus three standard errors" in table["verdict_rule"]


def test_each_gain_names_the_nearest_baseline(core):
    rows = [
        {"label": method, "method": method, "baseline": method in ("naf", "wnaf")}
        for method in ("binary", "naf", "tree", "wnaf", "mbnaf")
    ]
    found = table_of(core, {"rows": rows})["rows"]
    assert [row["baseline"] for row in found] == ["naf", None, "naf", None, "wnaf"]


def test_the_excess_compares_the_same_scalars(core):
    table = {"bits": 200, "samples": 5000, "rows": [{"method": "naf"}]}
    (row,) = table_of(core, table, quick=True)["rows"]
    sample_count = row["optimum"]["samples"]
    assert sample_count < row["measured"]["samples"]
    scalars = core("sample", bits=200, count=sample_count)["scalars"]
    methods = [{"method": "naf"}, {"method": "optimal", "options": {"bases": [2]}}]
    naf, optimal = core("batch", scalars=scalars, methods=methods, model=MODEL)["results"]
    assert row["excess"] == pytest.approx((sum(naf["cost"]) - sum(optimal["cost"])) / sample_count)


def test_a_model_replaces_the_equal_prices_alone(core):
    table = {"equal": {}, "rows": [{"method": "naf", "baseline": True}, {"method": "tree"}]}
    doubled = {"operations": {name: 2 * price for name, price in MODEL["operations"].items()}}
    naf, tree = table_of(core, table, model=doubled)["rows"]
    assert tree["equal"]["value"] == pytest.approx(2 * tree["measured"]["value"])
    assert tree["optimum"]["value"] < tree["measured"]["value"] < naf["measured"]["value"]
    assert tree["equal_gain_percent"] == pytest.approx(tree["gain_percent"])


def test_a_sweep_checks_the_papers_choice(core):
    columns = [{"x": width, "options": {"width": width}} for width in (2, 3, 4)]
    rows = [{"method": "wnaf", "table": "free", "best": best} for best in (4, 2)]
    best = table_of(core, {"axis": "width", "columns": columns, "rows": rows})["best"]
    assert [(one["measured"], one["agrees"]) for one in best] == [(4, True), (4, False)]


def test_every_built_in_study_reports_before_it_has_run(core):
    plan = core("plan", reproduce={"quick": True})
    request = {"plan": plan, "tallies": [None] * len(plan["parts"])}
    report = core("report", **request)
    tables = [table for paper in report["papers"] for table in paper["tables"]]
    assert len(report["papers"]) == 5 and report["progress"] == 0
    assert {row["status"] for t in tables if t["measure"] != "bytes" for row in t["rows"]} == {
        "pending",
        "quoted",
    }
    latex = core("report", **request, format="latex")["text"]
    assert latex.isascii() and latex.count("\\caption{Unfinished run.") == len(tables)


@pytest.mark.parametrize(
    "study",
    [
        "nope",
        {},
        {"tables": [1]},
        {"tables": [{"rows": [1]}]},
        {"tables": [{"columns": 3, "rows": [{"method": "naf"}]}]},
        {"tables": [{"rows": [{"use": ["missing"]}]}]},
        {"tables": [{"rows": [{"method": "naf", "options": [1]}]}]},
        {"tables": [{"rows": [{"method": "naf", "printed": "high"}]}]},
        {"tables": [{"rows": [{"method": "naf", "notes": 3}]}]},
        {"tables": [{"measure": "bytes", "rows": [{"method": "naf"}]}]},
        {"notes": [{"id": "a"}], "tables": []},
    ],
)
def test_a_malformed_study_is_refused(core, study):
    assert core.refusal("plan", reproduce={"papers": [study]})["message"]
