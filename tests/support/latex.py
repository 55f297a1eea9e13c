"""Compiles LaTeX with pdflatex, where that is installed."""

import math
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest


def find_latex_faults(body, preamble="", max_page_count=math.inf):
    """Lists errors, missing glyphs, and anything that exceeds the page or `max_page_count`."""
    with tempfile.TemporaryDirectory() as directory:
        source = Path(directory, "document.tex")
        source.write_text(
            # Unlike LaTeX's own, this \centerline reports content wider than the text.
            "\\def\\centerline#1{\\hbox to\\hsize{\\hfil#1\\hfil}}"
            f"\\documentclass{{article}}{preamble}\n\\begin{{document}}\n{body}\\end{{document}}\n"
        )
        command = ["pdflatex", "-interaction=batchmode", source.name]
        process = subprocess.run(command, cwd=directory, capture_output=True, check=False)
        log = source.with_suffix(".log").read_text(errors="replace")
    faults = re.findall(r"^(?:!|Overfull|Missing char|.*Float too large).*\n.*", log, re.M)
    if process.returncode:
        faults.append(f"pdflatex exited with {process.returncode}")
    page_counts = map(int, re.findall(r"^Output written .*\((\d+) page", log, re.M))
    return faults + [f"{count} pages" for count in page_counts if count > max_page_count]


def compile_latex(body, preamble=""):
    """Fails the test on any fault, or skips it without pdflatex."""
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    assert not find_latex_faults(body, preamble)
