"""The C core's named JSON calls. Any thread may call; the GIL is released meanwhile."""

import json
import operator
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import pydantic_core

from chainlab import _core
from chainlab.errors import Cancelled, InvalidRequest, OverLimit

Json = dict[str, Any]
type ProgressCallback = Callable[[float, float], object]

_FAILURES = {1: InvalidRequest, 2: OverLimit, 3: Cancelled, 4: OverLimit}


@dataclass(frozen=True)
class Budget:
    """What one call may use. The seconds are estimated from the request, not read from a clock."""

    seconds: float = 10
    mebibytes: float = 256


DEFAULT_BUDGET = Budget()


class Cancel:
    """Stops, from any thread, the calls that were given it."""

    def __init__(self) -> None:
        self.flag = _core.new_flag()

    def set(self) -> None:
        _core.raise_flag(self.flag)


class _Thread(threading.local):
    def __init__(self) -> None:
        self.session = _core.open_session()
        self.is_main = threading.current_thread() is threading.main_thread()


_thread = _Thread()


def limit_vectors(width: int) -> int:
    """Caps this thread's vectors at 16, 32 or 64 bytes, and returns the width that it will use."""
    return _core.limit_vectors(_thread.session, width)


def encode(request: Mapping[str, Any]) -> bytes:
    """JSON text. Integers of other types, such as NumPy's and gmpy2's, count as integers."""
    try:
        return pydantic_core.to_json(request, fallback=operator.index)
    except (TypeError, ValueError) as error:
        raise InvalidRequest("", f"the request cannot be written as JSON: {error}") from None


def call_raw(
    name: str,
    request: bytes,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
    on_progress: ProgressCallback | None = None,
) -> bytes:
    """JSON text in, JSON text out. A refusal is raised as a `ChainlabError`."""
    flag = cancel.flag if cancel else None
    # The callback may call the core itself, and a session runs one call at a time.
    session = _core.open_session() if on_progress else _thread.session
    status, answer = _core.call(
        session, name, request, budget.seconds, budget.mebibytes, flag, _thread.is_main, on_progress
    )
    if status:
        failure = json.loads(answer.decode(errors="replace"))
        raise _FAILURES[status](failure["field"], failure["message"])
    return answer


def call(
    name: str,
    request: Mapping[str, Any],
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Json:
    """As `call_raw`, on Python values. The answer is not verified."""
    text = call_raw(name, encode(request), budget, cancel)
    answer: Json = pydantic_core.from_json(text, cache_strings="keys")
    return answer


@cache
def registry() -> Json:
    """The catalog, shared by all callers: read it, never change it."""
    return call("catalog", {})
