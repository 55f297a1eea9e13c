"""Reproductions of published tables."""

from typing import Literal, NotRequired, TypedDict

from chainlab.schema.common import Fraction, JsonObject, Options
from chainlab.schema.experiments import NullableClassField
from chainlab.schema.models import ModelChoice


class ReproduceRequest(TypedDict, total=False):
    papers: list[str | JsonObject]
    """Ids from `/papers`, or studies of your own; by default all"""
    paper: str | JsonObject
    """Short for a list of one"""
    quick: bool
    """Use fewer samples than the papers did"""
    model: ModelChoice
    """The equal prices for every prime-field table"""


class Study(TypedDict):
    id: str
    authors: str
    year: int
    title: str
    summary: str


class Studies(TypedDict):
    papers: list[Study]


class Measurement(NullableClassField):
    value: float
    stderr: float | None
    terms: float | None
    table: float | None
    samples: int | None
    fewer: bool
    """Whether it has fewer samples than the paper"""


class PaperRow(TypedDict):
    label: str | None
    column: str
    x: float | None
    bits: int | None
    method: str | None
    options: Options | None
    status: Literal["agrees", "differs", "quoted", "measured", "pending", "failed"]
    error: str | None
    printed: float | None
    printed_terms: float | None
    printed_table: float | None
    reference: float | None
    measured: Measurement | None
    deviation_percent: float | None
    optimum: Measurement | None
    equal: Measurement | None
    equal_optimum: Measurement | None
    excess: float | None
    """`measured` less `optimum`, on the scalars that both have"""
    baseline: str | None
    """The label of the row that the gains are over; null on that row"""
    gain_percent: float | None
    equal_gain_percent: float | None
    notes: list[str]


class BestSetting(TypedDict):
    label: NotRequired[str]
    printed: float
    measured: float | None
    excess_percent: float | None
    agrees: bool | None


class PaperTable(TypedDict):
    id: NotRequired[str]
    title: NotRequired[str]
    caption: str
    verdict_rule: str
    """When a row agrees, in words"""
    kind: Literal["table", "sweep"]
    measure: Literal["cost", "terms", "bytes"]
    unit: str
    prices: NotRequired[str | None]
    equal_prices: NotRequired[str | None]
    axis: str | None
    best: list[BestSetting]
    rows: list[PaperRow]


class PaperNote(TypedDict):
    id: str
    kind: str
    text: str


class Paper(TypedDict):
    """Your own study may omit any descriptive field, here and in its tables."""

    id: NotRequired[str]
    authors: NotRequired[str]
    year: NotRequired[int]
    title: NotRequired[str]
    summary: NotRequired[str]
    notes: NotRequired[list[PaperNote]]
    tables: list[PaperTable]
    agree: int
    differ: int
    quoted: int


class PapersReport(TypedDict):
    progress: Fraction
    quick: bool
    papers: list[Paper]
