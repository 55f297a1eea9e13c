"""What Python, the command line and REST add to the core's own time.

    ./run with python -m tests.bench.interfaces

Each figure is the best of several runs on fresh 256-bit scalars. Overheads are processor time on
one core, so a busy machine changes them little; the gain from a second core needs an idle one.
"""

import json
import os
import random
import resource
import subprocess
import tempfile
import time
from pathlib import Path

import chainlab
from chainlab.core import Budget, call_raw

from tests.support.server import CHAINLAB, Server

COUNT = 100_000
RUNS = 7
# The cheapest method, so that the overhead is not lost in the noise of a search.
METHODS = [{"method": "naf"}]
SEARCH = [{"method": "optimal", "options": {"bases": [2, 3, 5]}}]
CORES = sorted(os.sched_getaffinity(0))


def on_cores(count):
    return lambda: os.sched_setaffinity(0, CORES[:count])


def best(clock, act, runs=RUNS):
    times = []
    for _ in range(runs):
        start = clock()
        act()
        times.append(clock() - start)
    return min(times)


def children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def report(name, value, unit, target=None, higher=False):
    verdict = ""
    if target is not None:
        met = value >= target if higher else value <= target
        verdict = (
            f"target {'at least' if higher else 'at most'} {target}: {'met' if met else 'MISSED'}"
        )
    print(f"{name:<44}{value:>9.2f} {unit:<14}{verdict}", flush=True)


def command_seconds(texts, *flags):
    """Start-up excluded. It runs five times the scalars, to stand clear of start-up's noise."""
    with tempfile.TemporaryDirectory() as folder:
        seconds = []
        for lines in (texts[:1], texts * 5):
            path = Path(folder, "scalars.txt")
            path.write_text("\n".join(lines))
            command = [CHAINLAB, "batch", path, "-m", "naf", *flags]
            options = {"check": True, "stdout": subprocess.DEVNULL, "preexec_fn": on_cores(1)}
            seconds.append(best(children_seconds, lambda: subprocess.run(command, **options)))  # noqa: B023
    return (seconds[1] - seconds[0]) / 5


def send_each(server, messages):
    """One connection, one request at a time, with a client too light to matter."""
    with server.connect() as connection, connection.makefile("rb") as answers:
        for message in messages:
            connection.sendall(message)
            assert b" 200 " in answers.readline()
            headers = dict(line.split(b":", 1) for line in iter(answers.readline, b"\r\n"))
            answers.read(int(headers[b"content-length"]))


def main():
    numbers = [random.getrandbits(256) for _ in range(COUNT)]
    texts = list(map(hex, numbers))
    request = {"scalars": texts, "methods": METHODS}
    body = json.dumps(request).encode()
    core = best(time.process_time, lambda: call_raw("batch", body, Budget(60, 1024)))
    report("core, naf", core / COUNT * 1e6, "µs a scalar")

    def overhead(name, seconds, target):
        report(f"{name}, over the core", (seconds - core) / COUNT * 1e6, "µs a scalar", target)

    overhead(
        "library, integers", best(time.process_time, lambda: chainlab.batch(numbers, METHODS)), 1
    )
    overhead("library, text", best(time.process_time, lambda: chainlab.batch(texts, METHODS)), 1)
    overhead("command line, JSON", command_seconds(texts, "--json"), 1)
    overhead("command line, CSV", command_seconds(texts), 1)

    with Server(preexec_fn=on_cores(1)) as server:
        listed = [server.message("/batch", request)] * 5
        overhead("REST batch", best(server.cpu_seconds, lambda: send_each(server, listed)) / 5, 3)
        lines = "\n".join(texts).encode()
        filed = best(
            server.cpu_seconds,
            lambda: server.api.post("/batch/file?method=naf", content=lines).raise_for_status(),
        )
        overhead("REST file", filed, 3)

        health = [server.message("/health")] * 5000
        single = [server.message("/recode", {"scalars": [text]}) for text in texts[:5000]]
        rates = [
            5000 / best(server.cpu_seconds, lambda each=each: send_each(server, each))
            for each in (health, single)
        ]
        report("REST /health", rates[0], "a second")
        report("REST /recode, optimal", rates[1], "a second")
        report("REST /recode against /health", rates[1] / rates[0], "times", 0.5, higher=True)

    seconds = []
    for cores in (1, 2):
        with Server(preexec_fn=on_cores(cores)) as server:
            search = [server.message("/batch", {"scalars": texts[:5000], "methods": SEARCH})]
            seconds.append(best(time.perf_counter, lambda: send_each(server, search), runs=3))  # noqa: B023
    report(
        "REST batch, {2,3,5}: two cores against one",
        seconds[0] / seconds[1],
        "times",
        1.7,
        higher=True,
    )


if __name__ == "__main__":
    main()
