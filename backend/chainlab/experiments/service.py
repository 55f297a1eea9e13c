"""Works through the store's unfinished experiments, and saves as it goes."""

import logging
import threading
import time

from chainlab.errors import ChainlabError
from chainlab.experiments.dispatch import advance
from chainlab.experiments.errors import StorageFailure, Unreachable
from chainlab.experiments.pools import Pool
from chainlab.experiments.run import Run
from chainlab.experiments.store import Store

# A crash loses about this much work.
_SAVE_SECONDS = 0.5
_RETRY_SECONDS = 1

_log = logging.getLogger(__name__)


class Service:
    """The store is the queue: whatever is unfinished there gets run, after a restart too."""

    def __init__(self, store: Store, pool: Pool, only: str | None = None) -> None:
        self.store = store
        self.pool = pool
        self.obstacle: str | None = None
        """What the unfinished experiments are waiting for."""
        self._only = only
        self._runs: dict[str, Run] = {}
        self._turns: list[Run] = []
        # Not to be adopted again, or two versions would restart each other's work for ever.
        self._released: set[str] = set()
        self._saved_at = float("-inf")
        self._changed = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, name="experiments", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def notify(self) -> None:
        """Says that the store's queue has changed."""
        self._changed.set()

    def stop(self) -> None:
        self._stopping = True
        self.notify()
        self._thread.join()
        for run in self._runs.values():
            run.stop()
        self.pool.close()

    def _work(self) -> None:
        while not self._stopping:
            try:
                self._step()
                self.obstacle = None
            except (StorageFailure, Unreachable) as error:
                if error.message != self.obstacle:
                    _log.error("experiments are waiting: %s", error.message)
                self.obstacle = error.message
                self._changed.wait(_RETRY_SECONDS)
            except Exception:  # a defect, which must not end the thread that all experiments need
                _log.exception("experiments were interrupted")
                time.sleep(_RETRY_SECONDS)

    def _step(self) -> None:
        due = time.monotonic() > self._saved_at + _SAVE_SECONDS
        if due or self._changed.is_set() or any(run.finished for run in self._turns):
            self._changed.clear()
            self._synchronize()
            self._saved_at = time.monotonic()
        if self._turns:
            advance(self.pool, self._turns)
        else:
            self.pool.workers()
            self.obstacle = None
            self._changed.wait(_RETRY_SECONDS)

    def _synchronize(self) -> None:
        unfinished = [id for id in self.store.unfinished() if self._only in (None, id)]
        self.store.database.erase_deleted_pages()
        for id, run in list(self._runs.items()):
            has_changes = run.changed_parts or run.plan_changed or run.finished
            if (
                id not in unfinished
                or (has_changes and not self.store.save(id, run))
                or run.finished
            ):
                run.stop()
                self._turns.remove(self._runs.pop(id))
                self._released.add(id)
        self._released.intersection_update(unfinished)
        for id in unfinished:
            if id not in self._runs and id not in self._released:
                self._adopt(id)

    def _adopt(self, id: str) -> None:
        try:
            self._runs[id] = self.store.resume(id)
        except StorageFailure:
            raise
        except ChainlabError as error:
            self.store.fail(id, str(error))
        else:
            self._turns.insert(0, self._runs[id])
