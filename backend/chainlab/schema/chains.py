"""Finding, comparing and pricing chains."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, Required, TypedDict

lazy from pydantic import Field

from chainlab.schema.common import (
    Base,
    BooleanPair,
    IntegerPair,
    MethodChoice,
    ResolvedMethod,
    Retuning,
    ScalarRows,
    Scalars,
    SkippedMethod,
)
from chainlab.schema.files import FileReport
from chainlab.schema.models import FieldCounts, Pricing
from chainlab.schema.traces import Trace

type Chain = Annotated[
    Sequence[Term]
    | Sequence[int]
    | Sequence[Sequence[int]]
    | Sequence[Step]
    | TermList
    | Program
    | Result
    | str,
    Field(
        description="Terms, signed digits, steps or a whole result; or text: a sum of terms, a "
        "Horner form, a straight-line program or an addchain script"
    ),
]
type Evaluation = Literal["horner", "interleaved", "right-to-left", "ladder", "program", "none"]
type Pairing = Literal["joint", "interleaved", "separate"]


class Term(TypedDict):
    digits: list[int]
    """One for each scalar"""
    exponents: list[int]
    """One for each base"""


class TermList(TypedDict):
    bases: NotRequired[Sequence[Base]]
    terms: Sequence[Term]
    digits: NotRequired[Sequence[int]]
    """The stored points, used or not; by default those that the terms use"""
    evaluation: NotRequired[Evaluation]
    pairing: NotRequired[Pairing]


class ChainQuery(Pricing, total=False):
    scalars: Required[Scalars]
    steps: bool
    """Also list every point operation"""


class MethodQuery(ChainQuery, MethodChoice):
    pass


class RecodeRequest(MethodQuery, total=False):
    trace: bool
    """Also list the search's events"""


class Cost(TypedDict):
    total: float
    """With the table, without the result's conversion to affine"""
    table: float


class CostItem(TypedDict):
    operation: str
    part: Literal["table", "chain"]
    count: int
    each: float
    cost: float
    field: FieldCounts


class Step(TypedDict):
    operation: str
    part: Literal["table", "chain"]
    term: int | None
    left: int | None
    right: NotRequired[int]
    negate: NotRequired[BooleanPair]
    digits: NotRequired[list[int]]
    """Of a `given` step: the stored point"""
    values: NotRequired[list[str]]
    """The multiple of each input point that this step produces"""
    cost: float
    """Cumulative"""


class Instruction(TypedDict):
    """A step, or a run of one multiplication."""

    value: int
    """The number of its result. P is 0, Q is 1, and steps count from 2"""
    operation: str
    repeat: int
    left: int | None
    right: NotRequired[int]
    negate: BooleanPair


class Program(TypedDict):
    instructions: list[Instruction]
    result: int
    negate: bool


class TradeoffPoint(TypedDict):
    temporaries: int
    cost: float


class Improvement(TypedDict):
    progress: float
    """The fraction of the search that was done"""
    cost: float


class Table(TypedDict):
    mode: str
    points: int
    cheapest: NotRequired[bool]
    plan: NotRequired[list[Step]]


class Reduction(TypedDict):
    modulus: str
    whole_group: bool
    degree: int
    mu: int
    elements: list[list[str]]
    note: NotRequired[str]


class Details(TypedDict, total=False):
    """Facts that only some methods report."""

    nodes: int
    max_exponents: list[int]
    table_entries: int
    table_bytes: int
    proved: str
    searched: str
    found_by: str
    classes_tried: int
    temporaries: int
    """The most values besides P that are live at once, the running one included"""
    tradeoff: list[TradeoffPoint]
    """The least cost found for each number of temporaries that lowers it"""
    history: list[Improvement]
    reduction: Reduction


# `class` is a Python keyword, so it needs the functional syntax.
ClassField = TypedDict("ClassField", {"class": str})


class Result(ResolvedMethod, ClassField):
    """A chain with its cost."""

    scalars: list[str]
    """In decimal, as they were read"""
    bases: list[Base]
    digits: list[int]
    elements: NotRequired[list[IntegerPair]]
    """Of a tau-adic digit set: each digit as r0 + r1 tau"""
    terms: list[Term]
    """Most significant first; empty for a program"""
    program: NotRequired[Program]
    """Of a program that a method found or that was given as text"""
    modulus: NotRequired[str]
    evaluation: Evaluation
    pairing: NotRequired[Pairing]
    """Of a pair's ladder: a joint table, a table for each point, or a ladder for each too"""
    optimal: bool
    """Proved cheapest in its class"""
    unit: str
    table: Table
    operations: dict[str, int] | None
    field: FieldCounts | None
    cost: Cost | None
    """Null, like `operations` and `field`, for a sum of terms that is not a chain"""
    breakdown: list[CostItem]
    steps: NotRequired[list[Step]]
    details: NotRequired[Details]
    trace: NotRequired[Trace]
    gap: NotRequired[float]
    """In a comparison, the cost above the optimum of its class"""


class LabelledChain(TypedDict, total=False):
    chain: Required[Chain]
    label: str
    bases: Sequence[Base]


class CompareRequest(ChainQuery, total=False):
    methods: list[MethodChoice]
    """By default, every quick method that applies"""
    chains: list[LabelledChain]
    """Your own chains, ranked among the others"""
    retune: bool | Retuning
    """Re-choose each method's options for this model"""


class Comparison(TypedDict):
    scalars: list[str]
    results: list[Result]
    """Cheapest first"""
    skipped: list[SkippedMethod]


class PriceRequest(ChainQuery):
    chain: Chain
    bases: NotRequired[Sequence[Base]]
    """By default 2, 3, 5, 7, 11, by position"""
    saving: NotRequired[bool]
    """Whether to run the quick methods for `saving`; by default true"""


class Saving(ResolvedMethod):
    cost: float
    saving: float


class PricedChain(Result):
    saving: NotRequired[Saving]
    """Against the cheapest quick method"""


class BatchRequest(Pricing, total=False):
    scalars: Required[ScalarRows]
    methods: list[MethodChoice]
    echo: bool
    """Also return the scalars as they were read"""


class CoreBatchRequest(BatchRequest, total=False):
    estimate: bool
    """Return only the estimated time"""


class BatchEstimate(TypedDict):
    seconds: float


class BatchColumn(ResolvedMethod):
    cost: list[float | None]
    terms: list[int]


class Batch(TypedDict):
    results: list[BatchColumn]
    """Each list is in the input's order"""
    scalars: NotRequired[list[str | list[str]]]
    labels: NotRequired[list[str]]
    """A file's label column"""
    file: NotRequired[FileReport]
