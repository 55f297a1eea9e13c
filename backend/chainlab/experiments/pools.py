"""Where chunks run: on this machine's cores, or on a Dask cluster. Both are Executors."""

import importlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from chainlab import _core
from chainlab.core import Budget, Cancel, call_raw
from chainlab.cpu_count import get_cpu_count
from chainlab.errors import InvalidRequest
from chainlab.experiments.errors import Unreachable

_CONNECT_SECONDS = 3
_RECOUNT_SECONDS = 1


class Pool:
    """Threads, which use every core because the core releases the GIL."""

    def __init__(self, workers: int | None = None) -> None:
        if workers is not None and workers < 1:
            raise InvalidRequest("workers", "must be at least 1")
        self._workers = workers or get_cpu_count()
        self._executor: Executor = ThreadPoolExecutor(self._workers, "experiment")

    def workers(self) -> int:
        """How many calls can run at once. Raises `Unreachable` if that cannot be known."""
        return self._workers

    def submit(self, name: str, request: bytes, budget: Budget, cancel: Cancel) -> Future[bytes]:
        return self._executor.submit(call_raw, name, request, budget, cancel)

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


def _create_worker_functions() -> tuple[Callable[[], str | None], Callable[..., bytes]]:
    """Dask sends a nested function by value, so these also run on a worker that predates them."""
    expected_fingerprint = _core.get_fingerprint()

    def get_fingerprint() -> str | None:
        extension = importlib.import_module("chainlab._core")
        return extension.get_fingerprint() if hasattr(extension, "get_fingerprint") else None

    def call_checked(name: str, request: bytes, budget: Budget) -> bytes:
        if get_fingerprint() != expected_fingerprint:
            raise Unreachable("scheduler", "a Dask worker runs another version of Chainlab")
        return call_raw(name, request, budget)

    return get_fingerprint, call_checked


_get_worker_fingerprint, _call_on_worker = _create_worker_functions()


class Cluster(Pool):
    """Dask's workers. It connects on first use, and again whenever the connection is lost."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InvalidRequest("scheduler", "needs Dask; install chainlab[cluster]") from None
        self._connect: Any = Client
        self._address = address
        self._client: Any = None
        self._lock = threading.RLock()
        self._counted_at = float("-inf")
        self._checked_addresses: set[str] = set()

    def workers(self) -> int:
        with self._lock:
            if time.monotonic() > self._counted_at + _RECOUNT_SECONDS:
                try:
                    self._workers = self._count_workers()
                except Unreachable:
                    raise
                except Exception as error:  # Dask's transports each fail in their own way
                    self.close()
                    raise self._unreachable(error) from None
                self._counted_at = time.monotonic()
            return self._workers

    def _count_workers(self) -> int:
        if self._client is None:
            self._client = self._connect(
                self._address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
            self._executor = self._client.get_executor(pure=False)
        threads = self._client.sync(
            self._client.scheduler.ncores, callback_timeout=_CONNECT_SECONDS
        )
        if new_addresses := threads.keys() - self._checked_addresses:
            self._check_versions(list(new_addresses))
        self._checked_addresses = set(threads)
        return int(sum(threads.values()))

    def _check_versions(self, addresses: list[str]) -> None:
        """Names a worker of another version. One that joins later is caught by each call."""
        fingerprints = self._client.run(
            _get_worker_fingerprint, workers=addresses, on_error="ignore"
        )
        for address, fingerprint in fingerprints.items():
            if fingerprint != _core.get_fingerprint():
                cause = f"the Dask worker at {address} runs another version of Chainlab"
                raise Unreachable("scheduler", f"{cause}; install this version there, or stop it")

    def _unreachable(self, cause: Exception) -> Unreachable:
        message = f"cannot reach the Dask scheduler at {self._address} ({type(cause).__name__})"
        return Unreachable("scheduler", message)

    def submit(self, name: str, request: bytes, budget: Budget, cancel: Cancel) -> Future[bytes]:
        """A flag cannot cross to another machine, so a cancelled call there runs to its end."""
        try:
            return self._executor.submit(_call_on_worker, name, request, budget)
        except Exception as error:
            raise self._unreachable(error) from None

    def close(self) -> None:
        with self._lock:
            client, self._client, self._counted_at = self._client, None, float("-inf")
            if client is not None:
                with suppress(Exception):
                    client.close(timeout=1)


def open_pool(scheduler: str | None, workers: int | None = None) -> Pool:
    return Cluster(scheduler) if scheduler else Pool(workers)
