"""Installs the last commit outside the checkout, from its git URL and from a wheel, and uses it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.server import Server

ROOT = Path(__file__).parents[2]
URL = f"git+{ROOT.as_uri()}"
# As a user would have it: without this checkout's tools.
ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join(
        folder for folder in os.get_exec_path() if not Path(folder).is_relative_to(ROOT)
    )
}


def run(*command):
    subprocess.run(command, check=True, env=ENVIRONMENT)


def new_environment(name):
    run(sys.executable, "-m", "venv", name)
    return Path(name, "bin").resolve()


def use(programs):
    run(programs / "python", "-c", "import chainlab; assert 'site-packages' in chainlab.__file__")
    run(programs / "chainlab", "site", "site")
    (module,) = Path("site").rglob("core*.wasm")
    with Server(command=[programs / "chainlab"], env=ENVIRONMENT) as server:
        for path in ("", "docs", "swagger/swagger-ui-bundle.js", "openapi.json"):
            server.api.get(f"{server.url}/{path}").raise_for_status()
        served = server.api.get(f"{server.url}/{module.relative_to('site')}")
        assert served.headers["content-type"] == "application/wasm"
        assert server.api.post("/recode", json={"scalars": ["13"]}).json()["optimal"]
        request = {"methods": [{"method": "naf"}], "samples": 100}
        made = server.api.post("/experiments", json=request).raise_for_status().json()
        assert '"done"' in server.api.get(f"/experiments/{made['id']}/events").text


def from_git():
    programs = new_environment("environment")
    run(programs / "pip", "install", "--quiet", "--no-cache-dir", URL)
    return programs


def from_wheel():
    run(new_environment("builder") / "pip", "wheel", "--quiet", "--no-cache-dir", "--no-deps", URL)
    (wheel,) = Path().glob("*.whl")
    print(f"{wheel.name}: {wheel.stat().st_size / 2**20:.1f} MiB")
    programs = new_environment("environment")
    run(programs / "pip", "install", "--quiet", wheel)
    return programs


if __name__ == "__main__":
    for install in (from_git, from_wheel):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            use(install())
            os.chdir(ROOT)
        print(f"ok {install.__name__}")
