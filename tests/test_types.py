"""mypy and tsc check keywords and fields against the schema."""

import inspect
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import chainlab
import pytest
from chainlab.schema.calls import CALLS
from chainlab.schema.experiments import ExperimentRequest

ROOT = Path(__file__).parents[1]
LIBRARY_FUNCTIONS = [
    function
    for function in (getattr(chainlab, name) for name in chainlab.__all__)
    if function.__module__.startswith("chainlab.library")
]

PYTHON_PROGRAM = """\
import chainlab

result = chainlab.recode(13, lambda k: [(1, 2, 1), (1, 0, 0)], weights={"S": 1}, steps=True)
exponents: list[int] = result["terms"][0]["exponents"]
chainlab.to_dataframe(chainlab.price(13, result))
added: int = result["added_field"]
chainlab.recode(13, modle="jacobian")  # error
chainlab.recode(13, opening="z2")  # error
result["trems"]  # error
chainlab.compare(13)["results"][0]["table"]["pionts"]  # error
chainlab.experiment(["naf"])["results"][0]["mean_cots"]  # error
"""

TYPESCRIPT_PROGRAM = """\
import { call } from "./client.ts";

const result = await call("recode", { scalars: ["13"], weights: { S: 1 }, trace: true as const });
const kind: string = result.trace.kind;
const added: number = result.added_field;
await call("recode", { scalars: ["13"], modle: "jacobian" }); // error
const misspelt = { scalars: ["13"], modle: "jacobian" };
await call("recode", misspelt); // error
await call("recode", {}); // error
await call("recdoe", { scalars: ["13"] }); // error
result.trems; // error
"""


def list_marked_lines(program):
    return {number for number, line in enumerate(program.splitlines(), 1) if line.endswith("error")}


@pytest.fixture(scope="module")
def edited_backend(tmp_path_factory):
    """A copy of the Python package whose schema has one more line: `Result.added_field`."""
    directory = tmp_path_factory.mktemp("backend")
    ignored = shutil.ignore_patterns("static", "*.so", "__pycache__")
    shutil.copytree(ROOT / "backend" / "chainlab", directory / "chainlab", ignore=ignored)
    module = directory / "chainlab" / "schema" / "chains.py"
    text, count = re.subn(
        r"(class Result\(.*\n.*\n)", r"\1    added_field: int\n", module.read_text()
    )
    assert count == 1
    module.write_text(text)
    return directory


def test_mypy_sees_a_new_field_and_rejects_misspelt_names(edited_backend):
    (edited_backend / "program.py").write_text(PYTHON_PROGRAM)
    # Third-party packages take most of mypy's time, and type nothing in this program.
    options = ["--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
    command = [sys.executable, "-m", "mypy", "--strict", *options, "program.py"]
    output = subprocess.run(command, cwd=edited_backend, capture_output=True, text=True).stdout
    error_lines = set(map(int, re.findall(r"program\.py:(\d+): error", output)))
    assert error_lines == list_marked_lines(PYTHON_PROGRAM), output


def test_tsc_sees_a_new_field_and_rejects_misspelt_names(edited_backend, tmp_path):
    for source in (ROOT / "wasm" / "binding").glob("*.ts"):
        shutil.copy(source, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "program.ts").write_text(TYPESCRIPT_PROGRAM)
    options = {"incremental": False, "tsBuildInfoFile": None, "types": []}
    configuration = {"extends": str(ROOT / "tsconfig.json"), "include": ["program.ts"]}
    (tmp_path / "tsconfig.json").write_text(
        json.dumps(configuration | {"compilerOptions": options})
    )

    schema = tmp_path / "schema.json"
    # Without -S, the editable install would import the unedited package.
    export = [sys.executable, "-S", "-m", "chainlab.schema.json_schema", schema]
    environment = {"PYTHONPATH": sysconfig.get_path("purelib")}
    subprocess.run(export, cwd=edited_backend, env=environment, check=True)
    generate = ["npx", "json2ts", "--unreachableDefinitions", schema, "generated/schema.d.ts"]
    subprocess.run(generate, cwd=tmp_path, check=True)
    output = subprocess.run(["npx", "tsc"], cwd=tmp_path, capture_output=True, text=True).stdout
    error_lines = set(map(int, re.findall(r"program\.ts\((\d+),", output)))
    assert error_lines == list_marked_lines(TYPESCRIPT_PROGRAM), output


@pytest.mark.parametrize("function", LIBRARY_FUNCTIONS, ids=lambda function: function.__name__)
def test_every_parameter_is_explicit_and_described(function):
    for parameter in inspect.signature(function).parameters.values():
        assert parameter.kind != parameter.VAR_KEYWORD
        assert f"\n    {parameter.name}: " in function.__doc__


@pytest.mark.parametrize("name", sorted({"experiment", *CALLS} & set(chainlab.__all__)))
def test_the_keywords_are_the_fields_of_the_request(name):
    request = ExperimentRequest if name == "experiment" else CALLS[name].request
    # `estimate` is internal to batches, and `hardware` calls its scalar `scalar`.
    omitted = {"batch": {"estimate"}, "hardware": {"scalars"}, "timing": {"functions"}}
    host_only = {"budget", "cancel", "workers", "scheduler", "progress", "scalar"}
    host_only |= {"columns", "header", "separator", "on_progress"}
    parameters = inspect.signature(getattr(chainlab, name)).parameters
    assert parameters.keys() - host_only == request.__annotations__.keys() - omitted.get(
        name, set()
    )
