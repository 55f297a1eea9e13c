import csv
import io
import json
import subprocess
import sys

import chainlab
import pytest
from chainlab.cli import create_cli
from click.testing import CliRunner

SEED = "4965661367192848881"


@pytest.mark.parametrize(
    "spelling", ["-m wnaf --width 3", "--method=wnaf:width=3", "-m wnaf -o width=3"]
)
def test_options_come_from_the_registry(cli, spelling):
    printed = cli("recode", "-0xff", *spelling.split(), "--weights", "S=0.67,I=80", "--json").stdout
    expected = chainlab.recode(-255, "wnaf", {"width": 3}, weights={"S": 0.67, "I": 80})
    assert json.loads(printed) == expected


@pytest.mark.parametrize("method", ["optimal", "wnaf:width=7", "on-the-fly"])
def test_the_printed_chain_can_be_typed_back(cli, method):
    printed = cli("recode", f"-{SEED}", "-m", method).stdout
    chain = printed.partition("chain")[2].partition("terms")[0]
    assert chainlab.parse(chain)["scalars"][0]["decimal"] == f"-{SEED}"
    priced = json.loads(cli("price", f"-{SEED}", "--chain", chain, "--json").stdout)
    assert priced["cost"] == chainlab.recode(f"-{SEED}", method)["cost"]


def test_limb_arrays_take_their_word_size_and_order(cli):
    printed = cli("recode", "[0x51, 0x55, 0xa9]", "--limbs", "8le", "--json").stdout
    assert json.loads(printed)["scalars"] == [str(0xA95551)]


def test_a_ranking_names_every_method(cli):
    printed = cli("compare", SEED).stdout
    assert all(result["label"] in printed for result in chainlab.compare(SEED)["results"])


def test_a_saved_result_and_model_can_be_read_back(cli, tmp_path):
    (tmp_path / "model.json").write_text(cli("models", "twisted-edwards", "--json").stdout)
    found = cli("recode", SEED, "--model", "twisted-edwards", "--json").stdout
    priced = cli("price", SEED, "--chain", "-", "--model", "model.json", "--json", stdin=found)
    assert json.loads(priced.stdout)["cost"] == json.loads(found)["cost"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("recode 4.96566E+18", "scalars[0]"),
        ("recode 13 -m wnaf --width 17", "options.width"),
        ("recode 13 --model missing.json", "missing.json"),
        ("compare 13 --modle edwards", "--modle"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(cli, arguments, cause):
    done = cli(*arguments.split(), status=2)
    assert not done.stdout
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_method_is_described_with_its_options(cli):
    assert "--max-digit" in cli("methods", "wnaf").stdout


def test_recode_imports_no_framework():
    program = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    command = [sys.executable, "-c", f"{program}; import chainlab.__main__", "recode", "13"]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "chainlab.verifier" in modules
    assert not {"pydantic", "fastapi", "sqlalchemy", "platformdirs"} & set(modules)


def test_the_help_of_every_command_is_written():
    cli = create_cli()
    for name in cli.list_commands(None):
        result = CliRunner().invoke(cli, [name, "--help"])
        assert result.exit_code == 0 and "Options:" in result.output


def test_a_batch_as_json_and_as_csv(cli, tmp_path):
    scalars = range(-50, 20_000)
    path = tmp_path / "in.csv"
    path.write_text("name;k\n" + "".join(f"row {k};{k}\n" for k in scalars))
    methods = ["-m", "binary", "-m", "optimal"]
    answer = json.loads(cli("batch", path, *methods, "--json").stdout)
    assert answer == chainlab.batch(path, ["binary", "optimal"])
    assert answer["results"] == chainlab.batch(scalars, ["binary", "optimal"])["results"]
    _, *rows = csv.reader(io.StringIO(cli("batch", "-", *methods, stdin=path.read_text()).stdout))
    assert [(row[0], int(row[1].lstrip("'"), 0), int(row[3])) for row in rows] == [
        (f"row {k}", k, k.bit_count()) for k in scalars
    ]
    assert [float(row[4]) for row in rows] == answer["results"][1]["cost"]


def test_a_failed_batch_leaves_the_earlier_output(cli, tmp_path):
    (tmp_path / "out.csv").write_text("earlier")
    done = cli("batch", "-", "--output", "out.csv", stdin="13\n" * 30_000 + "13x\n", status=2)
    assert "line 30001" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_formula_becomes_a_model_only_if_it_is_right(cli, tmp_path):
    text = "M = 3*(X1-Z1^2)*(X1+Z1^2); S = 4*X1*Y1^2; X3 = M^2 - 2*S; Z3 = 2*Y1*Z1\n"
    (tmp_path / "wrong.txt").write_text(text + "Y3 = M*(S - X3) - 7*Y1^4")
    (tmp_path / "right.txt").write_text(text + "Y3 = M*(S - X3) - 8*Y1^4")
    assert "should be" in cli("formula", "wrong.txt", "--save", "model.json", status=1).stdout
    assert not (tmp_path / "model.json").exists()
    checked = json.loads(cli("formula", "right.txt", "--save", "model.json", "--json").stdout)
    assert chainlab.model(tmp_path / "model.json")["prices"]["dbl"] == checked["price"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("multiply 3 5 --curve P-256 --point 5G --point -3G", "infinity"),
        ("multiply 1 1 --curve secp224r1 --radix 16 --point 10G --point -0x10G", "infinity"),
        ("multiply -1 --curve toy-97 --point 0203", "0x55"),
        ("recode 13 -m tau-naf --curve k163", "tau^163"),
        ("hardware 87 --selection min --word-bits 24", "1 of 24 bits"),
        ("theory naf --samples 0", "0.3333"),
        ("timing -m naf --samples 1", "baseline"),
        ("models edwards", "3M+4S"),
    ],
)
def test_commands_print_for_a_reader(cli, arguments, expected):
    assert expected in cli(*arguments.split()).stdout
