"""Writes a batch's pieces as CSV or JSON, in memory that does not grow with the batch."""

import csv
import io
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from typing import IO, Any

from pydantic_core import to_json

from chainlab.batches import Piece
from chainlab.core import Json

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_SPOOL_BYTES = 1 << 20


def _csv_line(texts: Iterable[str]) -> str:
    """A spreadsheet would run a cell that starts like a formula, so an apostrophe marks it text."""
    line = io.StringIO()
    csv.writer(line).writerow(
        f"'{text}" if text.startswith(_FORMULA_SIGNS) else text for text in texts
    )
    return line.getvalue().removesuffix("\r\n")


def _escape_negatives(scalars: Sequence[str]) -> Sequence[str]:
    """A spreadsheet reads -0x... as a formula."""
    if "-" not in "".join(scalars):
        return scalars
    return [f"'{scalar}" if scalar[0] == "-" else scalar for scalar in scalars]


def _numbers(values: list[Any]) -> list[str]:
    return to_json(values)[1:-1].decode().replace("null", "").split(",")


def write_csv(pieces: Iterable[Piece], output: IO[bytes]) -> None:
    """RFC 4180, one row a scalar. The pieces must have been asked to `echo` their scalars."""
    for count, (block, answer) in enumerate(pieces):
        columns: list[tuple[str, Iterable[str]]] = []
        if block.labels:
            columns.append(("label", [label and _csv_line([label]) for label in block.labels]))
        scalars = answer["scalars"]
        if scalars and isinstance(scalars[0], list):
            columns += zip(
                ("n", "m"), map(_escape_negatives, zip(*scalars, strict=True)), strict=True
            )
        else:
            columns.append(("scalar", _escape_negatives(scalars)))
        for result in answer["results"]:
            columns += [
                (f"{result['label']} {key}", _numbers(result[key])) for key in ("cost", "terms")
            ]
        titles, cells = zip(*columns, strict=True)
        if count == 0:
            output.write(f"{_csv_line(titles)}\r\n".encode())
        if scalars:
            output.write("\r\n".join([*map(",".join, zip(*cells, strict=True)), ""]).encode())


def write_json(pieces: Iterable[Piece], output: IO[bytes], file_report: Json | None = None) -> None:
    """The same object as `batches.gather`. Each long list waits in a temporary file of its own.

    `file_report` is read only after the last piece.
    """
    with ExitStack() as files:
        lists: dict[object, IO[bytes]] = defaultdict(
            lambda: files.enter_context(tempfile.SpooledTemporaryFile(_SPOOL_BYTES))
        )

        def extend(key: object, values: list[Any]) -> None:
            separator = b"," if lists[key].tell() else b""
            lists[key].write(separator + to_json(values)[1:-1])

        def write_list(name: bytes, key: object) -> None:
            output.write(b',"%s":[' % name)
            lists[key].seek(0)
            shutil.copyfileobj(lists[key], output)
            output.write(b"]")

        for block, answer in pieces:
            if block.labels:
                extend("labels", block.labels)
            if "scalars" in answer:
                extend("scalars", answer.pop("scalars"))
            for index, result in enumerate(answer["results"]):
                extend((index, "cost"), result.pop("cost"))
                extend((index, "terms"), result.pop("terms"))

        results = answer.pop("results")
        output.write(to_json(answer | {"results": []}).removesuffix(b"]}"))
        for index, result in enumerate(results):
            output.write((b"," if index else b"") + to_json(result).removesuffix(b"}"))
            write_list(b"cost", (index, "cost"))
            write_list(b"terms", (index, "terms"))
            output.write(b"}")
        output.write(b"]")
        for name in ("scalars", "labels"):
            if name in lists:
                write_list(name.encode(), name)
        if file_report:
            output.write(b',"file":' + to_json(file_report))
        output.write(b"}\n")
