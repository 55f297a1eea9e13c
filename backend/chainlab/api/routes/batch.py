"""Batches: many scalars in one request, as JSON or as a file."""

import io
import json
from array import array
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from chainlab import batches
from chainlab.api.admission import RESPONSE_CHUNK_BYTES
from chainlab.api.errors import HttpError, describe_errors
from chainlab.api.openapi import describe_request, describe_response
from chainlab.api.work import BATCHES, read_json_text, run_until_disconnect
from chainlab.batch_output import write_csv, write_json
from chainlab.batches import Block
from chainlab.core import DEFAULT_BUDGET, Cancel, Json
from chainlab.errors import InvalidRequest, OverLimit
from chainlab.request_parsing import pricing, read_json, read_methods
from chainlab.scalar_file import ScalarFile
from chainlab.schema.chains import Batch, BatchRequest
from chainlab.schema.files import Separator

# Reading is not in the core's estimate, so it has a limit of its own.
MOST_ROWS = 2_000_000
_SPOOL_BYTES = 2 << 20

_TEXT = {"schema": {"type": "string"}}
router = APIRouter(
    tags=["Batches"], responses={200: {"content": {"text/csv": _TEXT}}, **describe_errors(413, 422)}
)


class Output(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    format: Literal["json", "csv"] | None = None
    """By default JSON, or CSV with `Accept: text/csv`"""

    def is_csv(self, request: Request) -> bool:
        accepted = request.headers.get("accept", "")
        return self.format == "csv" if self.format else accepted.startswith("text/csv")


class FileQuery(Output):
    method: list[str] = []
    """An id, or one with options such as `wnaf:width=5`; repeat it for several"""
    options: str | None = None
    """Options for every method, as a JSON object"""
    model: str | None = None
    """An id, or a model as JSON"""
    weights: str | None = None
    """Such as `S=0.67,I=80`"""
    table: str | None = None
    """A mode, or a flat price such as `15.6M`"""
    curve: str | None = None
    """A name, or a curve as JSON"""
    radix: int | None = None
    limbs: str | None = None
    """The word size and order of scalars written as arrays, such as `64le`"""
    column: list[str] = []
    """The scalars' column, by heading or number, where the file leaves it unclear"""
    header: int | None = None
    """The header's line number, or 0 for none, where the file leaves it unclear"""
    separator: Separator | None = None
    """What separates the columns, where the file leaves it unclear"""

    def fields(self) -> Json:
        options = read_json(self.options or "{}", "options")
        if not isinstance(options, dict):
            raise InvalidRequest("options", "must be a JSON object")
        weights = [self.weights] if self.weights else None
        fields = pricing(weights=weights, table=self.table, radix=self.radix)
        if self.limbs:
            fields["limbs"] = self.limbs
        # Unlike the command line's, these never name a file.
        for name, text in (("model", self.model), ("curve", self.curve)):
            if text:
                fields[name] = read_json(text, name) if text.startswith("{") else text
        return fields | {"methods": read_methods(self.method, options)}


def _limit_rows(count: int, field: str) -> None:
    if count > MOST_ROWS:
        advice = "split it, or use `chainlab batch`, which takes any length"
        raise OverLimit(field, f"has more than {MOST_ROWS:,} rows; {advice}")


def _encode_header(file_report: Json) -> str:
    """Returns ASCII JSON of under 2 KiB, since a proxy may allow only 4 KiB of headers."""
    columns = [
        column | {"heading": column["heading"] and column["heading"][:32]}
        for column in file_report["columns"]
    ]
    return json.dumps(file_report | {"columns": columns, "skipped": file_report["skipped"][:16]})


def _stream_and_close(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield from iter(partial(file.read, RESPONSE_CHUNK_BYTES), b"")


def _respond(
    block: Block, fields: Json, as_csv: bool, cancel: Cancel, file_report: Json | None = None
) -> Response:
    """Spools the output before it streams it, so that a failing row still gets an error status,
    and a slow client holds neither a thread nor the output's memory."""
    fields = fields | {"echo": True} if as_csv else fields
    batches.check(block, fields, DEFAULT_BUDGET, cancel)
    pieces = batches.run([block], fields, DEFAULT_BUDGET, cancel)
    media_type = "text/csv" if as_csv else "application/json"
    headers = {"Chainlab-File": _encode_header(file_report)} if as_csv and file_report else {}
    with ExitStack() as cleanup:
        output = cleanup.enter_context(SpooledTemporaryFile(_SPOOL_BYTES))
        try:
            if as_csv:
                write_csv(pieces, output)
            else:
                write_json(pieces, output, file_report)
        except OSError as error:
            raise HttpError(507, "", f"cannot spool the output: {error.strerror}") from None
        byte_count = output.tell()
        output.seek(0)
        if byte_count <= _SPOOL_BYTES:
            return Response(output.read(), headers=headers, media_type=media_type)
        cleanup.pop_all()
    headers["Content-Length"] = str(byte_count)
    return StreamingResponse(_stream_and_close(output), headers=headers, media_type=media_type)


def _read_list(body: bytes) -> tuple[Block, Json]:
    _limit_rows(body.count(b"[") + body.count(b"{"), "scalars")
    try:
        fields = from_json(body, allow_inf_nan=False, cache_strings="keys")
    except ValueError as error:
        raise InvalidRequest("", f"the body is not valid JSON: {error}") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("scalars"), list):
        raise InvalidRequest("scalars", "the body must be an object with a list of scalars")
    if "estimate" in fields:
        raise InvalidRequest("estimate", "is not a known field")
    _limit_rows(len(fields["scalars"]), "scalars")
    return Block(fields.pop("scalars")), fields


def _join_blocks(blocks: Iterable[Block]) -> Block:
    scalars: list[Any] = []
    lines = array("i")
    labels: list[str] = []
    for block in blocks:
        scalars += block.scalars
        lines.extend(block.lines or ())
        labels += block.labels or ()
        _limit_rows(len(scalars), "file")
    return Block(scalars, lines, labels or None)


@router.post(
    "/batch",
    summary="Costs and term counts for a list of scalars or pairs",
    openapi_extra=describe_response(Batch)
    | describe_request(
        BatchRequest,
        {
            "scalars": ["4965661367192848881", "0xd201000000010000"],
            "methods": [{"method": "naf"}, {"method": "optimal"}],
        },
    ),
)
async def batch(request: Request, output: Annotated[Output, Query()]) -> Response:
    text = await read_json_text(request)

    def work(cancel: Cancel) -> Response:
        return _respond(*_read_list(text), output.is_csv(request), cancel)

    return await run_until_disconnect(request, BATCHES, work)


@router.post(
    "/batch/file",
    summary="The same for a text or CSV file, sent as the body",
    openapi_extra=describe_response(Batch)
    | {
        "requestBody": {
            "required": True,
            "content": {"text/plain": _TEXT | {"example": "name,k\nBN254,4965661367192848881\n"}},
        }
    },
)
async def batch_file(request: Request, query: Annotated[FileQuery, Query()]) -> Response:
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise InvalidRequest("file", "send it as the body itself, as curl --data-binary @FILE does")
    body = await request.body()

    def work(cancel: Cancel) -> Response:
        fields = query.fields()
        _limit_rows(max(body.count(b"\n"), body.count(b"\r")), "file")
        file = ScalarFile(
            io.BytesIO(body), fields, query.column, query.header, query.separator, cancel
        )
        return _respond(_join_blocks(file), fields, query.is_csv(request), cancel, file.report)

    return await run_until_disconnect(request, BATCHES, work)
