"""The command line's look: plain tables, and JSON for programs."""

import sys
from typing import Any

from pydantic_core import to_json
from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table

from chainlab.core import Json

_MAX_PRINTED_RANGES = 12

# Users' text is never read as markup. Piped output is not wrapped to a terminal's width.
console = Console(
    markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 120
)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_json(value: Any) -> None:
    print(to_json(value, indent=2 if sys.stdout.isatty() else None).decode(), flush=True)


def print_file_report(report: Json) -> None:
    """Prints to standard error what was read from a file of scalars, and what was skipped."""
    columns = " and ".join(
        f"{column['number']} ({column['heading']})" if column["heading"] else str(column["number"])
        for column in report["columns"]
    )
    noun, source = ("pair", "columns") if len(report["columns"]) == 2 else ("scalar", "column")
    text = f"Read {report['count']:,} {noun}{'s' * (report['count'] > 1)} from {source} {columns}"
    if count := report["skipped_count"]:
        shown = report["skipped"][:_MAX_PRINTED_RANGES]
        ranges = [
            "{first} ({kind})".format_map(each)
            if each["first"] == each["last"]
            else "{first}-{last} ({kind})".format_map(each)
            for each in shown
        ]
        if remaining_count := count - sum(each["last"] - each["first"] + 1 for each in shown):
            ranges.append(f"and {remaining_count:,} more")
        text += f"; skipped line{'s' * (count > 1)} {', '.join(ranges)}"
    error_console.print(f"{text}.", soft_wrap=True)


def plain_table(*headers: str | Column) -> Table:
    return Table(*headers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def numbers(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def print_facts(*facts: tuple[str, RenderableType | None]) -> None:
    """Names and values in two columns, leaving out a value that is empty."""
    grid = Table.grid(Column(style="dim", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for name, value in facts:
        if value:
            grid.add_row(name, value)
    print_trimmed(grid)


def print_trimmed(renderable: RenderableType) -> None:
    """Prints without the spaces that pad each line of a table."""
    with console.capture() as capture:
        console.print(renderable)
    print(*(line.rstrip() for line in capture.get().splitlines()), sep="\n", flush=True)


def amount(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def cost_text(value: float, unit: str) -> str:
    return f"{amount(value)}M" if unit == "M" else f"{amount(value)} {unit}"


def option_text(value: Any) -> str:
    """A value as the command line takes it."""
    if isinstance(value, list):
        return ",".join(map(option_text, value))
    return value if isinstance(value, str) else to_json(value).decode()
