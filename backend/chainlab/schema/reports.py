"""Tables and chains as text, in the formats that every host shares."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from chainlab.schema.chains import Evaluation, Pairing, Term
from chainlab.schema.common import Base, IntegerPair
from chainlab.schema.scheduling import ReportFormat


class TableRequest(TypedDict):
    format: ReportFormat
    headers: Sequence[str]
    rows: Sequence[Sequence[str | float | None]]
    caption: NotRequired[str]
    key_columns: NotRequired[int]
    """How many leading columns a wide LaTeX table repeats where it continues; by default 1"""


class NotationRequest(TypedDict):
    """A `format`, and these fields of a result."""

    format: Literal["text", "latex"]
    scalars: Sequence[str]
    bases: Sequence[Base]
    terms: Sequence[Term]
    evaluation: Evaluation
    pairing: NotRequired[Pairing]
    digits: NotRequired[Sequence[int]]
    elements: NotRequired[Sequence[IntegerPair]]


class NotationPiece(TypedDict):
    term: int
    """The index of the term that it belongs to"""
    text: str


class Equation(TypedDict):
    left: str
    """The left side, with the relation sign"""
    right: str
    pieces: list[NotationPiece]
    """`right`, split by term"""


class Notation(TypedDict):
    sum: Equation
    horner: Equation | None
    """Null where the terms do not nest"""
    clauses: str
    """Follows either `right`, so that it costs the same when typed back; often empty"""
    definitions: list[str]
    """What each tau-adic digit stands for"""
