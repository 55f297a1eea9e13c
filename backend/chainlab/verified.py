"""Calls to the core whose chains and points have passed the verifier."""

import json

import pydantic_core

from chainlab.core import Budget, Cancel, Json, ProgressCallback, call_raw
from chainlab.verifier import verify

# int() refuses over 4,300 digits, and the core takes any big integer as a string too.
_REQUEST_DECODER = json.JSONDecoder(parse_int=lambda text: int(text) if len(text) < 4000 else text)


def verified_call(
    name: str,
    request: bytes,
    budget: Budget,
    cancel: Cancel | None,
    on_progress: ProgressCallback | None = None,
) -> tuple[Json, bytes]:
    """The answer, both as Python values and as the core's own JSON text."""
    text = call_raw(name, request, budget, cancel, on_progress)
    answer: Json = pydantic_core.from_json(text)
    verify(_REQUEST_DECODER.decode(request.decode()), answer)
    return answer, text
