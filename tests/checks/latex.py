"""Compiles every kind of LaTeX export with pdflatex, and fails on an error or on text that does not
fit the page. Needs Debian's texlive-latex-base, and Chromium for the page's own exports.

With a directory as its argument, it leaves the exported files there.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import chainlab
from chainlab.core import call

from tests.support.latex import find_latex_faults
from tests.support.server import Server

# All five papers together take about 50 pages.
MAX_PAGE_COUNT = 80
AWKWARD_NAME = r"50% of $x_1^2 & {y} #3 ~ \input{z} <ü> τ̄ 漢字"

CHAINS = {
    "zero": {"scalars": ["0"]},
    "256-bits": {"scalars": ["3^161 + 5"], "options": {"digits": [1, 5, 7]}},
    "4096-bits": {"scalars": ["3^2584"], "method": "wnaf"},
    "four-bases": {"scalars": ["13^69"], "method": "mbnaf", "options": {"bases": [2, 3, 5, 7]}},
    "pair": {"scalars": ["3^161", "-5^110"], "method": "interleave"},
    "koblitz": {"scalars": ["3^100"], "curve": "K-163", "method": "tau-naf"},
    "koblitz-window": {
        "scalars": ["3^100"],
        "curve": "K-163",
        "method": "tau-naf",
        "options": {"width": 5},
    },
    "koblitz-pair": {"scalars": ["3^100", "5^70"], "curve": "K-163", "method": "tau-jbt"},
}
EXPERIMENTS = {
    "plain": {"methods": ["naf", "optimal"], "baseline": "naf", "samples": 20},
    "grid": {
        "methods": ["naf", {"method": "wnaf", "sweep": {"width": [2, 3, 4, 5, 6]}}, "dag-bucket"],
        "models": ["jacobian-3", "extended-edwards", "projective"],
        "weights": [{"S": 0.67}, {"S": 1}],
        "bits": [32, 64, 128],
        "baseline": 0,
        "samples": 5,
    },
    "own-prices": {
        "methods": ["naf", "wnaf"],
        "model": {"name": AWKWARD_NAME, "unit": "µs", "operations": {"dbl": 3e-4, "add": 4e-4}},
        "scalars": [13, 2**127 - 1],
    },
    "koblitz": {"methods": ["tau-jsf", "tau-jbt"], "curve": "K-163", "pairs": True, "samples": 5},
}


def generate_core_exports() -> Iterator[tuple[str, str]]:
    """Yields the name and text of each export that the library, the CLI and the API share."""
    defaults = {"language": "latex", "method": "optimal"}
    for name, request in CHAINS.items():
        yield f"chain-{name}", call("export", defaults | request)["code"]
    for name, fields in EXPERIMENTS.items():
        yield f"experiment-{name}", chainlab.experiment(**fields).text("latex")
    yield "papers", chainlab.reproduce(quick=True).text("latex")


def download_page_exports(output_directory: Path) -> None:
    script = Path(__file__).with_name("latex_downloads.ts")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or ""
    with Server() as server:
        subprocess.run(["node", script, server.url, output_directory, chromium], check=True)


def find_faults(export: Path) -> list[str]:
    # Tables need no package; the equations of a chain need amsmath.
    preamble = r"\usepackage{amsmath}" if export.name.startswith("chain-") else ""
    return find_latex_faults(export.read_text(), preamble, max_page_count=MAX_PAGE_COUNT)


def check_exports(output_directory: Path) -> bool:
    output_directory.mkdir(parents=True, exist_ok=True)
    for name, text in generate_core_exports():
        (output_directory / f"{name}.tex").write_text(text)
    download_page_exports(output_directory)
    results = {path.stem: find_faults(path) for path in sorted(output_directory.glob("*.tex"))}
    for name, faults in results.items():
        print(f"FAILED {name}: {'; '.join(faults[:3])}" if faults else f"ok {name}")
    return not any(results.values())


if __name__ == "__main__":
    if not shutil.which("pdflatex"):
        sys.exit("pdflatex is not on PATH; install Debian's texlive-latex-base")
    with tempfile.TemporaryDirectory() as temporary_directory:
        sys.exit(not check_exports(Path(sys.argv[1] if sys.argv[1:] else temporary_directory)))
