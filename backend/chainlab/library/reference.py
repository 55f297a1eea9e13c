"""The catalog, scalars, curves, cost models and formulas."""

from pathlib import Path
from typing import cast

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, call
from chainlab.library.arguments import (
    CurveArgument,
    ModelArgument,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import call_core
from chainlab.library.results import ResultDict
from chainlab.request_parsing import read_text
lazy from chainlab.schema.catalog import Catalog
lazy from chainlab.schema.common import Radix
lazy from chainlab.schema.curves import Curve
lazy from chainlab.schema.models import CheckedFormula, Formulas, MeasuredWeights, Model, Weights
lazy from chainlab.schema.scalars import ParsedScalars


def catalog() -> Catalog:
    """Returns the methods with their options, the models, the curves and the limits."""
    return cast("Catalog", ResultDict(call("catalog", {})))


@describe_shared_parameters
def parse(
    scalars: Scalars,
    *,
    radix: Radix | None = None,
    limbs: str | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> ParsedScalars:
    """Returns each scalar as it is read: in decimal and hexadecimal, and its length in bits.

    Args:
        scalars: An integer of any type or text, or a list of any number of them.
    """
    return cast("ParsedScalars", call_core("parse", locals()))


@describe_shared_parameters
def curve(
    curve: CurveArgument,
    *,
    list: bool | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Curve:
    """Checks a curve's parameters, and returns them.

    Args:
        list: Also list every point of a toy curve.
    """
    return cast("Curve", call_core("curve", locals()))


@describe_shared_parameters
def model(
    model: ModelArgument | None = "jacobian-3",
    *,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Model:
    """Returns a model's operations, and their prices at `weights`."""
    return cast("Model", call_core("model", locals()))


@describe_shared_parameters
def formulas(
    model: ModelArgument | None = "jacobian-3",
    *,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Formulas:
    """Returns the text and count of every formula that a model chooses from."""
    return cast("Formulas", call_core("formulas", locals()))


@describe_shared_parameters
def formula(
    text: str | Path,
    *,
    operation: str | None = None,
    system: str | None = None,
    name: str | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> CheckedFormula:
    """Checks and counts your formula. The result's `model` is `model` with the formula in it.

    Args:
        text: Three-operand code or lines of `name = expression`, or a `Path` to a file of them.
        operation: What it must compute; by default, recognised from what it does compute.
        system: Its coordinate system; by default that of `model`.
        name: Its name in the new model.
    """
    if isinstance(text, Path):
        text = read_text(text, "text")
    return cast("CheckedFormula", call_core("formula", locals()))


@describe_shared_parameters
def measure(
    *,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> MeasuredWeights:
    """Times this machine's field operations, and returns their ratios as `weights`."""
    return cast("MeasuredWeights", call_core("measure", locals()))
