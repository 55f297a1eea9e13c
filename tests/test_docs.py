"""Runs the manual's examples.

A `pycon` block is a doctest. In a `console` block, each `$ ` line must succeed in bash, and print
the lines below it if there are any, with `...` for any text. A page's blocks share one folder, and
localhost:8000 stands for a server of this test's own.
"""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.server import CHAINLAB, Server

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(pycon|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
# Servers do not end, and set-up commands would start these tests again.
NOT_RUN = re.compile(r"chainlab serve|\./run|\.ci/run|docker|pip |git |dask |npm |npx ")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def run_commands(block, server):
    path = f"{CHAINLAB.parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "CHAINLAB_DATA": str(Path("data").resolve())}
    for command, expected in COMMAND.findall(block):
        if NOT_RUN.search(command):
            continue
        script = re.sub(r"(localhost|127\.0\.0\.1):8000", f"127.0.0.1:{server.port}", command)
        done = subprocess.run(
            ["bash", "-c", script], env=environment, capture_output=True, text=True
        )
        refusal = expected.startswith("error:")
        assert bool(done.returncode) == refusal, f"{command}\n{done.stderr}"
        printed = done.stderr if refusal else done.stdout
        matches = doctest.OutputChecker().check_output(expected, printed, FLAGS)
        assert matches or not expected.strip(), f"$ {command}\n{printed}"


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_the_examples_work(page, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    names = {}
    for language, block in BLOCK.findall(page.read_text()):
        if language == "console":
            run_commands(block, server)
        else:
            example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert (
                not doctest.DocTestRunner(verbose=False, optionflags=FLAGS)
                .run(example, clear_globs=False)
                .failed
            )
            names = example.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!\w+:)([^)#\s]+\.\w+)[)#]", prose):
        assert (page.parent / link).exists(), link
