"""Reads a text or CSV file of scalars. This decodes it and splits its cells; the core decides the
rest, for the page too."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, Any

from chainlab.batches import Block, get_required_arity
from chainlab.core import Cancel, Json, call
from chainlab.errors import InvalidRequest, OverLimit

_DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
_SAMPLE_LINES = 1000
_BLOCK_CHARACTERS = 1 << 18
_MAX_LINE_CHARACTERS = 1 << 20


def _split_lines(text: str) -> list[str]:
    lines = text.split("\n")
    if not lines[-1]:
        lines.pop()
    return lines


def _has_one_column(text: str, separator: str) -> bool:
    delimiter = _DELIMITERS.get(separator)
    return not delimiter or ('"' not in text and delimiter not in text)


def _split_rows(text: str, separator: str) -> tuple[list[Any], str]:
    """Returns the rows, each a list of cells or one cell, and the text from a malformed row on."""
    if _has_one_column(text, separator):
        return _split_lines(text), ""
    delimiter = _DELIMITERS[separator]
    # Strict mode detects an unclosed quote, but also rejects spaces after a closed one.
    lines = (
        io.StringIO(re.sub(f'" +(?=[\n{delimiter}]|$)', '"', text))
        if '"' in text
        else _split_lines(text)
    )
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Any] = []
    with suppress(csv.Error):
        rows.extend(reader)
        return rows, ""
    line_count = len(rows) + sum(cell.count("\n") for row in rows for cell in row)
    return rows, text.split("\n", line_count)[-1]


class ScalarFile:
    """Iterates once over a file's blocks of values, in memory that does not grow with the file.

    `columns`, `header` and `separator` decide an ambiguous file. `request` is the batch's or the
    experiment's, for its `radix`, `limbs` and `methods`.
    """

    def __init__(
        self,
        stream: IO[bytes],
        request: Json,
        columns: Sequence[str | int] | str | int = (),
        header: int | None = None,
        separator: str | None = None,
        cancel: Cancel | None = None,
    ) -> None:
        self._text = io.TextIOWrapper(stream, encoding="utf-8-sig")
        self._format = {name: request.get(name) for name in ("radix", "limbs")}
        columns = [columns] if isinstance(columns, str | int) else list(columns)
        self._settings = {
            "columns": columns,
            "header": header,
            "separator": separator,
            "arity": get_required_arity(request),
        }
        self._cancel = cancel
        self.report: Json = {}
        """Filled in at the end: the number of values, their columns and the lines skipped."""

    def __iter__(self) -> Iterator[Block]:
        text = self._read_block(1)
        state = self._detect_layout(text)
        while True:
            first_line = state["next_line"]
            rows, rest = _split_rows(text, state["separator"])
            more = self._read_block(
                first_line + text.count("\n") if rest else first_line + len(rows)
            )
            # A quoted cell may continue in the next block, but not through all of it.
            is_malformed = bool(rest) and not (more and rows)
            request = {
                "state": state,
                "rows": text if _has_one_column(text, state["separator"]) else rows,
                "is_malformed": is_malformed,
                "is_last": not more,
            }
            response = call("file_rows", request | self._format, cancel=self._cancel)
            state = response["state"]
            if scalars := response.get("scalars", rows):
                lines = response.get("lines") or range(first_line, state["next_line"])
                yield Block(scalars, lines, response.get("labels"))
            if not more:
                self.report.update(response["file"])
                return
            text = rest + more

    def read_all(self) -> list[Any]:
        """Returns every scalar's text, or each pair as a list of two."""
        return [scalar for block in self for scalar in block.scalars]

    def _read_block(self, first_line: int) -> str:
        """Returns some whole lines, or an empty text at the end of the file."""
        try:
            text = self._text.read(_BLOCK_CHARACTERS)
            tail = self._text.readline(_MAX_LINE_CHARACTERS)
        except UnicodeDecodeError:
            text, tail = "\0", ""
        if "\0" in text or "\0" in tail:  # UTF-16 without a byte-order mark is valid UTF-8
            raise InvalidRequest("file", "is not UTF-8 text; save it as CSV UTF-8")
        if len(tail) == _MAX_LINE_CHARACTERS:
            cause = f"has more than {_MAX_LINE_CHARACTERS:,} characters"
            line = first_line + text.count("\n")
            raise OverLimit(f"line {line}", f"{cause}; put one scalar or pair on each line")
        return text + tail

    def _detect_layout(self, text: str) -> Json:
        head = "\n".join(text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES])
        required = ("none", "comma", self._settings["separator"])
        samples = []
        for separator in ("none", *_DELIMITERS):
            if separator in required or _DELIMITERS[separator] in head:
                rows, rest = _split_rows(head, separator)
                samples.append({"separator": separator, "rows": rows, "is_malformed": bool(rest)})
        request = {"samples": samples} | self._settings | self._format
        state: Json = call("file_layout", request, cancel=self._cancel)["state"]
        return state
