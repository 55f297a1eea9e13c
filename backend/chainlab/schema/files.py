"""Reading a text or CSV file of scalars."""

from typing import Literal, NotRequired, TypedDict

from chainlab.schema.common import JsonObject, Limbs, NonNegativeInteger, Radix

type Separator = Literal["comma", "semicolon", "tab", "bar", "space", "none", "list"]
type FileRow = list[str] | str


class FileColumn(TypedDict):
    number: int
    """From 1"""
    heading: str | None


class SkippedLines(TypedDict):
    kind: Literal["empty", "comment", "title", "header", "bracket"]
    first: int
    last: int


class FileReport(TypedDict):
    count: int
    """How many scalars or pairs were read"""
    columns: list[FileColumn]
    separator: Separator
    skipped: list[SkippedLines]
    """The first 100 ranges of lines that hold no value"""
    skipped_count: int
    """How many lines hold no value"""


class FileSample(TypedDict):
    separator: Separator
    rows: list[FileRow]
    """Each a list of cells, or one cell"""
    is_malformed: NotRequired[bool]
    """The next row cannot be split"""


class FileLayoutRequest(TypedDict):
    samples: list[FileSample]
    """The file's first lines, split by `none`, by `comma` and by each other separator in them"""
    separator: NotRequired[Separator]
    header: NotRequired[NonNegativeInteger]
    """The header's line number, or 0 for none"""
    columns: NotRequired[list[str | int]]
    arity: NotRequired[Literal[1, 2]]
    """Whether the methods need single scalars or pairs"""
    radix: NotRequired[Radix]
    limbs: NotRequired[Limbs]


class FileLayout(TypedDict):
    state: JsonObject
    """For the next `file_rows` call. Its `separator` splits the rows from its `next_line` on"""


class FileRowsRequest(TypedDict):
    state: JsonObject
    rows: list[FileRow] | str
    """A string has a row of one cell on each line"""
    is_malformed: NotRequired[bool]
    """The next row cannot be split"""
    is_last: NotRequired[bool]
    radix: NotRequired[Radix]
    limbs: NotRequired[Limbs]


class FileRows(FileLayout, total=False):
    scalars: list[str | list[str]]
    """Absent if they are the lines of a string `rows`"""
    lines: list[int]
    labels: list[str]
    file: FileReport
    """After the last rows"""
