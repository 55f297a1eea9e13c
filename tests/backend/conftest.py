import subprocess
from contextlib import ExitStack

import pytest
from chainlab.api.app import create_app
from chainlab.settings import Settings
from fastapi.testclient import TestClient

from tests.support.server import CHAINLAB, Server


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """The app in this process, as a loopback server."""
    app = create_app(Settings(data=tmp_path_factory.mktemp("data")))
    with TestClient(app, base_url="http://127.0.0.1") as client:
        yield client


@pytest.fixture
def serve():
    """Starts `chainlab serve` with the given arguments, and stops it after the test."""
    with ExitStack() as servers:
        yield lambda *arguments, **popen: servers.enter_context(Server(*arguments, **popen))


@pytest.fixture
def cli(tmp_path):
    """Runs the command in an empty folder and checks its exit status."""

    def run(*arguments, status=0, stdin=None):
        command = [CHAINLAB, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run
