"""Shares a pool among runs, a chunk at a time, so that a long one never holds up a short one."""

from concurrent.futures import FIRST_COMPLETED, CancelledError, wait

from chainlab.errors import ChainlabError
from chainlab.experiments.errors import DamagedExperiment, StorageFailure, Unreachable
from chainlab.experiments.pools import Pool
from chainlab.experiments.run import Run

_WAIT_SECONDS = 0.1
# A worker has its next chunk waiting, and answers may be this far ahead of a slow one.
_RUNNING_PER_WORKER = 2
_PENDING_PER_WORKER = 16


def advance(pool: Pool, runs: list[Run]) -> None:
    """Keeps the pool busy, waits briefly, and takes in what is done. The runs take turns: the list
    is reordered. Raises `Unreachable`, with nothing lost, while there is nowhere to run them."""
    try:
        workers = pool.workers()
        if not workers:
            raise Unreachable("scheduler", "the Dask scheduler has no workers")
        running = [future for run in runs for _, future in run.pending if not future.done()]
        while len(running) < _RUNNING_PER_WORKER * workers and (run := _next_run(runs, workers)):
            try:
                run.submit(pool)
                running.append(run.pending[-1][1])
            except DamagedExperiment as error:
                run.failure = error
                run.stop()
        if not any(run.pending and run.pending[0][1].done() for run in runs):
            wait(running, _WAIT_SECONDS, FIRST_COMPLETED)
        for run in runs:
            _collect(run)
    except Unreachable, StorageFailure:
        for run in runs:
            if not run.finished:
                run.rewind()
        raise


def _next_run(runs: list[Run], workers: int) -> Run | None:
    for run in runs:
        if run.has_task and len(run.pending) < _PENDING_PER_WORKER * workers:
            runs.remove(run)
            runs.append(run)
            return run
    return None


def _collect(run: Run) -> None:
    try:
        run.collect()
    except CancelledError, OSError:
        raise Unreachable("scheduler", "the connection to the Dask scheduler was lost") from None
    except Unreachable:
        raise
    except ChainlabError as error:
        run.failure = error
    except Exception as error:  # such as a worker that lacks Chainlab, or keeps dying
        run.failure = ChainlabError("", f"a worker failed with {type(error).__name__}")
    if run.failure:
        run.stop()
