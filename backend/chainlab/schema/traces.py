"""The events of a search, which `recode` lists with `trace`."""

from typing import Literal, NotRequired, TypedDict

type Trace = NodeTrace | GridTrace | GreedyTrace | EmptyTrace
type NodeEvent = NodeCreated | NodeMerged | NodeUpdated


class NodeCreated(TypedDict):
    type: Literal["node"]
    id: int
    parent: int | None
    bucket: int
    value: NotRequired[str]
    """In decimal, if it fits one machine word"""
    log2: float
    digit: int
    exponents: list[int]
    cost: float


class NodeMerged(TypedDict):
    type: Literal["merge"]
    id: int
    into: int


class NodeUpdated(TypedDict):
    type: Literal["expand", "prune", "win"]
    id: int


class Diagonal(TypedDict):
    type: Literal["diagonal"]
    index: int
    cost: list[float | None]
    slack: list[float | None]


class Approximation(TypedDict):
    type: Literal["approximation"]
    target: NotRequired[str]
    target_log2: float
    digit: int
    exponents: list[int]
    bounds: list[int]
    remainder: NotRequired[str]
    remainder_log2: float | None
    probes: int


class TraceFields(TypedDict):
    cut: bool
    """Whether the events were truncated"""


class NodeTrace(TraceFields):
    kind: Literal["buckets", "levels"]
    events: list[NodeEvent]


class GridTrace(TraceFields):
    kind: Literal["grid"]
    events: list[Diagonal]
    stride: NotRequired[int]


class GreedyTrace(TraceFields):
    kind: Literal["greedy"]
    events: list[Approximation]


class EmptyTrace(TraceFields):
    kind: Literal["none"]
    events: list[None]
