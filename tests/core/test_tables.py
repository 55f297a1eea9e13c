"""The table writers, against Python's CSV reader and pdflatex."""

import csv
import io
import re

import pytest

from tests.support.latex import compile_latex


def write_latex(core, headers, rows, **fields):
    return core("table", format="latex", headers=headers, rows=rows, **fields)["text"]


def test_csv_keeps_text_as_text_and_every_digit(core):
    cells = {
        "4965661367192848881": "0x44e992b44a6909f1",
        "-4965661367192848881": "'-0x44e992b44a6909f1",
        "=1+1": "'=1+1",
        "-2+3": "'-2+3",
        "@a": "'@a",
        'a,"b"\r\nτ': 'a,"b"\r\nτ',
        "-7.5%": "-7.5%",
        -7: "-7",
        0.00031: "0.00031",
        None: "",
    }
    rows = [[cell] for cell in cells]
    text = core("table", format="csv", headers=["=a"], rows=rows)["text"]
    assert text.startswith("'=a\r\n") and text.endswith("\r\n")
    assert list(csv.reader(io.StringIO(text, newline="")))[1:] == [[c] for c in cells.values()]


def test_csv_has_the_caption_once(core):
    text = core("table", format="csv", headers=["a"], rows=[[1], [2]], caption="x, y")["text"]
    assert text == 'a,caption\r\n1,"x, y"\r\n2,\r\n'


def test_latex_runs_no_command_from_a_cell(core):
    latex = write_latex(core, ["a_b", "n"], [["\\input{x} & ~", 3]], caption="50% of $x")
    assert r"\caption{50\% of \$x}" in latex and "{lr}" in latex
    assert r"\textbackslash{}input\{x\} \& \textasciitilde{} & $3$ \\" in latex


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ([1, 2.5], ["1.0", "2.5"]),
        ([2000 + 2 / 3, 7], ["2000.67", "7.00"]),
        ([0.00031, 0.00025], ["0.00031", "0.00025"]),
        ([0.00031, 1500], ["0.00031", "1500.00"]),
        ([-2 / 7000, 1 / 90], ["-0.00029", "0.01111"]),
    ],
)
def test_latex_keeps_the_digits_of_small_numbers(core, column, expected):
    latex = write_latex(core, ["a"], [[number] for number in column])
    assert re.findall(r"\$(.*)\$", latex) == expected


def test_latex_of_any_shape_fits_the_page_and_loses_no_cell(core):
    rows = [[f"row{row}", *(10**6 + 30 * row + i for i in range(30))] for row in range(90)]
    wide = write_latex(core, [f"Column heading {i}" for i in range(31)], rows, caption="Wide")
    assert sorted(map(int, re.findall(r"\$(\d+)\$", wide))) == list(range(10**6, 10**6 + 2700))
    assert all(line.startswith("row") for line in wide.splitlines() if "$" in line)
    long = write_latex(core, ["n"], [[n] for n in range(3000)], caption="A sentence. " * 900)
    tall = write_latex(core, ["W" * 900, "b"], [["7" * 9000, "M m " * 900]], caption="9" * 2000)
    compile_latex(wide + long + tall + write_latex(core, ["empty"], []))


def test_latex_compiles_with_any_character(core):
    characters = [*map(chr, range(1, 0x400)), *map(chr, range(0x2000, 0x2270)), "τ̄", "中", "😀"]
    rows = [[character * 2] * 9 for character in characters]
    compile_latex(write_latex(core, ["*"] * 9, rows, caption="".join(characters[:300])))
    repeated = [[character * 90] for character in characters[31:0x180]]
    compile_latex(write_latex(core, ["a"], repeated))


def test_a_ragged_row_is_named(core):
    error = core.refusal("table", format="csv", headers=["a", "b"], rows=[[1, 2], [3]])
    assert error["field"] == "rows[1]"
