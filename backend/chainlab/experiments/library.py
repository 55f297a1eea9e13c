"""Plans a request and runs it to its end, without storing it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, Json, call, encode
from chainlab.errors import InvalidRequest
from chainlab.experiments.dispatch import advance
from chainlab.experiments.pools import open_pool
from chainlab.experiments.run import Run
from chainlab.library.functions import MethodFunction
from chainlab.library.results import ReportResult

Progress = Callable[[float], object]


class Report(ReportResult):
    """The results, as the REST API gives them, and as a table with its caption."""

    def __init__(self, plan: Json, tallies: Sequence[Json | None]) -> None:
        self._request = {"plan": plan, "tallies": tallies}
        super().__init__(call("report", self._request))

    def text(self, format: str) -> str:
        """As `csv`, `latex` or `json`."""
        if format == "json":
            return encode(self).decode()
        return str(call("report", self._request | {"format": format})["text"])


def plan_of(
    kind: str,
    request: Json,
    functions: Mapping[str, MethodFunction] | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Json:
    """Checks a request, and cuts it into parts."""
    plan = call("plan", {kind: request}, budget, cancel)
    for part in plan["parts"]:
        for entrant in part["methods"]:
            if "own" in entrant and entrant["own"] not in (functions or {}):
                raise InvalidRequest("methods", "only the Python library can run your own function")
    return plan


def run_request(
    kind: str,
    request: Json,
    scheduler: str | None,
    workers: int | None,
    progress: Progress | None,
    functions: Mapping[str, MethodFunction] | None = None,
    budget: Budget = DEFAULT_BUDGET,
) -> Report:
    """Runs an `experiment` or `reproduce` request to its end."""
    uploaded = request.get("scalars")
    source = (lambda first, stop: uploaded[first:stop]) if uploaded else None
    run = Run(plan_of(kind, request, functions, budget), None, source, functions, budget)
    with closing(open_pool(scheduler, workers)) as pool:
        try:
            while not run.finished:
                advance(pool, [run])
                if progress:
                    progress(run.progress)
        finally:
            run.stop()
    if run.failure:
        raise run.failure
    return Report(run.plan, run.tallies)
