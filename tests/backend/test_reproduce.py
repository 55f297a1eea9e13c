"""The papers' tables against independent measurements, and against known optima.

The means need the optimised core. tests/core/test_studies.py runs the same code sanitized.
"""

import csv
import io
import json
from collections import Counter
from functools import cache
from pathlib import Path

import chainlab
import pytest

from tests.support.experiments import finished

STUDIES = Path(__file__).parents[2] / "wasm" / "data" / "studies"
# How many rows of each paper were measured by a separate implementation.
REFERENCES = {
    "doche-imbert-2006": 76,
    "al-musa-xu-2019": 27,
    "longa-gebotys-2008": 77,
    "chabrier-tisserand-2013": 22,
    "doche-sutantyo-2014": 39,
}


def study(paper):
    return json.loads((STUDIES / f"{paper}.json").read_text())


@cache
def printed_rows(paper):
    """Each row by table, label and column, with enough samples to put 0.5% beyond chance."""
    own = study(paper)
    own["tables"] = [table for table in own["tables"] if "axis" not in table]
    own["defaults"] |= {"samples": 1000, "optimum": False}
    for table in own["tables"]:
        for row in table["rows"]:
            if row.get("method") == "jbt-rand":
                row["samples"] = 100
        if paper != "al-musa-xu-2019":
            table["equal"] = None
    (report,) = chainlab.reproduce(own)["papers"]
    return {
        (table["id"], row["label"], row["column"]): row
        for table in report["tables"]
        for row in table["rows"]
    }


@pytest.mark.parametrize("paper", REFERENCES)
def test_every_row_is_within_half_a_percent_of_an_independent_measurement(paper):
    rows = {key: row for key, row in printed_rows(paper).items() if row["reference"]}
    assert len(rows) == REFERENCES[paper]
    measured = {key: row["measured"]["value"] for key, row in rows.items()}
    assert measured == pytest.approx(
        {key: row["reference"] for key, row in rows.items()}, rel=0.005
    )


@pytest.mark.parametrize("paper", REFERENCES)
def test_every_row_that_differs_has_a_note(paper):
    notes = {note["id"] for note in study(paper)["notes"]}
    for row in printed_rows(paper).values():
        assert row["status"] in ("agrees", "differs", "quoted")
        assert set(row["notes"]) <= notes
        assert row["notes"] or row["status"] != "differs", row


def test_misprints_differ():
    assert (
        printed_rows("longa-gebotys-2008")["6b", "wNAF, digits to 15", "Jacobian, case 1"]["status"]
        == "differs"
    )
    assert printed_rows("doche-sutantyo-2014")["2", "JBT-Rand", "256 bits"]["status"] == "differs"


def test_the_precomputation_column_follows_from_the_papers_formulas():
    rows = [row for row in printed_rows("longa-gebotys-2008").values() if row["printed_table"]]
    assert len(rows) == 70
    assert [row["measured"]["table"] for row in rows] == [row["printed_table"] for row in rows]


def test_equal_prices_shrink_al_musa_and_xus_gains():
    rows = printed_rows("al-musa-xu-2019")
    assert rows["5", "NAF", "254 bits"]["equal"]["value"] == pytest.approx(2239.3, rel=0.002)
    best = rows["5", "(2, 3, 5) tree", "254 bits"]
    assert (best["gain_percent"], best["equal_gain_percent"]) == pytest.approx(
        (16.05, 7.2), abs=0.2
    )


@pytest.mark.parametrize(
    ("paper", "table", "label", "column", "optimum"),
    [
        ("al-musa-xu-2019", "5", "(2, 3) tree", 0, 2030),
        ("al-musa-xu-2019", "5", "(2, 3, 5) tree", 0, 1974),
        ("doche-imbert-2006", "3", "DB-chain", 0, 2175),
        ("doche-imbert-2006", "3", "S2-DB-chain", 0, 2046),
        ("doche-imbert-2006", "3", "S8-DB-chain", 0, 1969),
        ("longa-gebotys-2008", "6a", "(2, 3, 5) NAF", 0, 1408),
        ("longa-gebotys-2008", "6a", "(2, 3) NAF", 2, 1318),
        ("doche-sutantyo-2014", "2", "JBT", 0, 2348),
        ("doche-sutantyo-2014", "3", "JBT", 0, 1893),
    ],
)
def test_the_optimum_beside_a_row_is_that_of_a_separate_search(
    paper, table, label, column, optimum
):
    own = study(paper)
    (kept,) = own["tables"] = [one for one in own["tables"] if one["id"] == table]
    (row,) = kept["rows"] = [row for row in kept["rows"] if row["label"] == label]
    row |= {"samples": 1000, "equal": None}
    row["each"]["printed"] = [
        value if at == column else None for at, value in enumerate(row["each"]["printed"])
    ]
    (found,) = chainlab.reproduce(own)["papers"][0]["tables"][0]["rows"]
    assert found["optimum"]["value"] == pytest.approx(optimum, rel=0.002)


def test_the_command_and_the_server_agree(cli, client):
    paper = "chabrier-tisserand-2013"
    assert paper in [one["id"] for one in client.get("/api/v1/papers").json()["papers"]]
    started = client.post("/api/v1/reproduce", json={"paper": paper, "quick": True})
    assert started.status_code == 202
    done = finished(client, started.json()["id"])
    assert (
        json.loads(cli("reproduce", paper, "--quick", "--json").stdout)["papers"] == done["papers"]
    )
    text = client.get(f"/api/v1/experiments/{done['id']}/download").text
    statuses = Counter(row["status"] for row in csv.DictReader(io.StringIO(text)))
    assert statuses["quoted"] == done["papers"][0]["quoted"] == 22


def test_the_command_prints_tables_with_their_notes(cli):
    text = cli("reproduce", "al-musa-xu-2019", "--quick").stdout
    assert all(words in text for words in ("Table 5", "2475.16", "Equal prices", "1. Erratum"))
    assert "doche-imbert-2006" in cli("reproduce", "nope", status=2).stderr


@pytest.mark.parametrize("paper", REFERENCES)
def test_the_manual_lists_every_note(paper):
    manual = (STUDIES.parents[2] / "docs" / "papers.md").read_text()
    assert [note["id"] for note in study(paper)["notes"] if note["text"] not in manual] == []


def test_a_sweep_is_exported_with_its_axis():
    report = chainlab.reproduce("al-musa-xu-2019", quick=True)
    assert "Method & bucket size & Measured" in report.text("latex")
    assert "DAG/bucket & $4$ & $20" in report.text("latex")
    rows = [row for row in csv.DictReader(report.text("csv").splitlines()) if row["axis"]]
    assert rows
    assert all(f"bucket_size = {row['x']}," in row["options"] for row in rows)
