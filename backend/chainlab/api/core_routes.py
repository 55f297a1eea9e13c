"""Offers a call of the core as a route. Its body and answer pass through as they are."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from chainlab.api.errors import describe_errors
from chainlab.api.openapi import describe_request, describe_response
from chainlab.api.work import QUERIES, read_json_text, run_until_disconnect
from chainlab.core import DEFAULT_BUDGET, Budget, Json
from chainlab.errors import OverLimit
from chainlab.schema.calls import CALLS
from chainlab.verified import verified_call

# Most recodings take less time than handing them to a thread would. `best` is left out: it skips
# the candidates that exceed its budget, where other methods raise OverLimit.
_AT_ONCE = Budget(seconds=0.002, mebibytes=8)
_AT_ONCE_BYTES = 1024


def register_core_route(
    router: APIRouter,
    name: str,
    summary: str,
    example: Json,
) -> None:
    async def calculate(request: Request) -> Response:
        text = await read_json_text(request)
        found = None
        if name == "recode" and len(text) <= _AT_ONCE_BYTES and b"best" not in text:
            with suppress(OverLimit):
                _, found = verified_call(name, text, _AT_ONCE, None)
        if found is None:
            _, found = await run_until_disconnect(
                request, QUERIES, lambda cancel: verified_call(name, text, DEFAULT_BUDGET, cancel)
            )
        return Response(found, media_type="application/json")

    router.post(
        f"/{name}",
        name=name,
        summary=summary,
        responses=describe_errors(413, 422),
        openapi_extra=describe_request(CALLS[name].request, example)
        | describe_response(CALLS[name].response),
    )(calculate)
