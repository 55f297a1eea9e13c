"""The data that explains a method."""

from collections.abc import Mapping
from typing import cast

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel
from chainlab.errors import InvalidRequest
from chainlab.library.arguments import (
    BuiltInMethod,
    CurveArgument,
    ModelArgument,
    Options,
    Scalar,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import call_core
lazy from chainlab.schema.analysis import Theory, WalkResult
lazy from chainlab.schema.common import Radix, Sampling
lazy from chainlab.schema.hardware import StepRange, UnitRun, WordBits
lazy from chainlab.schema.models import Evaluation, InputForm, Opening, TableChoice, Weights


@describe_shared_parameters
def theory(
    method: BuiltInMethod,
    options: Options | None = None,
    *,
    pair: bool | None = None,
    samples: int | None = None,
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
) -> Theory:
    """Returns a method's predicted density and gains, beside the measured ones.

    Args:
        method: A built-in method, spelled as for `recode`.
        options: The method's options.
        pair: Analyse the method on pairs of scalars.
        samples: How many random scalars to measure; by default 200, and 0 only predicts.
    """
    if callable(method):
        message = "no prediction exists for a function; `experiment` measures its density"
        raise InvalidRequest("method", message)
    return cast("Theory", call_core("theory", locals()))


@describe_shared_parameters
def walk(
    scalars: Scalars,
    method: BuiltInMethod = "tau-naf",
    options: Options | None = None,
    *,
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
) -> WalkResult:
    """Returns a chain on a Koblitz `curve`, with its path in the complex plane.

    Args:
        method: A built-in Koblitz method, spelled as for `recode`.
        options: The method's options.
    """
    if callable(method):
        message = "a function's chain has integer bases, and only a tau-adic chain has a walk"
        raise InvalidRequest("method", message)
    return cast("WalkResult", call_core("walk", locals()))


@describe_shared_parameters
def hardware(
    scalar: Scalars,
    options: Options | None = None,
    *,
    word_bits: WordBits | None = None,
    assumptions: Mapping[str, int] | None = None,
    detail: StepRange | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> UnitRun:
    """Returns the on-the-fly recoding unit's run, cycle by cycle.

    Args:
        scalar: An integer of any type, or text in any accepted spelling.
        options: The options of the method on-the-fly.
        word_bits: The width of the datapath; by default 12.
        assumptions: Cycle counts that the unit's authors do not give; the result lists them.
        detail: The steps whose words are listed, as `{"from": ..., "count": ...}`.
    """
    arguments = locals()
    arguments["scalars"] = arguments.pop("scalar")
    return cast("UnitRun", call_core("hardware", arguments))
