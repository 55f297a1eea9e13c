"""Running, timing and exporting chains."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, Required, TypedDict

from chainlab.schema.chains import Chain, Cost, Result
from chainlab.schema.common import (
    Base,
    MethodChoice,
    PositiveInteger,
    ResolvedMethod,
    SamplerFields,
    Scalar,
    Scalars,
    SkippedMethod,
)
from chainlab.schema.curves import Curve, GeneratorMultiple, GivenPoint, Point
from chainlab.schema.models import FieldCounts, Pricing
from chainlab.schema.scheduling import FunctionOutput

type Language = Literal["c", "python", "rust", "go", "latex", "json", "addchain", "digits"]
type CallingStyle = Literal["function", "method", "in-place"]
type ExportPreset = Literal["gnark-crypto", "ff", "group", "c-pointer"]


class PointFields(Pricing, total=False):
    points: list[str | GivenPoint | list[Scalar] | GeneratorMultiple | None]
    """One for each scalar; by default the generator, and null is infinity"""


class ChainRequest(PointFields, MethodChoice, total=False):
    scalars: Required[Scalars]
    chain: Chain
    """Your own chain, in place of a method"""
    bases: Sequence[Base]


class MultiplyRequest(ChainRequest, total=False):
    steps: bool
    """Also list every point operation, and the point after it"""


class Departure(TypedDict):
    step: int
    operation: str
    reason: str
    priced: str
    counted: str


class Product(Result):
    point: Point
    """Affine, in hexadecimal; null is infinity"""
    counted: FieldCounts
    """The field operations that were executed"""
    matches: bool | None
    """Whether they are the priced ones"""
    departure_count: int
    departures: list[Departure]
    """The first steps that met an exceptional case, and so differ from their price"""
    negations: int
    assumed: list[str]
    points: list[Point]
    whole_group: bool
    curve: Curve
    path: NotRequired[list[Point]]
    """With `steps`: the point after each"""


class ExportRequest(ChainRequest):
    language: NotRequired[Language]
    """Required unless there is a `preset`"""
    style: NotRequired[CallingStyle]
    preset: NotRequired[ExportPreset]
    """A library's language, style and names"""
    names: NotRequired[Mapping[str, str | None]]
    """Your names for `function`, `type`, `add`, `double` and so on; null says you lack one"""


class ExportVector(TypedDict):
    """Input points, and the point that the code must return for them."""

    curve: str
    points: list[Point]
    point: Point


class PowerVector(TypedDict):
    """Inputs of an exponentiation, and the residue that the code must return for them."""

    modulus: str
    bases: list[str]
    power: str


class Exported(TypedDict):
    code: str
    language: Language
    style: CallingStyle
    filename: str
    scalars: list[str]
    label: str
    names: dict[str, str]
    name_keys: list[str]
    """Every key of `names` that applies to this model and language"""
    operations: dict[str, int]
    prices: dict[str, float | None]
    """Of one call of each of `operations`"""
    cost: Cost | None
    """Of the calls that the code makes; null if the model has no price for one"""
    unit: str
    temporaries: int
    needs_complete_additions: bool
    completeness: str
    test_vector: ExportVector | PowerVector


class TimingRequest(PointFields, SamplerFields, total=False):
    methods: list[MethodChoice]
    functions: dict[str, FunctionOutput]
    """By label: the chains that a method outside the core made for the samples"""
    samples: PositiveInteger
    """By default 8"""
    pairs: bool


class MethodTiming(ResolvedMethod):
    """Times are means, in microseconds."""

    cost: float
    recode: float
    multiply: float
    total: float
    pays_after: float | None
    """How many multiplications by one scalar repay the longer recoding; null if none do"""


class Timings(TypedDict):
    curve: str
    model: str
    bits: int
    samples: int
    baseline: str | None
    results: list[MethodTiming]
    skipped: list[SkippedMethod]
