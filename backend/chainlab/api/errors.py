"""Every failure as JSON that names the field and the cause."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from chainlab.core import registry
from chainlab.errors import Cancelled, ChainlabError, VerificationError

_MEANINGS = {
    400: "The body or the Host header cannot be read",
    401: "The bearer token is missing or wrong",
    403: "The request comes from a page of another origin",
    404: "There is no such thing",
    408: "The body arrives too slowly",
    409: "The stored experiment is damaged",
    413: "The body is too large",
    422: "The request is wrong, or past a limit",
    429: "Too much is waiting already",
    503: "A service that this needs is out of reach",
    507: "The disk is full, or the database cannot be used",
}
_HUNG_UP = 499


class Failure(BaseModel):
    field: str = Field(description="The part at fault, such as `options.width`; may be empty")
    message: str


class HttpError(ChainlabError):
    """A failure with an HTTP status of its own."""

    def __init__(
        self, status: int, field: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(field, message)
        self.status = status
        self.headers = headers


def describe_errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Documents these statuses, as a route's `responses`."""
    return {status: {"model": Failure, "description": _MEANINGS[status]} for status in statuses}


def create_body_size_error() -> HttpError:
    limit = registry()["limits"]["request_bytes"] >> 20
    advice = "split it, or use `chainlab batch`, which takes any length"
    return HttpError(413, "", f"the body is larger than {limit} MiB; {advice}")


def _to_http_error(error: Exception) -> HttpError:
    match error:
        case HttpError():
            return error
        case Cancelled() | ClientDisconnect():
            return HttpError(_HUNG_UP, "", "the client hung up")
        case VerificationError():
            return HttpError(500, error.field, error.message)
        case ChainlabError():
            return HttpError(422, error.field, error.message)
        case RequestValidationError():
            first = error.errors()[0]
            path = "".join(
                f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"][1:]
            )
            return HttpError(
                422, "" if first["type"] == "json_invalid" else path.lstrip("."), first["msg"]
            )
        case HTTPException(status_code=413):
            return create_body_size_error()
        case HTTPException():
            return HttpError(error.status_code, "", error.detail, error.headers)
    return HttpError(500, "", f"internal error ({type(error).__name__}); see the server's log")


def create_error_response(error: Exception) -> JSONResponse:
    http_error = _to_http_error(error)
    # A message may quote the request, and JSON text can hold half of a surrogate pair.
    field, message = (
        text.encode(errors="replace").decode() for text in (http_error.field, http_error.message)
    )
    return JSONResponse({"field": field, "message": message}, http_error.status, http_error.headers)


def register_error_handlers(app: FastAPI) -> None:
    async def answer(_: Request, error: Exception) -> JSONResponse:
        return create_error_response(error)

    for kind in (ChainlabError, ClientDisconnect, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)
