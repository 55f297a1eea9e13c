"""The calls through which a host runs an experiment or a reproduction, chunk by chunk.

A host reads only the fields declared here, and returns plans, parts and tallies unchanged.
"""

from typing import Literal, NotRequired, TypedDict

from chainlab.schema.chains import Chain
from chainlab.schema.common import JsonObject, NonNegativeInteger, Retuning, ScalarRows
from chainlab.schema.experiments import ExperimentRequest
from chainlab.schema.papers import ReproduceRequest

type ReportFormat = Literal["csv", "latex"]


def allow_extra_fields[Class](cls: Class) -> Class:
    """Marks a `TypedDict` whose undeclared fields are private to the core."""
    cls.__pydantic_config__ = {"extra": "allow"}  # type: ignore[attr-defined]
    return cls


class PlanRequest(TypedDict, total=False):
    """Exactly one of the two."""

    experiment: ExperimentRequest
    reproduce: ReproduceRequest


@allow_extra_fields
class Part(TypedDict):
    samples: int
    size: int
    """Samples per chunk"""
    chunks: int
    seconds: float
    retune: NotRequired[bool | Retuning]
    """If present, the part goes through `retune` before its chunks run"""


@allow_extra_fields
class Plan(TypedDict):
    kind: Literal["experiment", "reproduction"]
    parts: list[Part]
    recodings: int
    seconds: float


class FunctionOutput(TypedDict):
    chains: list[Chain]
    nanoseconds: NotRequired[int]


class ChunkRequest(TypedDict):
    part: Part
    index: NonNegativeInteger
    scalars: NotRequired[ScalarRows]
    """This chunk's rows of an uploaded set"""
    functions: NotRequired[dict[str, FunctionOutput]]


class PartStatistics(TypedDict):
    samples: int
    cells: list[JsonObject]


class MergeRequest(TypedDict):
    tallies: list[PartStatistics | None]


class ReportRequest(TypedDict):
    plan: Plan
    tallies: list[PartStatistics | None]
    """One for each part"""
    format: NotRequired[ReportFormat]


class ReportText(TypedDict):
    text: str
