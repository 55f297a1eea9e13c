"""Runs a long list of scalars through the core in pieces, on every core, in the input's order."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

from chainlab.core import Budget, Cancel, Json, call, registry
from chainlab.cpu_count import get_cpu_count
from chainlab.errors import ChainlabError, OverLimit

# Enough to hide a call's set-up, and few enough to stay in the processor's cache.
PIECE_SIZE = 2048


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(get_cpu_count(), thread_name_prefix="batch")


# A forked child inherits the pool without its threads.
os.register_at_fork(after_in_child=_pool.cache_clear)


@dataclass(frozen=True)
class Block:
    """Consecutive scalars or pairs, with their line numbers and labels if they come from a file."""

    scalars: list[Any]
    lines: Sequence[int] | None = None
    labels: list[str] | None = None
    start: int = 0

    def part(self, start: int, stop: int) -> Block:
        return Block(
            self.scalars[start:stop],
            self.lines and self.lines[start:stop],
            self.labels and self.labels[start:stop],
            self.start + start,
        )

    def locate(self, error: ChainlabError) -> ChainlabError:
        """The same error, naming a scalar by its line or its place in the whole list."""
        found = re.match(r"scalars\[(\d+)\](.*)", error.field)
        if not found:
            return error
        index = int(found[1])
        if self.lines:
            return type(error)(f"line {self.lines[index]}", error.message)
        return type(error)(f"scalars[{self.start + index}]{found[2]}", error.message)


Piece = tuple[Block, Json]


def get_required_arity(request: Json) -> int | None:
    """Returns 1 or 2 if a batch's or an experiment's methods take only scalars, or only pairs."""
    if isinstance(request.get("pairs"), bool):
        return 2 if request["pairs"] else 1
    methods = request.get("methods")
    choices = methods if isinstance(methods, list) else []
    ids = [choice.get("method") if isinstance(choice, dict) else choice for choice in choices]
    arities = (entry["scalars"] for entry in registry()["methods"] if entry["id"] in ids)
    return max((arity[0] for arity in arities if len(arity) == 1), default=None)


def check(block: Block, request: Json, budget: Budget, cancel: Cancel | None) -> None:
    """Refuses what no piece would show: a list past the budget, or with rows of unlike kinds."""
    try:
        call("batch", request | {"scalars": block.scalars, "estimate": True}, budget, cancel)
    except ChainlabError as error:
        raise block.locate(error) from None


def _answer(block: Block, request: Json, budget: Budget, cancel: Cancel | None) -> list[Piece]:
    size = len(block.scalars)
    try:
        body = request | {"scalars": block.scalars}
        return [(block, call("batch", body, budget, cancel))]
    except ChainlabError as error:
        if size <= 1 or not isinstance(error, OverLimit):
            raise block.locate(error) from None
    halves = block.part(0, size // 2), block.part(size // 2, size)
    return [piece for half in halves for piece in _answer(half, request, budget, cancel)]


def _cut(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        count = max(len(block.scalars), 1)
        size = min(PIECE_SIZE, -(-count // (2 * get_cpu_count())))
        for start in range(0, count, size):
            yield block.part(start, start + size)


def run(
    blocks: Iterable[Block], request: Json, budget: Budget, cancel: Cancel | None = None
) -> Iterator[Piece]:
    """Yields each piece with the core's answer for it. It reads only a few pieces ahead."""
    stop = cancel or Cancel()
    pending: deque[Future[list[Piece]]] = deque()
    try:
        for block in _cut(blocks):
            pending.append(_pool().submit(_answer, block, request, budget, stop))
            if len(pending) > 2 * get_cpu_count():
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except KeyboardInterrupt:
        stop.set()
        raise
    finally:
        for future in pending:
            future.cancel()
        if not cancel:
            stop.set()


def gather(pieces: Iterable[Piece]) -> Json:
    """Joins the pieces into one answer, with the file's `labels` if it has some."""
    whole: Json = {}
    for block, answer in pieces:
        if block.labels:
            answer["labels"] = block.labels
        if not whole:
            whole = answer
            continue
        for key in answer.keys() & {"scalars", "labels"}:
            whole[key] += answer[key]
        for result, more in zip(whole["results"], answer["results"], strict=True):
            result["cost"] += more["cost"]
            result["terms"] += more["terms"]
    return whole
