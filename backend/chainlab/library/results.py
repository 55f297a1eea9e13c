"""The dictionaries that the library returns: they add displays and `to_dataframe` to the JSON.

Type checkers see each as its `TypedDict` from `chainlab.schema`, which cannot declare methods. So
typed code calls the functions `to_dataframe` and `to_text` instead.
"""

import reprlib
from collections.abc import Iterable, Mapping
from itertools import batched
from typing import Any, ClassVar, override

lazy import pandas

from chainlab.core import Json, call
lazy from chainlab.library import tables

NOTATION_FIELDS = ("scalars", "bases", "terms", "evaluation", "digits", "elements", "pairing")
REPR_TERM_LIMIT = 6
LATEX_TERM_LIMIT = 120
LATEX_TERMS_PER_LINE = 6

_abbreviate = reprlib.Repr(maxlevel=1, maxlist=4, maxdict=4, maxstring=48).repr


def get_notation(result: Mapping[str, Any], format: str) -> Json:
    """Returns the terms of `result` as equations in `format`, which is "text" or "latex"."""
    fields = {name: result.get(name) for name in NOTATION_FIELDS}
    return call("notation", {"format": format, **fields})


class ResultDict(dict[str, Any]):
    """A response of the core. `dict(result)` shows all of it."""

    def summarize(self) -> str:
        return ", ".join(f"{name}={_abbreviate(value)}" for name, value in self.items())

    @override
    def __repr__(self) -> str:
        try:
            summary = self.summarize()
        except KeyError:  # The user has removed a field.
            summary = ResultDict.summarize(self)
        return f"<{type(self).__name__} {summary}>"

    def list_rows(self) -> list[Json]:
        return [self]

    def to_dataframe(self) -> pandas.DataFrame:
        """Returns a pandas table whose cells are numbers, booleans or text."""
        return tables.create_dataframe(tables.flatten_rows(self.list_rows()))


class ChainResult(ResultDict):
    """A chain with its cost. Its rows are its terms."""

    def describe_cost(self) -> str:
        cost = f"{self['cost']['total']:.12g} {self['unit']}" if self["cost"] else "no cost"
        return f"{self['label']}: {cost}"

    @override
    def summarize(self) -> str:
        term_count = len(self["terms"])
        if self["evaluation"] == "program":
            return f"{self.describe_cost()}, a straight-line program"
        if term_count > REPR_TERM_LIMIT:
            return f"{self.describe_cost()}, {term_count} terms"
        notation = get_notation(self, "text")
        equation = notation["sum"]["left"] + notation["sum"]["right"] + notation["clauses"]
        return f"{self.describe_cost()}, {equation}"

    def _repr_latex_(self) -> str | None:
        if self["evaluation"] == "program":
            return None
        notation = get_notation(self, "latex")
        equation = notation["sum"]
        terms = [piece["text"] for piece in equation["pieces"]] or [equation["right"]]
        terms[-1] += notation["clauses"]
        if len(terms) > LATEX_TERM_LIMIT:
            terms[LATEX_TERM_LIMIT - 2 : -1] = [r"+\cdots"]
        lines = ["".join(line) for line in batched(terms, LATEX_TERMS_PER_LINE, strict=False)]
        if len(lines) == 1:
            lines = [equation["left"] + lines[0]]
        else:
            lines.insert(0, equation["left"])
        body = r"\\ ".join(f"&{line}" for line in [*lines, *notation["definitions"]])
        return rf"$$\begin{{aligned}}{body}\end{{aligned}}$$"

    def _repr_markdown_(self) -> str | None:
        latex = self._repr_latex_()
        return latex and f"{tables.escape_markdown(self.describe_cost())}\n\n{latex}"

    @override
    def list_rows(self) -> list[Json]:
        names = ["digit"] if len(self["scalars"]) == 1 else ["digit_1", "digit_2"]
        names += [f"exponent_{base}" for base in self["bases"]]
        return [
            dict(zip(names, term["digits"] + term["exponents"], strict=True))
            for term in self["terms"]
        ]


class ProductResult(ChainResult):
    """A chain that was run on a curve."""

    @override
    def describe_cost(self) -> str:
        point = "({x}, {y})".format_map(self["point"]) if self["point"] else "infinity"
        return f"{super().describe_cost()}, point {point}"


class HardwareResult(ResultDict):
    """A run of the recoding unit. Its rows are the recoder's steps."""

    def __init__(self, response: Mapping[str, Any]) -> None:
        super().__init__(response, result=ChainResult(response["result"]))

    @override
    def summarize(self) -> str:
        return f"{self['result']['label']}: {self['cycles']['total']} cycles"

    @override
    def list_rows(self) -> list[Json]:
        return list(self["steps"])


class TableResult(ResultDict):
    """A response that is mainly a list, which Jupyter shows as a table."""

    rows_field: ClassVar = "results"
    displayed_columns: ClassVar[tuple[str, ...]] = ()

    @override
    def summarize(self) -> str:
        row_count = len(self[self.rows_field])
        return f"of {row_count} {'row' if row_count == 1 else 'rows'}"

    @override
    def list_rows(self) -> list[Json]:
        return list(self[self.rows_field])

    def list_displayed_columns(self) -> Iterable[str]:
        return self.displayed_columns

    def _repr_html_(self) -> str:
        columns = tables.flatten_rows(self.list_rows())
        displayed = {
            name: columns[name]
            for name in self.list_displayed_columns()
            if any(value is not None for value in columns.get(name, ()))
        }
        return tables.render_html(displayed or columns, self.get("caption"))


class ComparisonResult(TableResult):
    displayed_columns = ("label", "cost_total", "unit", "term_count", "table_points", "gap")

    def __init__(self, response: Mapping[str, Any]) -> None:
        super().__init__(response, results=list(map(ChainResult, response["results"])))

    @override
    def summarize(self) -> str:
        cheapest = [f"cheapest {result.describe_cost()}" for result in self["results"][:1]]
        return ", ".join([super().summarize(), *cheapest])

    @override
    def list_rows(self) -> list[Json]:
        rows = tables.fill_zero_counts(self["results"], "operations", "field")
        return [row | {"term_count": len(row["terms"])} for row in rows]


class BatchResult(ResultDict):
    """Costs and term counts. It has one row for each scalar, and two columns for each method."""

    @override
    def summarize(self) -> str:
        labels = ", ".join(result["label"] for result in self["results"])
        return f"of {len(self['results'][0]['cost'])} scalars: {labels}"

    def _get_columns(self) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {"label": self["labels"]} if "labels" in self else {}
        if (scalars := self.get("scalars")) and isinstance(scalars[0], list):
            columns |= {"n": [pair[0] for pair in scalars], "m": [pair[1] for pair in scalars]}
        elif scalars is not None:
            columns["scalar"] = scalars
        for result in self["results"]:
            for field in ("cost", "terms"):
                columns[f"{result['label']} {field}"] = result[field]
        return columns

    def _repr_html_(self) -> str:
        return tables.render_html(self._get_columns())

    @override
    def to_dataframe(self) -> pandas.DataFrame:
        return tables.create_dataframe(self._get_columns())


class TimingResult(TableResult):
    displayed_columns = ("label", "cost", "recode", "multiply", "total", "pays_after")


class TheoryResult(TableResult):
    rows_field = "gains"
    displayed_columns = ("label", "predicted", "measured")

    @override
    def summarize(self) -> str:
        return f"{self['label']}: {self['predicted']['density']:.4f} terms a bit predicted"


class FormulasResult(TableResult):
    rows_field = "formulas"
    displayed_columns = ("operation", "id", "count", "price", "chosen")


class ScalarsResult(TableResult):
    rows_field = "scalars"


class PapersResult(TableResult):
    rows_field = "papers"
    displayed_columns = ("id", "authors", "year", "title")


class ReportResult(TableResult):
    """The report of an experiment, whose rows are its cells, or of a reproduction."""

    @override
    def summarize(self) -> str:
        if "papers" not in self:
            return super().summarize()
        return ", ".join(
            f"{sum(paper[status] for paper in self['papers'])} {status}"
            for status in ("agree", "differ", "quoted")
        )

    @override
    def list_displayed_columns(self) -> Iterable[str]:
        if "papers" in self:
            return "paper", "table", "label", "column", "printed", "measured_value", "status"
        return (
            *("bits", "model_name", "label", "mean_cost", "stderr", "unit", "mean_terms"),
            *("gain_percent", "error"),
        )

    @override
    def list_rows(self) -> list[Json]:
        if "papers" in self:
            return [
                {"paper": paper.get("id"), "table": table.get("id"), **row}
                for paper in self["papers"]
                for table in paper["tables"]
                for row in table["rows"]
            ]
        rows = tables.fill_zero_counts(self["results"], "mean_operations")
        for row in rows:
            del row["model"], row["histogram"]
            row["mean_exponents"] = dict(zip(row["bases"], row["mean_exponents"], strict=False))
        return rows


RESULT_CLASSES: dict[str, type[ResultDict]] = {
    "compare": ComparisonResult,
    "formulas": FormulasResult,
    "hardware": HardwareResult,
    "multiply": ProductResult,
    "parse": ScalarsResult,
    "price": ChainResult,
    "recode": ChainResult,
    "theory": TheoryResult,
    "timing": TimingResult,
    "walk": ChainResult,
}


def to_dataframe(result: Mapping[str, object]) -> pandas.DataFrame:
    """Returns `result.to_dataframe()`, in a form that type checkers accept.

    Args:
        result: What a function of this library returned.
    """
    if not isinstance(result, ResultDict):
        raise TypeError(f"`result` must be a Chainlab result, not {type(result).__name__}")
    return result.to_dataframe()
