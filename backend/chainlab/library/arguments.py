"""The types and descriptions of the parameters that the library's functions share."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import batched
from pathlib import Path
from typing import Any, SupportsIndex

from chainlab.library.functions import MethodFunction
lazy from chainlab.schema import chains

type Scalar = SupportsIndex | str
type Scalars = Scalar | Sequence[Scalar]
type BuiltInMethod = str | Mapping[str, Any]
type Method = BuiltInMethod | MethodFunction
type Options = Mapping[str, Any]
type ModelArgument = str | Path | Mapping[str, Any]
type CurveArgument = str | Path | Mapping[str, Any]
type ChainArgument = str | chains.Result | chains.TermList | Iterable[Any]
type PointArgument = str | bytes | Sequence[Scalar] | Mapping[str, Any] | None

SHARED_DESCRIPTIONS = {
    "scalars": "An integer of any type, or text in any accepted spelling; or a list of two.",
    "method": 'An id, text such as "wnaf:width=5", `{"method": ..., "options": ...}`, or your '
    "function from the scalars to a chain. By default, the optimal search that fits `curve` "
    "and `model`.",
    "options": "The method's options. Your function receives them as keyword arguments.",
    "chain": "Your own chain: terms, a result, or text (a sum, a Horner form or a program).",
    "bases": "The bases of the exponents in `chain`; by default 2, 3, 5, 7, 11.",
    "points": 'One for each scalar: `(x, y)`, `{"x": ..., "y": ...}`, `{"multiple": ...}` of the '
    "generator, None for infinity, SEC 1 bytes, or text such as `5G`. By default the generator.",
    "steps": "Also list every point operation.",
    "bits": "The length of the random scalars.",
    "seed": "Selects the random scalars.",
    "sampling": "The distribution of the random scalars; by default uniform.",
    "model": "The cost model: an id, a definition, or a JSON file's path. By default jacobian-3, "
    "or one that fits `curve`.",
    "weights": 'The cost in M of each field operation, such as `{"S": 0.67}`.',
    "table": 'How stored points are built and paid for, or a flat `{"price": ...}`.',
    "curve": "A curve's name, its parameters, or a JSON file's path.",
    "radix": "How to read text that has no prefix.",
    "limbs": 'The word size and order of a scalar written as an array, such as "64le".',
    "columns": "A file's scalar column, or the two of a pair, by heading or by number from 1.",
    "header": "The line number of a file's header, or 0 if it has none.",
    "separator": "What separates a file's columns. These three are inferred unless the file is "
    "ambiguous.",
    "opening": "How the first multiplication is priced; by default z1.",
    "evaluation": '"right-to-left" prices the chain from its least significant term.',
    "whole_group": "Koblitz methods reduce modulo tau^d - 1, which holds outside the subgroup too.",
    "input": "The form of the point; a projective one takes no mixed step. By default affine.",
    "modulus": "The modulus of the field that an exponent is for; the result is checked in it.",
    "workers": "How many cores to use; by default all.",
    "scheduler": "The address of a Dask scheduler to run on.",
    "progress": "Called with the completed fraction, from 0 to 1.",
    "budget": "The time and memory that the call may use.",
    "cancel": "Stops the call, from another thread, when it is set.",
}


def describe_shared_parameters[Function: Callable[..., Any]](function: Function) -> Function:
    """Completes the docstring's final `Args:` section from `SHARED_DESCRIPTIONS`."""
    summary, _, section = (function.__doc__ or "").rstrip().partition("\n\nArgs:")
    _, *entries = re.split(r"\n {4}(\w+): ", section)
    descriptions = SHARED_DESCRIPTIONS | dict(batched(entries, 2, strict=True))
    code = function.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    lines = [f"    {name}: {descriptions[name]}" for name in names if name in descriptions]
    function.__doc__ = "\n".join([summary, "", "Args:", *lines])
    return function
