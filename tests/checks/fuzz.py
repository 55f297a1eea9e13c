"""Fuzzes the core's parsers with libFuzzer, under ASan and UBSan.

tests/fuzz/targets.toml lists the targets. Corpora and findings are kept under build/fuzz.
"""

import argparse
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import chainlab

from scripts.toolchain import provide_prefix

SOURCE = Path(__file__).parents[1] / "fuzz"
BUILD = Path(__file__).parents[2] / "build" / "fuzz"
TARGETS = tomllib.loads((SOURCE / "targets.toml").read_text())


def write_dictionary():
    catalog = chainlab.catalog()
    kinds = ("methods", "models", "operations", "curves")
    words = {entry["id"] for kind in kinds for entry in catalog[kind]}
    words |= {option["name"] for method in catalog["methods"] for option in method["options"]}
    path = BUILD / "words.dict"
    path.write_text("".join(f'"{word}"\n' for word in sorted(words)))
    return path


def seeds(target):
    yield from target["seeds"]
    for method in chainlab.catalog()["methods"] if target.get("every_method") else ():
        options = {option["name"]: option["default"] for option in method["options"]}
        request = {"method": method["id"], "options": options}
        request["scalars"] = ["542788", "462444"][: method["scalars"][0]]
        if method["koblitz"]:
            request["curve"] = "K-163"
        yield chainlab.core.encode(request).decode()


def fuzz(name, seconds):
    target = TARGETS[name]
    corpus = BUILD / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds(target)):
        (corpus / f"seed-{index}").write_text(seed)
    flags = [
        f"-max_total_time={seconds}",
        "-max_len=2048",
        "-timeout=10",
        f"-dict={write_dictionary()}",
    ]
    done = subprocess.run(
        [BUILD / "fuzzer", *flags, f"-artifact_prefix={BUILD}/{name}-", corpus],
        env=os.environ | {"FUZZ_CALL": target["call"], "FUZZ_REQUEST": target["request"]},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        report = [line for line in done.stderr.splitlines() if not re.match(r"#\d+\t", line)]
        print(f"FAILED {name}", *report[-70:], sep="\n")
    else:
        print(f"ok {name}: {done.stderr.splitlines()[-1]}", flush=True)
    return done.returncode != 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"by default all: {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    arguments = parser.parse_args()
    clang = provide_prefix("tools") / "bin" / "clang"
    for step in (
        ["-S", SOURCE, "-B", BUILD, "-GNinja", f"-DCMAKE_C_COMPILER={clang}"],
        ["--build", BUILD],
    ):
        subprocess.run(["cmake", *step], check=True)
    return sum(fuzz(name, arguments.seconds) for name in arguments.targets or TARGETS)


if __name__ == "__main__":
    sys.exit(main())
