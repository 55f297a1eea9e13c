"""The on-the-fly recoding unit: its cycles, its division and its side channel."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, Required, TypedDict

lazy from pydantic import Field

from chainlab.schema.chains import Result
from chainlab.schema.common import Limbs, MethodOptions, NonNegativeInteger, Radix, SingleScalar
from chainlab.schema.models import ModelChoice, ModelRequest

type WordBits = Literal[12, 24]
type RunCount = Annotated[int, Field(ge=1, le=16)]

StepRange = TypedDict(
    "StepRange", {"from": NotRequired[NonNegativeInteger], "count": NonNegativeInteger}
)


class ScalarRequest(TypedDict):
    scalars: SingleScalar
    radix: NotRequired[Radix]
    limbs: NotRequired[Limbs]


class UnitRequest(ScalarRequest, total=False):
    options: MethodOptions
    """Those of the method on-the-fly"""


class HardwareRequest(UnitRequest, ModelRequest, total=False):
    word_bits: WordBits
    """By default 12"""
    assumptions: Mapping[str, int]
    """Cycle counts that the unit's authors do not give; the response lists them"""
    detail: StepRange
    """The steps whose words are listed"""


class PascalTape(TypedDict):
    base: int
    weights: list[int]
    inverse: int


class WordStep(TypedDict, total=False):
    word: Required[int]
    sums: list[int]
    totals: list[int]
    result: int
    carry_in: int
    carry_out: int


class UnitStep(TypedDict):
    kind: Literal["test", "shift", "divide", "select", "adjust"]
    start: int
    end: int
    value: NotRequired[str]
    remainders: NotRequired[list[int]]
    zeros: NotRequired[int]
    base: NotRequired[int]
    digit: NotRequired[int]
    words: NotRequired[list[WordStep]]


class DatapathRun(TypedDict):
    word_bits: WordBits
    words: int
    tapes: list[PascalTape]
    steps: list[UnitStep]
    """The recoder's steps"""


class CurveStep(TypedDict):
    operation: str
    step: int
    start: int
    end: int
    stalled: int


class Assumption(TypedDict):
    name: str
    meaning: str
    value: int
    default: int
    minimum: int
    maximum: int


class CycleCounts(TypedDict):
    test: int
    division: int
    start_up: int
    stalled: int
    stalls: int
    recoder: int
    curve: int
    total: int


class QuotedUnit(TypedDict):
    name: str
    word_bits: int | None
    slices: int
    flip_flops: int
    lookup_tables: int
    megahertz: int


class QuotedSynthesis(TypedDict):
    source: str
    device: str
    bits: int
    units: list[QuotedUnit]


class UnitTerm(TypedDict):
    digit: int
    exponents: list[int]


class UnitRun(DatapathRun):
    result: Result
    assumptions: list[Assumption]
    curve: list[CurveStep]
    """The curve operations that overlap the recoder's steps"""
    cycles: CycleCounts
    quoted: QuotedSynthesis
    list: list[UnitTerm]


class DivideRequest(ScalarRequest, total=False):
    divisor: Required[Literal[3, 5, 7]]
    word_bits: WordBits
    """By default 12"""
    as_printed: bool
    """Run the division as its authors misprinted it"""


class Division(DatapathRun):
    scalars: list[str]
    remainder: int
    quotient: str | None


class LeakRequest(UnitRequest, total=False):
    model: ModelChoice
    runs: RunCount


class LeakRun(TypedDict):
    seed: int
    operations: list[str]
    fitting: int
    """How many scalars can produce these operations"""
    remaining: int
    """How many fit every run so far"""
    suspects: list[int]


class Leak(TypedDict):
    scalars: list[str]
    runs: list[LeakRun]
