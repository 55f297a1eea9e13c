"""Runs a user's Python function as a method."""

import time
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any

from chainlab.core import call
from chainlab.errors import InvalidRequest
lazy from chainlab.schema.scheduling import FunctionOutput

type MethodFunction = Callable[..., Any]
"""Takes the scalar, or the two of a pair, and returns a chain in any form that `price` takes."""


def get_function_label(function: MethodFunction, used_labels: Container[str] = ()) -> str:
    """Returns the function's name, followed by a number if `used_labels` contains the name."""
    named = getattr(function, "func", function)  # functools.partial has no name of its own.
    label = name = str(getattr(named, "__name__", type(named).__name__))
    number = 1
    while label in used_labels:
        number += 1
        label = f"{name} {number}"
    return label


def label_functions(methods: Iterable[object]) -> dict[str, MethodFunction]:
    """Returns the functions among `methods`, in order, each under a distinct label."""
    functions: dict[str, MethodFunction] = {}
    for function in filter(callable, methods):
        functions[get_function_label(function, functions)] = function
    return functions


def parse_integers(scalars: Sequence[Any], request: Mapping[str, Any]) -> list[int]:
    """Returns `scalars` as the core reads them under the `radix` and `limbs` of `request`."""
    spelling = {"radix": request.get("radix"), "limbs": request.get("limbs")}
    parsed = call("parse", {"scalars": scalars, **spelling})["scalars"]
    return [int(scalar["hex"], 16) for scalar in parsed]


def encode_chain(chain: Any, scalar_count: int) -> Any:
    """Converts terms written `(digit, exponent, ...)` to the core's form."""
    if isinstance(chain, str | Mapping) or not isinstance(chain, Iterable):
        return chain
    return [
        {"digits": term[:scalar_count], "exponents": term[scalar_count:]}
        if isinstance(term, list | tuple)
        else term
        for term in chain
    ]


def run_function(function: MethodFunction, scalars: Sequence[int], **options: Any) -> Any:
    """Returns the chain that `function` finds for `scalars`, in the core's form."""
    chain = function(*scalars, **options)
    if chain is None:  # The core takes a null field as absent, and would run its default method.
        raise InvalidRequest(get_function_label(function), "returned None, expected a chain")
    return encode_chain(chain, len(scalars))


def time_function(function: MethodFunction, samples: Iterable[Sequence[int]]) -> FunctionOutput:
    """Returns the chain that `function` finds for each of `samples`, and the total time."""
    start = time.perf_counter_ns()
    chains = [run_function(function, scalars) for scalars in samples]
    return {"chains": chains, "nanoseconds": time.perf_counter_ns() - start}
