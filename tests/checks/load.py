"""Holds many clients on a loopback server of its own, mixing queries, batches and experiments.

It fails on any unexpected answer, on growing memory, or on anything in the server's log.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from tests.support.server import Server

# Between the run's second quarter, when caches are warm, and its last.
ALLOWED_GROWTH = 1.15


def scalars(source, count):
    return [hex(source.getrandbits(256)) for _ in range(count)]


def recode(api, source):
    api.post("/recode", json={"scalars": scalars(source, 1)}).raise_for_status()


def compare(api, source):
    api.post(
        "/compare", json={"scalars": scalars(source, source.choice([1, 2]))}
    ).raise_for_status()


def multiply(api, source):
    api.post("/multiply", json={"scalars": scalars(source, 1), "curve": "P-256"}).raise_for_status()


def mistake(api, source):
    assert api.post("/recode", json={"scalars": [scalars(source, 1)[0] + "?"]}).status_code == 422


def batch(api, source):
    api.post("/batch/file", content="\n".join(scalars(source, 2000))).raise_for_status()


def experiment(api, source):
    request = {"methods": [{"method": "optimal"}], "samples": 2000, "seed": source.getrandbits(30)}
    made = api.post("/experiments", json=request)
    if made.status_code == 429:
        return
    path = f"/experiments/{made.raise_for_status().json()['id']}"
    while (status := api.get(path).raise_for_status().json()["status"]) in ("queued", "running"):
        time.sleep(0.2)
    assert status == "done"
    api.delete(path).raise_for_status()


MIX = {recode: 50, compare: 20, multiply: 10, mistake: 10, batch: 7, experiment: 3}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    waits, memory = defaultdict(list), []

    def client(seed):
        source = random.Random(seed)
        with server.client() as api:
            while (start := time.monotonic()) < end:
                (act,) = source.choices(list(MIX), list(MIX.values()))
                act(api, source)
                waits[act.__name__].append(time.monotonic() - start)

    with Server() as server, ThreadPoolExecutor(arguments.clients) as pool:
        end = time.monotonic() + arguments.seconds
        clients = pool.map(client, range(arguments.clients))
        while time.monotonic() < end:
            memory.append(server.mebibytes())
            time.sleep(0.25)
        list(clients)
        log = server.log()

    for name, times in sorted(waits.items()):
        middle, longest = 1000 * statistics.median(times), 1000 * max(times)
        print(f"{name:<11}{len(times):>7} times, median {middle:.0f} ms, longest {longest:.0f} ms")
    quarter = len(memory) // 4
    early, late = (
        statistics.median(memory[quarter : 2 * quarter]),
        statistics.median(memory[-quarter:]),
    )
    print(f"memory: {early:.0f} MiB in the second quarter, {late:.0f} MiB in the last", log)
    return bool(log) or late > ALLOWED_GROWTH * early


if __name__ == "__main__":
    sys.exit(main())
