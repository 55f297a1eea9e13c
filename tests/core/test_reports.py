"""What reports, captions and exports say about a run."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.support.latex import compile_latex
from tests.support.plans import run_plan

ROOT = Path(__file__).parents[2]
# Plans and tallies that Chainlab 0.1.0 stored, each with the report that it gave.
VERSION_1_RUNS = json.loads((Path(__file__).parent / "data/reports-version-1.json").read_text())


def read_csv(core, run):
    return list(csv.DictReader(io.StringIO(core("report", **run, format="csv")["text"])))


def select_fields(value, template):
    """Returns `value` without the fields that `template` lacks."""
    if isinstance(template, dict):
        return {key: select_fields(value[key], item) for key, item in template.items()}
    if isinstance(template, list):
        return [select_fields(*pair) for pair in zip(value, template, strict=True)]
    return value


@pytest.mark.parametrize("stored", VERSION_1_RUNS)
def test_a_version_1_run_keeps_its_report(core, stored):
    run = {"plan": stored["plan"], "tallies": stored["tallies"]}
    assert select_fields(core("report", **run), stored["report"]) == stored["report"]
    assert read_csv(core, run)


def test_a_report_reads_no_model_or_method(core):
    stored = VERSION_1_RUNS[0]
    plan = json.loads(json.dumps(stored["plan"]).replace("jacobian-3", "x").replace('"naf"', '"y"'))
    cells = core("report", plan=plan, tallies=stored["tallies"])["results"]
    assert [c["mean_cost"] for c in cells] == [c["mean_cost"] for c in stored["report"]["results"]]


def test_an_unfinished_run_states_the_samples_taken(core):
    plan = core("plan", experiment={"methods": ["naf"], "bits": [16, 32, 64], "samples": 10**6})
    first, second = (
        core("chunk", part=part | {"size": size})
        for part, size in zip(plan["parts"], (15, 40), strict=False)
    )
    for tallies, count in (([first, None, None], "15"), ([first, second, None], "15 to 40")):
        run = {"plan": plan, "tallies": tallies}
        captions = (
            core("report", **run)["caption"],
            read_csv(core, run)[0]["caption"],
            core("report", **run, format="latex")["text"],
        )
        for caption in captions:
            assert f"Means over {count} random scalars" in caption and "1000000" not in caption


def test_each_price_list_is_captioned_with_its_table_mode(core):
    models = [
        {"name": name, "operations": {"dbl": 0.00031, "add": 2}, "table": table}
        for name, table in (("A", "free"), ("B", "projective"), ("C", "free"))
    ]
    caption = core("plan", experiment={"methods": ["naf"], "models": models})["caption"]
    for price_list, mode in zip(
        caption.split("Prices in")[1:], ("free", "paid", "free"), strict=True
    ):
        assert f"dbl 0.00031, add 2. Tables are {mode}" in price_list


def test_each_cell_names_its_retuned_baseline(core):
    request = {"methods": ["naf"], "baseline": "wnaf", "bits": [8, 256], "samples": 5}
    run = run_plan(core, core("plan", experiment=request | {"retune": {"samples": 20}}))
    labels = [cell["baseline"] for cell in core("report", **run)["results"]]
    assert len(set(labels)) == 2
    assert [row["baseline"] for row in read_csv(core, run)] == labels
    latex = core("report", **run, format="latex")["text"]
    assert "Baseline" in latex and "Gains are over each row's baseline" in latex


def test_a_whole_paper_has_its_gains_and_errata_and_fits_the_page(core):
    study = json.loads((ROOT / "wasm/data/studies/al-musa-xu-2019.json").read_text())
    for table in study["tables"]:
        for row in table["rows"]:
            row |= {"samples": 3, "bits": 32}
    run = run_plan(core, core("plan", reproduce={"paper": study}))
    (paper,) = core("report", **run)["papers"]
    rows = [row for table in paper["tables"] for row in table["rows"]]
    assert {row["excess"] for row in rows if row["method"] == "optimal"} == {0}
    assert min(row["excess"] for row in rows) == 0 < max(row["excess"] for row in rows)
    latex = core("report", **run, format="latex")["text"]
    for row, exported in zip(rows, read_csv(core, run), strict=True):
        if row["baseline"]:
            assert exported["baseline"] == row["baseline"]
            assert float(exported["gain_percent"]) == row["gain_percent"]
            assert abs(row["gain_percent"]) < 0.1 or f"${row['gain_percent']:.2f}" in latex
    assert any(row["baseline"] for row in rows)
    assert latex.count("{[}Erratum]") == sum(n["kind"] == "Erratum" for n in paper["notes"])
    compile_latex(latex)
