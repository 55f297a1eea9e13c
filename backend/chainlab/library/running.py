"""Running, exporting and timing chains."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, Json, call
from chainlab.library.arguments import (
    ChainArgument,
    CurveArgument,
    Method,
    ModelArgument,
    Options,
    PointArgument,
    Scalar,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import build_request, call_core, list_methods
from chainlab.library.functions import label_functions, time_function
from chainlab.request_parsing import read_method
lazy from chainlab.schema.common import Base, Radix, Sampling
lazy from chainlab.schema.models import (
    Evaluation,
    InputForm,
    Opening,
    TableChoice,
    Weights,
)
lazy from chainlab.schema.running import (
    CallingStyle,
    Exported,
    ExportPreset,
    Language,
    Product,
    Timings,
)


@describe_shared_parameters
def multiply(
    scalars: Scalars,
    method: Method | None = None,
    options: Options | None = None,
    *,
    chain: ChainArgument | None = None,
    bases: Sequence[Base] | None = None,
    points: Iterable[PointArgument] | None = None,
    steps: bool | None = None,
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
) -> Product:
    """Runs a chain on `curve`, and returns the `point` and the operations `counted`.

    The chain is `chain`, or else that of `method`.
    """
    return cast("Product", call_core("multiply", locals()))


@describe_shared_parameters
def export(
    scalars: Scalars,
    method: Method | None = None,
    options: Options | None = None,
    *,
    language: Language | None = None,
    style: CallingStyle | None = None,
    preset: ExportPreset | None = None,
    names: Mapping[str, str | None] | None = None,
    chain: ChainArgument | None = None,
    bases: Sequence[Base] | None = None,
    points: Iterable[PointArgument] | None = None,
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
) -> Exported:
    """Returns a chain as `code`, with the `cost` of its calls and a test vector.

    The chain is `chain`, or else that of `method`. By default `best` searches over the operations
    that have `names`.

    Args:
        language: The language of `code`; by default that of `preset`, or else C.
        style: How the code calls your operations.
        preset: A library's language, style and names.
        names: Your names for `function`, `type`, `add`, `double` and so on. None marks an
            operation that you lack.
    """
    if language is None and preset is None:
        language = "c"
    return cast("Exported", call_core("export", locals()))


@describe_shared_parameters
def timing(
    methods: Iterable[Method] | Method | None = None,
    *,
    samples: int | None = None,
    pairs: bool | None = None,
    points: Iterable[PointArgument] | None = None,
    bits: int | None = None,
    seed: int | None = None,
    sampling: Sampling | None = None,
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
) -> Timings:
    """Times recoding and multiplication for each method, to show when a search pays for itself.

    Args:
        methods: Each as the `method` of `recode`; by default every quick method that applies.
            Functions are listed after the built-in methods, and the first listed is the baseline.
        samples: How many random scalars to time.
        pairs: Time pairs of scalars.
    """
    arguments = locals()
    if methods is not None:
        methods = list_methods(methods)
        arguments["methods"] = [read_method(method) for method in methods if not callable(method)]
        if functions := label_functions(methods):
            rows = _draw_timing_samples(arguments)
            arguments["functions"] = {
                label: time_function(function, rows) for label, function in functions.items()
            }
    return cast("Timings", call_core("timing", arguments))


def _draw_timing_samples(arguments: Json) -> list[list[int]]:
    """Returns the scalars that the core will time for the `arguments` of `timing`."""
    resolved = call_core("timing", arguments | {"methods": []})
    sampler = build_request({key: arguments[key] for key in ("seed", "sampling", "pairs", "curve")})
    rows = call("sample", sampler | {"bits": resolved["bits"], "count": resolved["samples"]})
    return [list(map(int, [row] if isinstance(row, str) else row)) for row in rows["scalars"]]
