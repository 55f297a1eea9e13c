"""The calls that explain a method: predicted densities, tau-adic walks and the puzzle."""

from collections.abc import Mapping
from typing import NotRequired, Required, TypedDict

from chainlab.schema.chains import Result
from chainlab.schema.common import (
    Base,
    IntegerPair,
    Limbs,
    MethodId,
    MethodOptions,
    NonNegativeInteger,
    NumberPair,
    Radix,
    ResolvedMethod,
    SamplerFields,
    SingleScalar,
)
from chainlab.schema.models import Pricing


class TheoryRequest(Pricing, SamplerFields, total=False):
    method: Required[MethodId]
    options: MethodOptions
    pair: bool
    samples: NonNegativeInteger
    """By default 200; 0 gives the prediction alone"""


class Rates(TypedDict):
    """Terms and exponents per bit."""

    density: float
    exponents: list[float]


class MeasuredRates(Rates):
    density_stderr: float | None
    steps: int


class GainFrequency(TypedDict):
    exponents: list[int]
    label: str
    bits: float
    predicted: float
    measured: float | None


class Theory(ResolvedMethod):
    bases: list[Base]
    bits: int
    samples: int
    law: str
    note: NotRequired[str]
    predicted: Rates
    measured: MeasuredRates | None
    gains: list[GainFrequency]
    """How often each factor lies between one term and the next"""


class PlanePosition(TypedDict):
    point: NumberPair
    log2_norm: float | None
    element: NotRequired[IntegerPair]
    """As r0 + r1 tau, if both fit 53 bits"""


class WalkStep(TypedDict):
    term: int
    digit: int
    value: NotRequired[PlanePosition]
    sum: PlanePosition
    rest: PlanePosition


class Walk(TypedDict):
    target: PlanePosition
    steps: list[WalkStep]


class Plane(TypedDict):
    tau: NumberPair


class WalkResult(Result):
    plane: Plane
    walks: list[Walk]
    """For each scalar, the partial sums as points of the complex plane"""


class PuzzleRequest(TypedDict, total=False):
    scalars: Required[SingleScalar]
    radix: Radix
    limbs: Limbs
    prices: Mapping[str, float]
    """Of `dbl`, `tpl` and `add`"""
    moves: str


PuzzleMove = TypedDict(
    "PuzzleMove",
    {"code": str, "from": int, "base": int, "digit": int, "to": int, "price": float, "loss": float},
)


class PuzzlePrices(TypedDict):
    dbl: float
    tpl: float
    add: float


class PuzzleScore(TypedDict):
    heuristics: int
    beaten: int
    tied: int
    results: list[Result]


class PuzzlePosition(TypedDict):
    scalars: list[str]
    prices: PuzzlePrices
    value: int
    spent: float
    optimum: float
    reachable: float
    path: list[PuzzleMove]
    choices: list[PuzzleMove]
    score: NotRequired[PuzzleScore]
    """Once `value` is 1"""
