"""Builds and runs the C unit tests of wasm/tests, under ASan and UBSan."""

import subprocess
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in (Path(__file__).parents[2] / "wasm/tests").glob("test_*.c"))


@pytest.mark.parametrize("name", NAMES)
def test_unit(build_target, name):
    process = subprocess.run([build_target(name)], capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stderr
