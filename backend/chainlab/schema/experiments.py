"""Experiments: their requests and their reports."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, Required, TypedDict

lazy from pydantic import Field

from chainlab.schema.common import (
    Base,
    BitLength,
    Fraction,
    Limbs,
    MethodChoice,
    MethodId,
    Options,
    OptionValue,
    Radix,
    ResolvedMethod,
    Retuning,
    SampleCount,
    Sampling,
    Scalar,
    ScalarRows,
    Seed,
    SkippedMethod,
)
from chainlab.schema.curves import CurveChoice
from chainlab.schema.files import FileReport
from chainlab.schema.models import Evaluation, InputForm, ModelChoice, Opening, TableChoice, Weights

type ExperimentMethods = Annotated[
    list[SweptMethod | MethodId | FunctionReference], Field(min_length=1)
]


class SweptMethod(MethodChoice, total=False):
    sweep: Mapping[str, Sequence[OptionValue]]
    """Values to try for some options; each combination is a cell"""


class FunctionReference(TypedDict):
    """Names a Python function that supplies the chains."""

    own: str


class ExperimentRequest(TypedDict, total=False):
    name: str
    methods: Required[ExperimentMethods]
    model: ModelChoice
    models: list[ModelChoice]
    weights: Weights | list[Weights]
    """A list is one more axis of the grid"""
    table: TableChoice
    curve: CurveChoice
    radix: Radix
    limbs: Limbs
    opening: Opening
    evaluation: Evaluation
    whole_group: bool
    input: InputForm
    modulus: Scalar
    baseline: MethodId | MethodChoice | int
    """What gains are measured against; a number is an index into `methods`"""
    pairs: bool
    bits: list[BitLength] | BitLength
    """By default 256, or the degree of a Koblitz curve"""
    samples: SampleCount
    """By default 1000"""
    seed: Seed
    """By default 1"""
    sampling: Sampling
    scalars: ScalarRows
    """Your own set, in place of `bits`, `samples` and `sampling`"""
    retune: bool | Retuning
    """Choose each method's width, digits, bounds or epsilon afresh for each size and model"""


class Histogram(TypedDict):
    start: float
    width: float
    counts: list[int]


class Gain(TypedDict):
    mean: float
    """The baseline's cost less this one's, scalar by scalar"""
    stderr: float | None
    percent: float | None
    percent_stderr: float | None
    wins: int
    losses: int


NullableClassField = TypedDict("NullableClassField", {"class": str | None})


class Cell(ResolvedMethod, NullableClassField):
    """One method at one size and model. Statistics are null until sampled, and after an error."""

    bits: int
    stored_points: int | None
    bases: list[Base]
    series: int
    """The index of its entry in the request's `methods`"""
    sweep: NotRequired[Options]
    model: ModelChoice
    model_name: str
    unit: str
    weights: Weights | None
    samples: int
    """So far"""
    mean_cost: float | None
    stderr: float | None
    deviation: float | None
    mean_table_cost: float | None
    mean_terms: float | None
    mean_exponents: list[float | None]
    mean_operations: dict[str, float | None]
    microseconds: float | None
    """To recode one scalar"""
    min_cost: float | None
    max_cost: float | None
    histogram: Histogram | None
    gain: Gain | None
    baseline: str | None
    """The label of the method that `gain` is over"""
    error: str | None
    """Why this method could not recode some scalar"""


class SkippedCell(SkippedMethod):
    model: str


class ExperimentReport(TypedDict):
    progress: Fraction
    caption: str
    baseline: str | None
    skipped: list[SkippedCell]
    results: list[Cell]
    file: NotRequired[FileReport]
    """Where the library or the command line read the scalars from a file"""
