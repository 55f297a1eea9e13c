"""Costs and term counts for many scalars."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from chainlab import batches
from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, Json, encode
from chainlab.errors import ChainlabError
from chainlab.library.arguments import (
    CurveArgument,
    Method,
    ModelArgument,
    Scalar,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import build_request, list_methods
from chainlab.library.functions import label_functions, run_function
from chainlab.library.results import BatchResult
from chainlab.request_parsing import read_method, spell_scalars
from chainlab.verified import verified_call
lazy from chainlab.scalar_file import ScalarFile
lazy from chainlab.schema.chains import Batch
lazy from chainlab.schema.common import Radix
lazy from chainlab.schema.files import FileReport, Separator
lazy from chainlab.schema.models import (
    Evaluation,
    InputForm,
    Opening,
    TableChoice,
    Weights,
)


@describe_shared_parameters
def batch(
    scalars: Iterable[Scalars] | str | Path,
    methods: Iterable[Method] | Method | None = None,
    *,
    columns: Sequence[str | int] = (),
    header: int | None = None,
    separator: Separator | None = None,
    echo: bool | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    table: TableChoice | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    opening: Opening | None = None,
    evaluation: Evaluation | None = None,
    whole_group: bool | None = None,
    input: InputForm | None = None,
    modulus: Scalar | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Batch:
    """Returns each method's cost and term count for every scalar, computed on every core.

    Args:
        scalars: Any number of scalars or pairs, or the path of a text or CSV file of them.
        methods: Each as the `method` of `recode`, and with the same default. A function runs on
            the calling thread.
        echo: Also return the scalars as they were read.
        budget: The time and memory that each scalar may use.
    """
    arguments = locals()
    for name in ("scalars", "columns", "header", "separator"):
        del arguments[name]
    methods = [{}] if methods is None else list_methods(methods)
    request = build_request(arguments)
    request["methods"] = [read_method(method) for method in methods if not callable(method)]

    def run_blocks(blocks: Iterable[batches.Block]) -> Batch:
        if any(map(callable, methods)):
            pieces = _run_with_functions(blocks, methods, request, budget, cancel)
        else:
            pieces = batches.run(blocks, request, budget, cancel)
        return cast("Batch", BatchResult(batches.gather(pieces)))

    if isinstance(scalars, str | Path):
        with Path(scalars).open("rb") as stream:
            file = ScalarFile(stream, request, columns, header, separator, cancel)
            result = run_blocks(file)
        result["file"] = cast("FileReport", file.report)
        return result
    rows: list[Any] = list(scalars)
    row_types = set(map(type, rows))
    if row_types == {int}:
        return run_blocks([batches.Block(list(map(hex, rows)))])
    block = batches.Block(rows if row_types == {str} else spell_scalars(rows))
    checked_request = request | {"methods": request["methods"] or None}
    batches.check(block, checked_request, Budget(math.inf, math.inf), cancel)
    return run_blocks([block])


def _run_with_functions(
    blocks: Iterable[batches.Block],
    methods: Sequence[Any],
    request: Json,
    budget: Budget,
    cancel: Cancel | None,
) -> Iterator[batches.Piece]:
    """As `batches.run`, with a result for each function at its index in `methods`."""
    indexes = [index for index, method in enumerate(methods) if callable(method)]
    functions = label_functions(methods)
    batch_fields = ("methods", "echo", "radix", "limbs")
    pricing = {name: value for name, value in request.items() if name not in batch_fields}

    def run_column(label: str, block: batches.Block, rows: list[Any]) -> Json:
        column: Json = {"method": "own", "options": {}, "label": label, "cost": [], "terms": []}
        for index, row in enumerate(rows):
            scalars = [row] if isinstance(row, str) else row
            chain = run_function(functions[label], [int(scalar, 16) for scalar in scalars])
            try:
                body = encode(pricing | {"scalars": scalars, "chain": chain, "saving": False})
                result, _ = verified_call("price", body, budget, cancel)
            except ChainlabError as error:
                located = type(error)(f"scalars[{index}]", f"{label}: {error}")
                raise block.locate(located) from None
            column["cost"].append(result["cost"] and result["cost"]["total"])
            column["terms"].append(len(result["terms"]))
        return column

    # The core parses and echoes the scalars only along with some method.
    echo_request = request | {"echo": True, "methods": request["methods"] or None}
    for block, response in batches.run(blocks, echo_request, budget, cancel):
        rows = response["scalars"] if request.get("echo") else response.pop("scalars")
        del response["results"][len(request["methods"]) :]
        for index, label in zip(indexes, functions, strict=True):
            response["results"].insert(index, run_column(label, block, rows))
        yield block, response
