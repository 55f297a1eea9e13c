"""Experiments and reproductions, as the terminal shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich import progress
from rich.table import Column
from rich.text import Text

from chainlab.cli.output import console, error_console, numbers, plain_table, print_trimmed
from chainlab.core import Json

if TYPE_CHECKING:
    from chainlab.experiments.library import Progress

_STATUS_STYLES = {"agrees": "green", "differs": "red", "failed": "red"}


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Gives a function that takes the share done. Only a terminal sees the bar."""
    with progress.Progress(
        console=error_console, transient=True, disable=not error_console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)


def _figure(value: float | None, error: float | None = None, places: int = 1) -> str:
    if value is None:
        return ""
    return f"{value:.{places}f}" + ("" if error is None else f" ± {error:.{places}f}")


def _settings(values: Json | None) -> str:
    return ", ".join(f"{name}={value}" for name, value in (values or {}).items())


def _print_columns(rows: list[Json], first_number: str) -> None:
    """Prints the columns that have something in them; from `first_number` on they are numbers."""
    names = list(rows[0])
    shown = [name for name in names if any(row[name] for row in rows)]
    table = plain_table(
        *(
            Column(name, overflow="fold")
            if names.index(name) < names.index(first_number)
            else numbers(name)
            for name in shown
        )
    )
    for row in rows:
        table.add_row(*(row[name] for name in shown))
    if not console.is_terminal:  # only a terminal has a width to fold long rows into
        console.width = 1000
    print_trimmed(table)


def _print_note(text: str) -> None:
    console.print(text, style="dim", soft_wrap=True)


def print_experiment(report: Json) -> None:
    cells = report["results"]
    several_models = len({cell["model_name"] for cell in cells}) > 1
    rows = [
        {
            "Bits": str(cell["bits"]),
            "Model": cell["model_name"] if several_models else "",
            "Weights": _settings(cell["weights"]),
            "Method": cell["label"],
            "Swept": _settings(cell.get("sweep")),
            "Terms": _figure(cell["mean_terms"]),
            "Cost": "failed" if cell["error"] else _figure(cell["mean_cost"], cell["stderr"], 2),
            "Gain %": _figure(gain.get("percent"), gain.get("percent_stderr"), 2),
            "µs": _figure(cell["microseconds"], places=2),
        }
        for cell in cells
        for gain in [cell["gain"] or {}]
    ]
    _print_columns(rows, "Terms")
    print()
    for cell in cells:
        if cell["error"]:
            _print_note(f"{cell['label']} failed at {cell['bits']} bits, on {cell['error']}")
    for skipped in report["skipped"]:
        _print_note(f"Skipped {skipped.get('method')} in {skipped['model']}: {skipped['reason']}")
    gains = f"Gains are over {report['baseline']}. " if report["baseline"] else ""
    _print_note(gains + report["caption"])


def _measurement(figure: Json | None, places: int, with_error: bool = False) -> str:
    """A figure from fewer samples is starred, and always has its error."""
    if figure is None:
        return ""
    text = _figure(
        figure["value"], figure["stderr"] if with_error or figure["fewer"] else None, places
    )
    return text + ("*" if figure["fewer"] else " ")


def _beside(row: Json, name: str) -> str:
    """A secondary figure, printed and then measured."""
    printed, measured = row[f"printed_{name}"], (row["measured"] or {}).get(name)
    return "" if printed is None else f"{printed:g}" + (f" / {measured:.1f}" if measured else "")


def _print_table(table: Json, note_numbers: dict[str, int]) -> None:
    places = 0 if table["measure"] == "bytes" else 1
    console.print(f"\n{table['title']}", style="bold", soft_wrap=True)
    rows = [
        {
            "Method": row["label"],
            table["axis"] or "Case": f"{row['x']:g}" if table["axis"] else row["column"],
            "Printed": "" if row["printed"] is None else f"{row['printed']:g}",
            "Measured": _measurement(row["measured"], places, with_error=True),
            "Status": Text(
                "" if row["status"] == "measured" else row["status"],
                _STATUS_STYLES.get(row["status"], "dim"),
            ),
            "Terms": _beside(row, "terms"),
            "Table": _beside(row, "table"),
            "Optimum": _measurement(row["optimum"], places),
            "Equal prices": _measurement(row["equal"], places),
            "Their optimum": _measurement(row["equal_optimum"], places),
            "Notes": ",".join(str(note_numbers.get(note, note)) for note in row["notes"]),
        }
        for row in table["rows"]
    ]
    if all(row["equal"] == row["measured"] for row in table["rows"]):
        rows = [row | {"Equal prices": "", "Their optimum": ""} for row in rows]
    _print_columns(rows, "Printed")
    for best in table["best"]:
        if best["agrees"] is not None:
            _print_note(
                f"{best['label']}: the paper chose {best['printed']:g}, which costs "
                f"{best['excess_percent']:.2f}% more than the best found, {best['measured']:g}: "
                f"{'agrees' if best['agrees'] else 'differs'}."
            )
    if table["prices"]:
        _print_note(table["prices"])
    if table["equal_prices"]:
        _print_note(f"Equal prices: {table['equal_prices']}")


def print_reproduction(report: Json) -> None:
    for paper in report["papers"]:
        heading = f"{paper.get('authors')} ({paper.get('year')}): {paper.get('title')}"
        console.print(heading, style="bold underline", soft_wrap=True)
        notes = paper.get("notes") or []
        for table in paper["tables"]:
            _print_table(table, {note["id"]: at for at, note in enumerate(notes, 1)})
        print()
        for number, note in enumerate(notes, 1):
            print(f"{number}. {note['kind'].capitalize()}: {note['text']}")
        print(
            f"\n{paper['agree']} agree, {paper['differ']} differ, {paper['quoted']} are quoted.\n"
        )
    _print_note("* From fewer samples than the paper used. Terms and Table are printed / measured.")


def print_report(report: Json) -> None:
    (print_reproduction if "papers" in report else print_experiment)(report)
