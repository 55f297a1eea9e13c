"""The core's speed, beside its peers.

    ./run with python -m tests.bench.core peers [--peer NAME=COMMAND ...] [--vector-bytes 16|32|64]
    ./run with python -m tests.bench.core sizes
    ./run with python -m tests.bench.core record

A peer's command times that peer on fresh 256-bit scalars and prints its microseconds a scalar. It
runs right before our side of each row. A row whose peer is not given shows our time alone.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import time
from pathlib import Path

import chainlab
from chainlab.core import call, limit_vectors

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "build" / "bench"
OPTIMAL = {"method": "optimal"}

# The job, its peer, the ratio to reach, and how we do it.
RACES = [
    ("optimal {2,3}, one scalar", "23chains", 20, OPTIMAL | {"mode": "single"}),
    ("optimal {2,3}, in a batch", "23chains", 50, OPTIMAL),
    ("optimal {2,3,5}", "23chains", 1 / 3, OPTIMAL | {"options": {"bases": [2, 3, 5]}}),
    ("optimal {2,3}, a pair", "23chains", 5, OPTIMAL | {"arity": 2}),
    ("tree {2,3}", "alice", 30, {"method": "tree"}),
    ("wNAF, width 5", "libsecp256k1", 2, {"method": "wnaf", "options": {"width": 5}}),
    ("JSF", "bouncycastle-jsf", 3, {"method": "jsf", "arity": 2}),
    ("tau-NAF on K-283", "bouncycastle-tnaf", 3, {"method": "tau-naf", "curve": "K-283"}),
    ("DAG/bucket, size 4", "23chains", 2, {"method": "dag-bucket"}),
    ("JBT", "23chains", 100, {"method": "jbt", "arity": 2}),
]


def microseconds(mode="batch", vector_bytes=64, bits=256, arity=1, **request):
    """None if the core refuses."""
    if "curve" not in request:
        request["model"] = "twisted-edwards"
    arguments = [mode, vector_bytes, bits, arity, json.dumps(request)]
    done = subprocess.run([BUILD / "timer", *map(str, arguments)], capture_output=True, check=False)
    assert done.returncode in (0, 1), done
    return None if done.returncode else float(done.stdout.split()[0])


def race(peers, vector_bytes):
    print(f"{'job':<28}{'ours, us':>10}  {'peer':<18}{'its us':>8}{'ratio':>8}{'target':>8}")
    for job, peer, target, how in RACES:
        theirs = float(subprocess.check_output(shlex.split(peers[peer]))) if peer in peers else None
        ours = microseconds(vector_bytes=vector_bytes, **how)
        row = f"{job:<28}{ours:>10.3f}  {peer:<18}"
        if theirs:
            row += f"{theirs:>8.2f}{theirs / ours:>8.2f}{target:>8.3g}"
            row += "" if theirs / ours >= target else "  MISSED"
        print(row, flush=True)
    plain = microseconds(mode="plain", **OPTIMAL)
    ours = microseconds(vector_bytes=vector_bytes, **OPTIMAL)
    print(f"\nThe plain scalar search takes {plain:.1f} us, {plain / ours:.1f} times the sweep.")


def sizes():
    lengths = (64, 256, 521, 4096)
    print(f"{'us a scalar':<60}" + "".join(f"{bits:>12}" for bits in lengths))
    for method in call("catalog", {})["methods"]:
        for variant in method["variants"]:
            for arity in variant["scalars"]:
                request = {"method": method["id"], "options": variant["options"], "arity": arity}
                if method["koblitz"]:
                    request["curve"] = "K-283"
                times = [microseconds(bits=bits, **request) for bits in lengths]
                name = f"{method['id']}{' pair' * (arity - 1)} {json.dumps(variant['options'])}"
                cells = (f"{t:>12.2f}" if t else f"{'refused':>12}" for t in times)
                print(f"{name:<60}" + "".join(cells), flush=True)


def record(count=40):
    """`best` in extended Edwards coordinates, against the 7.47M a bit of Bernstein and others."""
    scalars = call("sample", {"bits": 256, "count": count, "sampling": "top-bit", "seed": 2017})[
        "scalars"
    ]
    start = time.process_time()
    costs = [
        chainlab.recode(k, method="best", model="extended-edwards")["cost"]["total"] / 256
        for k in scalars
    ]
    each = (time.process_time() - start) / count
    mean, error = statistics.mean(costs), statistics.stdev(costs) / count**0.5
    print(f"{mean:.3f} +- {error:.3f} M a bit over {count} scalars, {each:.3f} s each")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=["peers", "sizes", "record"])
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--vector-bytes", type=int, choices=[16, 32, 64], default=64)
    given = parser.parse_args()
    for step in (["-S", HERE, "-B", BUILD, "-G", "Ninja"], ["--build", BUILD]):
        subprocess.run(["cmake", *step], stdout=subprocess.DEVNULL, check=True)
    if given.part == "peers":
        limit_vectors(given.vector_bytes)
        race(dict(peer.split("=", 1) for peer in given.peer), given.vector_bytes)
    else:
        {"sizes": sizes, "record": record}[given.part]()
