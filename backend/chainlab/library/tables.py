"""Flattens results into columns, for pandas and for Jupyter."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

lazy import pandas

from chainlab.core import Json

type Columns = dict[str, list[Any]]

HTML_ROW_LIMIT = 60


def fill_zero_counts(rows: Sequence[Json], *fields: str) -> list[Json]:
    """Returns copies of `rows` in which the dictionaries under each field have the same keys.

    The core omits a count of 0. A row without counts keeps its empty or null field.
    """
    copies = [dict(row) for row in rows]
    for field in fields:
        zeros = {name: 0 for row in rows for name in row[field] or ()}
        for row in copies:
            row[field] = row[field] and zeros | row[field]
    return copies


def flatten_rows(rows: Sequence[Mapping[str, Any]]) -> Columns:
    """Returns a column for each field, with None for a row that lacks it.

    A nested field is named `outer_inner`, a list of numbers or text becomes comma-separated text,
    and a list of lists or objects is omitted.
    """
    columns: Columns = {}
    for name in dict.fromkeys(name for row in rows for name in row):
        values = [row.get(name) for row in rows]
        lists = [value for value in values if isinstance(value, list)]
        if any(isinstance(value, dict) for value in values):
            nested = flatten_rows([value or {} for value in values])
            columns |= {f"{name}_{inner}": column for inner, column in nested.items()}
        elif not any(isinstance(item, dict | list) for items in lists for item in items):
            columns[name] = [
                ",".join(map(str, value)) if isinstance(value, list) else value for value in values
            ]
    return columns


def create_dataframe(columns: Columns) -> pandas.DataFrame:
    try:
        return pandas.DataFrame(columns)
    except ModuleNotFoundError as error:
        error.add_note("`to_dataframe` needs pandas, which is optional: pip install pandas")
        raise


def escape_markdown(text: str) -> str:
    """Writes each character that Markdown, HTML or MathJax interprets as a character reference."""
    return re.sub(r"[^A-Za-z0-9 ,]", lambda match: f"&#{ord(match[0])};", text)


def _render_row(tag: str, values: Iterable[Any]) -> str:
    def format_value(value: Any) -> str:
        if isinstance(value, float):
            return f"{value:.2f}" if abs(value) >= 1 else f"{value:.3g}"
        return "" if value is None else html.escape(str(value))

    return f"<tr>{''.join(f'<{tag}>{format_value(value)}</{tag}>' for value in values)}</tr>"


def render_html(columns: Columns, caption: str | None = None) -> str:
    """Returns a table of the first `HTML_ROW_LIMIT` rows, followed by `caption`."""
    rows = zip(*(column[:HTML_ROW_LIMIT] for column in columns.values()), strict=True)
    body = "".join(_render_row("td", row) for row in rows)
    notes = [caption] if caption else []
    if (row_count := max(map(len, columns.values()), default=0)) > HTML_ROW_LIMIT:
        notes.insert(0, f"The first {HTML_ROW_LIMIT} of {row_count} rows; to_dataframe() has all.")
    table = f"<table><thead>{_render_row('th', columns)}</thead><tbody>{body}</tbody></table>"
    paragraphs = "".join(f"<p>{html.escape(note)}</p>" for note in notes)
    # MathJax must not typeset a dollar sign in a user's label.
    return f'<div class="tex2jax_ignore mathjax_ignore">{table}{paragraphs}</div>'
