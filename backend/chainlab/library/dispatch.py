"""Turns a library function's arguments into a verified call of the core."""

from collections.abc import Iterable, Mapping
from typing import Any

from chainlab.core import Json, encode
from chainlab.errors import InvalidRequest
from chainlab.library.functions import (
    encode_chain,
    get_function_label,
    parse_integers,
    run_function,
)
from chainlab.library.results import RESULT_CLASSES, ResultDict
from chainlab.request_parsing import read_fields, read_method, spell_scalars
from chainlab.verified import verified_call


def list_methods(methods: Any) -> list[Any]:
    """Returns `methods` as a list; a single method counts as a list of one."""
    return [methods] if isinstance(methods, str | Mapping) or callable(methods) else list(methods)


def encode_scalars(scalars: Any) -> Any:
    return spell_scalars(scalars if isinstance(scalars, list | tuple) else [scalars])


def encode_points(points: Iterable[Any]) -> list[Any]:
    def encode_point(point: Any) -> Any:
        if isinstance(point, bytes):
            return point.hex()
        if isinstance(point, list | tuple) and len(point) == 2:
            point = {"x": point[0], "y": point[1]}
        if isinstance(point, Mapping):
            return {name: spell_scalars(value) for name, value in point.items()}
        return point

    return [encode_point(point) for point in points]


def build_request(arguments: Mapping[str, Any]) -> Json:
    """Returns the request whose fields are `arguments`, less those that are None."""
    request = read_fields(arguments)
    request.pop("budget", None)
    request.pop("cancel", None)
    request.pop("on_progress", None)
    if not request.get("options"):
        request.pop("options", None)
    if "scalars" in arguments:
        request["scalars"] = encode_scalars(arguments["scalars"])
    if "modulus" in request:
        request["modulus"] = spell_scalars(request["modulus"])
    if "points" in request:
        request["points"] = encode_points(request["points"])
    if "chain" in request:
        request["chain"] = encode_chain(request["chain"], len(request["scalars"]))
    if "method" in request and not callable(request["method"]):
        request |= read_method(request.pop("method"), request.pop("options", None))
    elif "method" not in request and "options" in request:
        # The core selects the default method, whose options are spelled like those of optimal.
        request["options"] = read_method("optimal", request["options"])["options"]
    return request


def call_core(name: str, arguments: Mapping[str, Any]) -> Any:
    """Runs call `name`, and returns its verified response as a `ResultDict`.

    `arguments` is the calling function's `locals()`: the request's fields, `budget` and `cancel`.
    """
    request = build_request(arguments)
    label = None
    if callable(function := request.get("method")):
        if "chain" in request:
            raise InvalidRequest("chain", "give `chain` or a function as `method`, not both")
        del request["method"]
        label = get_function_label(function)
        integers = parse_integers(request["scalars"], request)
        request["chain"] = run_function(function, integers, **request.pop("options", {}))
        if name == "recode":
            request.pop("trace", None)  # A function reports no search events.
            name, request["saving"] = "price", False
    response, _ = verified_call(
        name,
        encode(request),
        arguments["budget"],
        arguments["cancel"],
        arguments.get("on_progress"),
    )
    if label:
        response["label"] = label
    return RESULT_CLASSES.get(name, ResultDict)(response)
