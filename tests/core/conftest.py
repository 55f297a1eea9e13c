"""Builds the core with ASan and UBSan, and offers it as the `core` fixture."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "build" / "core-tests"


class Core:
    def __init__(self, driver):
        self.process = subprocess.Popen([driver], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def send(self, name, text, vector_bytes=64, seconds=10):
        """Returns the status and the answer for a request given as JSON text."""
        self.process.stdin.write(f"{name} {vector_bytes} {seconds} {text}\n".encode())
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        assert line, f"the core died on {name} {text[:500]}"
        return int(line[:1]), json.loads(line[2:])

    def __call__(self, name, /, vector_bytes=64, budget_seconds=10, **request):
        """Returns the answer of a call that must succeed."""
        status, answer = self.send(name, json.dumps(request), vector_bytes, budget_seconds)
        assert status == 0, (answer, request)
        return answer

    def refusal(self, name, /, **request):
        """Returns the `field`, `message` and `status` of a call that must fail."""
        status, answer = self.send(name, json.dumps(request))
        assert status != 0, answer
        return {**answer, "status": status}


def run_cmake(*arguments):
    tools = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    process = subprocess.run(
        ["cmake", *arguments], env=os.environ | tools, capture_output=True, text=True, check=False
    )
    assert process.returncode == 0, process.stdout + process.stderr


@pytest.fixture(scope="session")
def build_target():
    """Returns a function that builds a sanitized executable, and returns its path."""
    run_cmake("-S", HERE, "-B", BUILD, "-G", "Ninja")

    def build(name):
        run_cmake("--build", BUILD, "--target", name)
        return BUILD / name

    return build


@pytest.fixture(scope="session")
def driver(build_target):
    return build_target("driver")


@pytest.fixture(scope="module")
def core(driver):
    core = Core(driver)
    yield core
    core.process.communicate()
    assert core.process.returncode == 0
