"""Stored experiments and reproductions."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic_core import from_json

import chainlab
from chainlab.api.access import require_token
from chainlab.api.errors import HttpError, describe_errors
from chainlab.api.openapi import describe_request, describe_response
from chainlab.api.work import read_json_text, run_until_disconnect
from chainlab.core import Cancel, Json, encode
from chainlab.errors import InvalidRequest
from chainlab.experiments import errors
from chainlab.experiments.pools import open_pool
from chainlab.experiments.service import Service
from chainlab.experiments.store import UNFINISHED, Store
from chainlab.schema.experiments import ExperimentRequest
from chainlab.schema.papers import ReproduceRequest, Studies
from chainlab.schema.service import ExperimentSummaries, StoredExperiment, StoredReproduction

# Each may hold one request's memory budget.
_PLANNERS = ThreadPoolExecutor(2, thread_name_prefix="plan")
_EVENT_SECONDS = 0.25
_STATUSES = {
    errors.NotFound: 404,
    errors.DamagedExperiment: 409,
    errors.QueueFull: 429,
    errors.Unreachable: 503,
    errors.StorageFailure: 507,
}
_DOWNLOADS = {
    "csv": ("text/csv", "csv"),
    "json": ("application/json", "json"),
    "latex": ("application/x-tex", "tex"),
}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings = app.state.settings
    with closing(Store(settings.data)) as store:
        app.state.experiments = service = Service(store, open_pool(settings.scheduler))
        service.start()
        try:
            yield
        finally:
            await run_in_threadpool(service.stop)


def _service(request: Request) -> Iterator[Service]:
    try:
        yield request.app.state.experiments
    except tuple(_STATUSES) as error:
        status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
        headers = {"Retry-After": "10"} if status in (429, 503) else None
        raise HttpError(status, error.field, error.message, headers) from None


Experiments = Annotated[Service, Depends(_service)]

router = APIRouter(tags=["Experiments"], lifespan=_lifespan)
_guarded = APIRouter(
    dependencies=[Depends(require_token)], responses=describe_errors(401, 422, 507)
)
_CREATION: Json = {
    "status_code": 202,
    "responses": describe_errors(413, 429, 503),
}
_ONE: Json = {
    "openapi_extra": describe_response(StoredExperiment | StoredReproduction),
    "responses": describe_errors(404, 409),
}


def _with_obstacle(service: Service, summary: Json) -> Json:
    if summary["status"] in UNFINISHED:
        summary["error"] = service.obstacle
    return summary


def _describe(service: Service, id: str) -> bytes:
    return encode(_with_obstacle(service, service.store.report(id)))


def _answer(service: Service, id: str, status: int = 200) -> Response:
    return Response(_describe(service, id), status, media_type="application/json")


def _create(service: Service, kind: str, text: bytes, cancel: Cancel) -> Response:
    if not text.strip():
        raise InvalidRequest("", "the body is empty; send a JSON object, such as {}")
    try:
        request = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise InvalidRequest("", f"the body is not valid JSON: {error}") from None
    if not isinstance(request, dict):
        raise InvalidRequest("", "the body must be a JSON object")
    service.pool.workers()
    id = service.store.create(kind, request, cancel)
    answer = _answer(service, id, 202)
    answer.headers["Location"] = f"/api/v1/experiments/{id}"
    service.notify()
    return answer


@_guarded.post(
    "/experiments",
    summary="Start an experiment",
    openapi_extra=describe_response(StoredExperiment, 202)
    | describe_request(
        ExperimentRequest,
        {"methods": ["naf", "tree", "optimal"], "baseline": "naf", "bits": [256], "samples": 1000},
    ),
    **_CREATION,
)
async def create_experiment(request: Request, service: Experiments) -> Response:
    text = await read_json_text(request)
    return await run_until_disconnect(
        request, _PLANNERS, partial(_create, service, "experiment", text)
    )


@_guarded.post(
    "/reproduce",
    summary="Start rerunning papers' tables, as a stored experiment",
    openapi_extra=describe_response(StoredReproduction, 202)
    | describe_request(ReproduceRequest, {"papers": ["al-musa-xu-2019"], "quick": True}),
    **_CREATION,
)
async def reproduce(request: Request, service: Experiments) -> Response:
    text = await read_json_text(request)
    return await run_until_disconnect(
        request, _PLANNERS, partial(_create, service, "reproduce", text)
    )


@_guarded.get(
    "/experiments",
    summary="Every stored experiment",
    openapi_extra=describe_response(ExperimentSummaries),
)
def list_experiments(service: Experiments) -> Any:
    return {"experiments": [_with_obstacle(service, one) for one in service.store.summaries()]}


@_guarded.get("/experiments/{id}", summary="Its status and results so far", **_ONE)
def read_experiment(id: str, service: Experiments) -> Response:
    return _answer(service, id)


@_guarded.post("/experiments/{id}/cancel", summary="Stop it, keeping the results so far", **_ONE)
def cancel_experiment(id: str, service: Experiments) -> Response:
    service.store.cancel(id)
    service.notify()
    return _answer(service, id)


@_guarded.delete(
    "/experiments/{id}",
    summary="Erase it, with any uploaded scalars",
    status_code=204,
    responses=describe_errors(404),
)
def delete_experiment(id: str, service: Experiments) -> None:
    service.store.delete(id)
    service.notify()


@_guarded.get(
    "/experiments/{id}/download",
    summary="Its results as a file",
    response_class=Response,
    responses=describe_errors(404, 409)
    | {200: {"content": {kind: {} for kind, _ in _DOWNLOADS.values()}}},
)
def download_experiment(
    id: str, service: Experiments, format: Literal["csv", "json", "latex"] = "csv"
) -> Response:
    report = service.store.report(id)
    media_type, suffix = _DOWNLOADS[format]
    name = f"chainlab-{report['id']}.{suffix}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(report.text(format), headers=headers, media_type=media_type)


def _existing(id: str, service: Experiments) -> str:
    service.store.summary(id)
    return id


@_guarded.get(
    "/experiments/{id}/events",
    summary="The experiment again each time it changes, until it ends",
    response_class=EventSourceResponse,
    responses={
        status: {
            "description": http_error["description"],
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Failure"}}},
        }
        for status, http_error in describe_errors(400, 401, 403, 404, 422, 507).items()
    },
)
async def follow_experiment(
    found: Annotated[str, Depends(_existing)], service: Experiments
) -> AsyncIterator[ServerSentEvent]:
    last = None
    while last is None or last["status"] in UNFINISHED:
        try:
            summary = _with_obstacle(service, await run_in_threadpool(service.store.summary, found))
            if summary != last:
                text = await run_in_threadpool(_describe, service, found)
                last = {key: value for key, value in from_json(text).items() if key in summary}
                yield ServerSentEvent(raw_data=text.decode())
            else:
                await asyncio.sleep(_EVENT_SECONDS)
        except errors.DamagedExperiment, errors.NotFound, errors.StorageFailure:
            return


@router.get(
    "/papers", summary="The papers that can be reproduced", openapi_extra=describe_response(Studies)
)
def list_papers() -> Any:
    return chainlab.papers()


router.include_router(_guarded)
