"""Chains and rankings for a reader."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from chainlab.cli.output import (
    amount,
    console,
    cost_text,
    numbers,
    option_text,
    plain_table,
    print_facts,
    print_trimmed,
)
from chainlab.core import Json
from chainlab.library.results import get_notation
lazy from chainlab.schema.chains import Comparison, Cost, Result
lazy from chainlab.schema.common import SkippedMethod

_BAR_CELLS = 16


def format_chain(result: Result) -> str:
    """Returns the chain as a sum of terms, which `chainlab price` reads back at the same cost."""
    notation = get_notation(result, "text")
    return f"{notation['sum']['right']}\n{notation['clauses'].lstrip()}".rstrip()


def field_text(field: Json) -> str:
    return " + ".join(f"{amount(count)}{name}" for name, count in field.items() if count)


def _scalar_facts(scalars: list[str]) -> list[tuple[str, str]]:
    return list(zip("k" if len(scalars) == 1 else "nm", scalars, strict=True))


def _cost_fact(result: Result) -> Text:
    if result["cost"] is None:
        return Text("none: these terms do not form a chain")
    total = Text.assemble((cost_text(result["cost"]["total"], result["unit"]), "bold"))
    if result["unit"] == "M" and (field := field_text(result["field"] or {})):
        total.append(f"  ({field})", "dim")
    return total


def _table_fact(result: Result) -> str | None:
    table = result["table"]
    if not table["points"] or not result["cost"]:
        return None
    points = f"{table['points']} stored point{'s' * (table['points'] > 1)}"
    return f"{points}, {table['mode']}, {cost_text(result['cost']['table'], result['unit'])}"


def _detail_facts(details: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    for name, value in details.items():
        if isinstance(value, dict):
            yield from _detail_facts(value)
        elif value is not None:
            yield name.replace("_", " "), option_text(value)


def print_result(result: Result, *more: tuple[str, str | Text | None]) -> None:
    proof = ("proved cheapest with ", "green") if result["optimal"] else ""
    terms = [("chain", format_chain(result)), ("terms", str(len(result["terms"])))]
    print_facts(
        *_scalar_facts(result["scalars"]),
        ("method", result["label"]),
        *([] if result["evaluation"] == "program" else terms),
        ("cost", _cost_fact(result)),
        ("table", _table_fact(result)),
        ("class", Text.assemble(proof, result["class"])),
        *_detail_facts(result.get("details") or {}),
        *more,
    )
    if result.get("breakdown"):
        table = plain_table(
            "operation", "for", numbers("count"), numbers("each"), numbers("cost"), "formula"
        )
        for line in result["breakdown"]:
            counts = (amount(line[key]) for key in ("count", "each", "cost"))
            formula = field_text(line["field"] or {}) if result["unit"] == "M" else ""
            table.add_row(line["operation"], line["part"], *counts, Text(formula, "dim"))
        console.print()
        print_trimmed(table)


def _bar(cost: Cost, dearest: float) -> Text:
    whole, table = (round(_BAR_CELLS * cost[key] / (dearest or 1)) for key in ("total", "table"))
    return Text.assemble(("▒" * table, "yellow"), ("█" * (whole - table), "blue"))


def print_ranking(comparison: Comparison) -> None:
    print_facts(*_scalar_facts(comparison["scalars"]))
    results = comparison["results"]
    totals = [result["cost"]["total"] for result in results if result["cost"]]
    unit = results[0]["unit"] if results else "M"
    wide = console.width >= 96
    table = plain_table(
        "method",
        numbers(f"cost, {unit}"),
        numbers("over best"),
        numbers("terms"),
        numbers("stored"),
    )
    if wide:
        table.add_column(no_wrap=True)
    for result in results:
        cost = result["cost"]
        excess = cost["total"] / min(totals) - 1 if cost and min(totals) else 0
        table.add_row(
            Text.assemble(result["label"], (" *" * result["optimal"], "green")),
            f"{cost['total']:.2f}" if cost else "no price",
            f"+{excess:.1%}" if excess else "",
            str(len(result["terms"])),
            str(result["table"]["points"] or ""),
            *[_bar(cost, max(totals)) if cost else ""] * wide,
            style="bold" if result is results[0] else None,
        )
    console.print()
    print_trimmed(table)
    if any(result["optimal"] for result in results):
        console.print("* proved cheapest for its bases and stored digits", style="dim")
    print_skipped(comparison["skipped"])


def print_skipped(methods: list[SkippedMethod]) -> None:
    for skipped in methods:
        console.print(
            f"skipped {skipped['method']}: {skipped['reason']}", style="dim", soft_wrap=True
        )
