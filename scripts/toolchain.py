"""Provides the build tools in the user's cache, and prints the path of one.

    python scripts/toolchain.py [tools|binaryen|compiler]

`tools` holds Emscripten, Clang, Node and Python's headers. The first use downloads them from
conda-forge; every checkout and build then shares them.
"""

import asyncio
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

lazy import rattler

PACKAGES = {
    "tools": ["emscripten==4.0.9", "nodejs=26", "python 3.15.* *_cp315"],
    # The Emscripten package brings a Binaryen too old for its own optimising link.
    "binaryen": ["binaryen=121"],
}
COMPILER_PROBE = """
#include <stdckdint.h>
#include <stdlib.h>
static_assert(__STDC_VERSION__ >= 202311L);
#if defined(__clang__) ? __clang_major__ < 21 : __GNUC__ < 16
#error
#endif
"""


async def install_packages(specs: list[str], prefix: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=sys.stderr.isatty())


def provide_prefix(name: str) -> Path:
    specs = PACKAGES[name]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "chainlab"
    prefix = cache / f"{name}-{hashlib.sha256(repr(specs).encode()).hexdigest()[:12]}"
    done = prefix / ".complete"
    cache.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            print(f"Installing {', '.join(specs)} in {prefix} (once)", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            asyncio.run(install_packages(specs, prefix))
            done.touch()
    return prefix


def is_supported_compiler(path: str) -> bool:
    command = [path, "-std=c23", "-fsyntax-only", "-x", "c", "-"]
    probe = subprocess.run(command, input=COMPILER_PROBE, text=True, capture_output=True)
    return probe.returncode == 0


def find_compiler() -> Path:
    """Returns the first GCC 16+ or Clang 21+ among $CC and PATH, or else the toolchain's Clang."""
    for name in [*os.environ.get("CC", "").split()[:1], "cc", "gcc", "clang"]:
        if (path := shutil.which(name)) and is_supported_compiler(path):
            return Path(path)
    return provide_prefix("tools") / "bin" / "clang"


if __name__ == "__main__":
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        sys.exit("Chainlab does not support free-threaded Python; use the default build of 3.15")
    name = sys.argv[1] if len(sys.argv) > 1 else "tools"
    print(find_compiler() if name == "compiler" else provide_prefix(name), flush=True)
    # Rattler's threads can outlive its work, and they crash an interpreter that is shutting down.
    os._exit(0)
