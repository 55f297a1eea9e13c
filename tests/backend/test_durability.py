"""Stored experiments through crashes, full disks, lost workers and upgrades."""

import json
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import chainlab
import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from chainlab.experiments.errors import StorageFailure, Unreachable
from chainlab.experiments.pools import Cluster
from chainlab.experiments.schema import metadata
from chainlab.experiments.store import Store
from sqlalchemy import create_engine

from tests.support.experiments import SMALL, finished, start, wait_for
from tests.support.plans import without_timings
from tests.support.server import CHAINLAB

VERSION_1 = Path(__file__).with_name("data") / "experiments-version-1.sql"
DOCS = Path(__file__).parents[2] / "docs"
DASK_MAIN = "from dask.__main__ import main; main()"


@pytest.fixture(scope="module")
def undisturbed():
    """An experiment that takes this machine about two seconds, and its results."""
    request = {"methods": ["naf", "mbnaf", "optimal"], "baseline": "naf", "bits": [160, 256]}
    began = time.monotonic()
    chainlab.experiment(**request, samples=10_000)
    request["samples"] = int(10_000 * 2 / (time.monotonic() - began))
    return request, without_timings(chainlab.experiment(**request)["results"])


def under_way(state):
    assert state["status"] != "done"
    return state["progress"] > 0


def test_a_killed_server_resumes_to_the_same_results(serve, tmp_path, undisturbed):
    request, expected = undisturbed
    first = serve("--data", tmp_path)
    id = start(first.api, request)
    seen = wait_for(first.api, id, under_way)["progress"]
    first.process.send_signal(signal.SIGKILL)
    first.process.wait()
    with closing(Store(tmp_path)) as store:
        assert store.summary(id)["status"] == "running"
        assert seen <= store.resume(id).progress < 1
    assert without_timings(finished(serve("--data", tmp_path).api, id)["results"]) == expected


def test_an_interrupted_command_can_be_resumed(cli, tmp_path, undisturbed):
    request, expected = undisturbed
    (tmp_path / "grid.json").write_text(json.dumps(request))
    command = [CHAINLAB, "experiment", tmp_path / "grid.json", "--data", tmp_path]
    with closing(Store(tmp_path)) as store, subprocess.Popen(command) as process:
        while not (any(one["progress"] for one in store.summaries()) or process.poll()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        process.wait()
        (stopped,) = store.summaries()
    assert stopped["status"] == "cancelled"
    resumed = cli("experiments", "resume", stopped["id"], "--data", tmp_path, "--json")
    assert without_timings(json.loads(resumed.stdout)["results"]) == expected


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_full_disk_refuses_new_work_and_loses_nothing(serve, undisturbed):
    request, expected = undisturbed
    server = serve()
    api, process = server.api, psutil.Process(server.process.pid)
    done = finished(api, start(api, SMALL))
    running = start(api, request)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1024, limits[1]))

    refused = api.post("/experiments", json=SMALL)
    assert refused.status_code == 507 and "full" in refused.json()["message"]
    assert "full" in wait_for(api, running, lambda state: state["error"])["error"]
    assert api.get(f"/experiments/{done['id']}").json() == done

    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert without_timings(finished(api, running)["results"]) == expected
    assert len(api.get("/experiments").json()["experiments"]) == 2


@pytest.fixture
def dask(tmp_path):
    """Starts Dask's processes on loopback; `dask.address` is the scheduler's."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    manual = "".join(path.read_text() for path in DOCS.glob("*.md"))

    def launch(role, preamble=""):
        documented_flags = re.search(rf"^dask {role} .*?(--.*) &$", manual, re.MULTILINE)[1].split()
        own = ["--port", str(port)]
        if role == "worker":
            own = [launch.address, "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
        command = [sys.executable, "-c", f"{preamble}\n{DASK_MAIN}", role, *own, *documented_flags]
        log = tmp_path / f"{role}-{time.monotonic_ns()}.log"
        with log.open("w") as output:
            process = processes.enter_context(subprocess.Popen(command, stderr=output))
        processes.callback(process.kill)
        while ("Registered to" if role == "worker" else "Scheduler at") not in log.read_text():
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
        return process

    launch.address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as processes:
        yield launch


def test_a_killed_dask_worker_changes_no_result(serve, dask, undisturbed):
    request, expected = undisturbed
    dask("scheduler")
    workers = [dask("worker"), dask("worker")]
    api = serve("--scheduler", dask.address).api
    idle = [sum(psutil.Process(worker.pid).cpu_times()[:2]) for worker in workers]
    id = start(api, request)
    wait_for(api, id, lambda state: under_way(state) and state["progress"] > 0.2)
    assert all(
        sum(psutil.Process(w.pid).cpu_times()[:2]) > t for w, t in zip(workers, idle, strict=True)
    )
    workers[0].send_signal(signal.SIGKILL)
    assert without_timings(finished(api, id)["results"]) == expected


def test_the_documented_dask_commands_listen_on_loopback_only(dask):
    for process in (dask("scheduler"), dask("worker")):
        sockets = psutil.Process(process.pid).net_connections()
        assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}


def test_a_worker_of_another_version_is_named_and_adds_nothing(dask):
    dask("scheduler")
    with closing(Cluster(dask.address)) as cluster:
        assert cluster.workers() == 0
        dask("worker", "from chainlab import _core; _core.get_fingerprint = str")
        with pytest.raises(Unreachable, match="another version"):
            cluster.submit("papers", b"{}", chainlab.Budget(), chainlab.Cancel()).result(30)
    with pytest.raises(Unreachable, match=r"tcp://.* another version"):
        chainlab.experiment(**SMALL, scheduler=dask.address)


def test_experiments_wait_for_a_scheduler_that_is_lost(serve, dask, undisturbed):
    request, expected = undisturbed
    scheduler, worker = dask("scheduler"), dask("worker")
    api = serve("--scheduler", dask.address).api
    id = start(api, request)
    seen = wait_for(api, id, under_way)["progress"]
    scheduler.kill()
    worker.kill()

    waiting = wait_for(api, id, lambda state: dask.address in (state["error"] or ""))
    assert waiting["status"] == "running" and waiting["progress"] >= seen
    refused = api.post("/experiments", json=SMALL)
    assert refused.status_code == 503 and dask.address in refused.json()["message"]

    dask("scheduler")
    dask("worker")
    assert without_timings(finished(api, id)["results"]) == expected


def test_the_command_names_a_scheduler_that_it_cannot_reach(cli, dask, tmp_path):
    arguments = ["experiment", "-m", "naf", "--scheduler", dask.address, "--data", tmp_path]
    assert f"cannot reach the Dask scheduler at {dask.address}" in cli(*arguments, status=2).stderr


def load_version_1(folder, *changes):
    with closing(sqlite3.connect(folder / "experiments.sqlite")) as database:
        database.executescript(VERSION_1.read_text() + ";".join(changes))


def test_a_version_1_database_opens_and_resumes(serve, tmp_path):
    # A tally that today's core would not give stands for a change of prices.
    stale_tally = """UPDATE tallies SET tally = replace(tally, '"cost":"10000"', '"cost":"9000"')"""
    load_version_1(tmp_path, stale_tally)
    api = serve("--data", tmp_path).api
    done = api.get("/experiments/done").json()
    # 255 = 2^8 - 1 and 7 = 2^3 - 1, at 1 a doubling and 2 an addition.
    assert (done["status"], done["results"][0]["mean_cost"]) == ("done", 7.5)
    (resumed,) = finished(api, "halfway")["results"]
    assert (resumed["mean_cost"], resumed["histogram"]) == (7.5, done["results"][0]["histogram"])


def test_progress_is_not_saved_after_another_version_takes_over(tmp_path):
    with closing(Store(tmp_path)) as store:
        id = store.create("experiment", SMALL)
        run = store.resume(id)
        assert store.save(id, run)
        with closing(sqlite3.connect(store.path)) as database, database:
            database.execute("UPDATE plans SET version = 'another'")
        assert not store.save(id, run)


def test_the_migrations_build_todays_schema(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.create("experiment", SMALL)
        assert all(path.stat().st_mode & 0o077 == 0 for path in tmp_path.iterdir())
    engine = create_engine(f"sqlite:///{store.path}")
    with engine.connect() as database:
        assert compare_metadata(MigrationContext.configure(database), metadata) == []
    engine.dispose()


def test_a_newer_or_damaged_database_is_refused_and_left_alone(tmp_path):
    load_version_1(tmp_path, "UPDATE alembic_version SET version_num = '99'")
    path = tmp_path / "experiments.sqlite"
    for content, cause in ((path.read_bytes(), "newer Chainlab"), (b"text" * 99, "not a database")):
        path.write_bytes(content)
        with pytest.raises(StorageFailure, match=cause):
            Store(tmp_path).create("experiment", SMALL)
        assert path.read_bytes() == content
