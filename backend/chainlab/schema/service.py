"""The responses that only the REST service gives."""

from typing import Literal, TypedDict

from chainlab.schema.common import Fraction, JsonObject
from chainlab.schema.experiments import ExperimentReport
from chainlab.schema.papers import PapersReport


class Health(TypedDict):
    status: Literal["ok"]
    version: str
    token_required: bool
    classroom: str | None
    """The address at which the room reaches this server"""


class ExperimentStatus(TypedDict):
    id: str
    kind: Literal["experiment", "reproduction"]
    name: str
    created: str
    status: Literal["queued", "running", "done", "failed", "cancelled"]
    error: str | None
    """Why it failed, or what it is waiting for"""


class ExperimentSummary(ExperimentStatus):
    progress: Fraction


class ExperimentSummaries(TypedDict):
    experiments: list[ExperimentSummary]


class StoredExperiment(ExperimentStatus, ExperimentReport):
    request: JsonObject
    """Without any uploaded scalars"""
    uploaded: bool
    """Whether the scalars were given, and not drawn at random"""


class StoredReproduction(ExperimentStatus, PapersReport):
    request: JsonObject
    uploaded: bool
