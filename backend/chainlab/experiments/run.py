"""One plan on its way to a report: which call is next, and what the answers add up to."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from typing import Any

from pydantic_core import from_json

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, Json, call, encode
from chainlab.errors import ChainlabError, InvalidRequest
from chainlab.experiments.pools import Pool
from chainlab.library.functions import MethodFunction, parse_integers, time_function

ScalarSource = Callable[[int, int], Sequence[Any]]
"""Gives an uploaded set from one position up to another."""

Task = tuple[int, int | None]
"""A part's position, and the index of a chunk, or None to retune it."""


class Run:
    """Answers are merged in the order of their calls. So a part's tally always covers its first
    chunks, and the tallies alone say where to resume."""

    def __init__(
        self,
        plan: Json,
        tallies: list[Json | None] | None = None,
        scalars: ScalarSource | None = None,
        functions: Mapping[str, MethodFunction] | None = None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        self.plan = plan
        self.parts: list[Json] = plan["parts"]
        self.tallies = tallies or [None] * len(self.parts)
        self.failure: ChainlabError | None = None
        self.pending: deque[tuple[Task, Future[bytes]]] = deque()
        self.changed_parts: set[int] = set()
        self.plan_changed = False
        self._scalars = scalars
        self._functions = functions or {}
        self._budget = budget
        self._cancel = Cancel()
        self.rewind()

    def rewind(self) -> None:
        """Forgets the calls under way, so that they are made again."""
        for _, future in self.pending:
            future.cancel()
        self.pending.clear()
        self._tasks = self._remaining_tasks()
        self._next = next(self._tasks, None)

    def stop(self) -> None:
        self._cancel.set()
        self.rewind()
        self._next = None

    def covered(self, position: int) -> int:
        tally = self.tallies[position]
        return int(tally["samples"]) if tally else 0

    def _remaining_tasks(self) -> Iterator[Task]:
        """A chunk of every part in turn, so that all cells converge together."""
        if untuned := [at for at, part in enumerate(self.parts) if part.get("retune")]:
            yield from ((at, None) for at in untuned)
            return
        tasks = deque(
            (at, self.covered(at) // part["size"])
            for at, part in enumerate(self.parts)
            if self.covered(at) < part["samples"]
        )
        while tasks:
            at, index = tasks.popleft()
            yield at, index
            if index + 1 < self.parts[at]["chunks"]:
                tasks.append((at, index + 1))

    @property
    def has_task(self) -> bool:
        return self._next is not None

    @property
    def finished(self) -> bool:
        return not self.has_task and not self.pending

    @property
    def progress(self) -> float:
        total = sum(part["seconds"] for part in self.parts)
        done = sum(
            part["seconds"] * (self.covered(at) / part["samples"])
            for at, part in enumerate(self.parts)
        )
        return float(done / total) if total else 1.0

    def submit(self, pool: Pool) -> None:
        assert self._next
        at, index = self._next
        part = self.parts[at]
        name, request = ("retune", part) if index is None else ("chunk", self._chunk(part, index))
        future = pool.submit(name, encode(request), self._budget, self._cancel)
        self.pending.append((self._next, future))
        self._next = next(self._tasks, None)

    def collect(self) -> None:
        """Takes in the answers that are next in order. Raises what a call raised."""
        while self.pending and self.pending[0][1].done():
            (at, index), future = self.pending[0]
            answer = from_json(future.result())
            self.pending.popleft()
            if index is None:
                self.parts[at] = answer
                if self.finished:
                    self.plan_changed = True
                    self.rewind()
            else:
                self._refuse_wrong_chains(self.parts[at], answer)
                self.tallies[at] = call("merge", {"tallies": [self.tallies[at], answer]})
                self.changed_parts.add(at)

    def _chunk(self, part: Json, index: int) -> Json:
        first = index * part["size"]
        stop = min(first + part["size"], part["samples"])
        request: Json = {"part": part, "index": index}
        if self._scalars:
            request["scalars"] = self._scalars(first, stop)
        if labels := [entrant["own"] for entrant in part["methods"] if "own" in entrant]:
            samples = _as_integers(part, request.get("scalars") or _draw(part, first, stop))
            request["functions"] = {
                label: time_function(self._functions[label], samples) for label in labels
            }
        return request

    @staticmethod
    def _refuse_wrong_chains(part: Json, tally: Json) -> None:
        for entrant, cell in zip(part["methods"], tally["cells"], strict=True):
            if "own" in entrant and "failure" in cell:
                raise InvalidRequest(entrant["own"], cell["failure"])


def _draw(part: Json, first: int, stop: int) -> Any:
    sampler = {key: part.get(key) for key in ("bits", "seed", "sampling", "pairs", "curve")}
    return call("sample", sampler | {"first": first, "count": stop - first})["scalars"]


def _as_integers(part: Json, samples: Sequence[Any]) -> list[list[int]]:
    width = 2 if part.get("pairs") else 1
    texts = [scalar for pair in samples for scalar in pair] if width == 2 else samples
    values = parse_integers(texts, part if part.get("uploaded") else {})
    return [values[at : at + width] for at in range(0, len(values), width)]
