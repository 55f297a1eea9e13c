"""The library's results in a terminal, in Jupyter and in pandas."""

import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import chainlab
import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "docs" / "tour.ipynb"
TOY_MODEL = {"operations": {"dbl": "1M", "tpl": "2M", "madd": "2M"}}
LARGE_SCALAR = 3**2000 + 7**900
CALLS = {
    "recode": lambda: chainlab.recode(LARGE_SCALAR, "naf", steps=True),
    "zero": lambda: chainlab.recode(0),
    "pair": lambda: chainlab.recode([87, 5], "jsf"),
    "unpriced": lambda: chainlab.recode(841232, "greedy", {"chain": False}),
    "program": lambda: chainlab.price(3, "a = 2*P; b = a + P"),
    "walk": lambda: chainlab.walk(542788, curve="K-163"),
    "multiply": lambda: chainlab.multiply(87),
    "infinity": lambda: chainlab.multiply(0),
    "compare": lambda: chainlab.compare(2**255 - 19),
    "empty comparison": lambda: chainlab.compare(87, []),
    "batch": lambda: chainlab.batch(range(1000), ["naf", "binary"], echo=True),
    "empty batch": lambda: chainlab.batch([]),
    "experiment": lambda: chainlab.experiment(["naf", "wnaf"], baseline="naf", samples=5),
    "theory": lambda: chainlab.theory("jbt", samples=2),
    "timing": lambda: chainlab.timing(["naf"], bits=16, samples=1),
    "hardware": lambda: chainlab.hardware(87),
    "export": lambda: chainlab.export(87),
    "catalog": chainlab.catalog,
    "model": chainlab.model,
    "formulas": chainlab.formulas,
    "curve": lambda: chainlab.curve("P-256"),
    "parse": lambda: chainlab.parse([1, 2]),
    "papers": chainlab.papers,
}


@pytest.mark.parametrize("name", CALLS)
def test_a_result_is_a_dictionary_with_a_short_repr_and_flat_columns(name):
    result = CALLS[name]()
    assert isinstance(result, dict)
    assert json.loads(json.dumps(result)) == result
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
    assert len(repr(result)) < 1000 and "\n" not in repr(result)
    for display in ("_repr_html_", "_repr_latex_", "_repr_markdown_"):
        assert len(getattr(result, display, str)() or "") < 20_000
    cells = chainlab.to_dataframe(result).to_numpy().ravel()
    assert not any(isinstance(cell, dict | list) for cell in cells)


def test_a_chain_shows_as_mathematics():
    result = chainlab.recode(13, model=TOY_MODEL, table="free")
    assert repr(result).endswith(": 6 M, 13 = 2^2*3 + 1>")
    assert "2^{2}" in result._repr_latex_()
    assert result._repr_latex_() in result._repr_markdown_()


def test_a_chains_rows_add_up_to_its_scalar():
    frame = chainlab.recode(841232).to_dataframe()
    assert (frame.digit * 2**frame.exponent_2 * 3**frame.exponent_3).sum() == 841232


def test_a_ranking_counts_an_unused_operation_as_zero():
    ranking = chainlab.compare(27, ["binary", "optimal"], model=TOY_MODEL)
    frame = ranking.to_dataframe().set_index("method")
    assert frame.operations_tpl.to_dict() == {"optimal": 3, "binary": 0}
    assert frame.cost_total.to_dict() == {"optimal": 3 * 2, "binary": 4 * 1 + 3 * 2}
    assert frame.term_count.to_dict() == {"optimal": 1, "binary": 4}


def test_a_batch_has_one_row_for_each_scalar():
    frame = chainlab.batch([[5, 1], [7, 8]], "shamir", echo=True).to_dataframe()
    assert frame.iloc[:, [0, 1, 3]].to_numpy().tolist() == [["0x5", "0x1", 2], ["0x7", "0x8", 4]]


def test_an_experiment_has_one_row_for_each_cell():
    report = chainlab.experiment(["binary", "naf"], baseline="binary", scalars=[7, 255])
    frame = report.to_dataframe()
    assert list(frame.mean_terms) == [(3 + 8) / 2, 2]
    assert list(frame.mean_exponents_2) == [(2 + 7) / 2, (3 + 8) / 2]
    assert list(frame.gain_percent) == [cell["gain"]["percent"] for cell in report["results"]]
    assert report._repr_html_().count("<tr>") == 3
    assert chainlab.to_text(report, "csv") == report.text("csv")


def test_a_reproduction_has_one_row_for_each_printed_figure():
    table = {"id": "1", "title": "NAF", "rows": [{"label": "NAF", "method": "naf", "printed": 300}]}
    study = {"id": "mine", "authors": "A", "year": 2020, "title": "T", "summary": "S"}
    report = chainlab.reproduce(study | {"defaults": {"bits": 32, "samples": 9}, "tables": [table]})
    (row,) = report.to_dataframe().itertuples()
    assert (row.paper, row.printed, row.measured_samples) == ("mine", 300, 9)
    assert "<td>NAF</td>" in report._repr_html_()
    assert "quoted" in repr(report)


def test_a_label_stays_text_in_jupyter():
    chains = [{"chain": "2^2*3 + 1", "label": "<b>$x$*"}]
    ranking = chainlab.compare(13, [], chains=chains)
    assert "<td>&lt;b&gt;$x$*</td>" in ranking._repr_html_()
    assert not set("<$*") & set(ranking["results"][0]._repr_markdown_().splitlines()[0])


def test_the_repr_survives_a_removed_field():
    result = chainlab.recode(13)
    del result["terms"]
    assert "scalars=['13']" in repr(result)


def test_only_to_dataframe_needs_pandas():
    program = """
import pydoc, sys
sys.modules["pandas"] = None
import chainlab
ranking = chainlab.compare(13)
pydoc.render_doc(chainlab)
print(ranking._repr_html_())
ranking.to_dataframe()"""
    process = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "<table>" in process.stdout
    assert "pip install pandas" in process.stderr


def test_the_notebook_runs(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    media_types = {media_type for output in outputs for media_type in output.get("data", ())}
    assert {"text/latex", "text/html"} <= media_types
