"""Prices of your own: from a formula, or from this machine's clock."""

import json
import sys
from pathlib import Path
from typing import Annotated

lazy from rich.text import Text

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group, Option
from chainlab.errors import InvalidRequest
lazy from chainlab.cli.output import (
    amount,
    numbers,
    plain_table,
    print_facts,
    print_json,
    print_trimmed,
)
lazy from chainlab.cli.results import print_skipped
lazy from chainlab.schema.models import CheckedFormula, FormulaCost

app = Group("Your own prices")


def _print_formula(checked: CheckedFormula) -> None:
    def priced(formula: FormulaCost | None) -> str | None:
        if not formula or formula.get("price") is None:
            return None
        return f"{formula['count']} = {amount(formula['price'])}M"

    print_facts(
        ("formula", Text(checked["verdict"], "green" if checked["correct"] else "bold red")),
        ("checked on", f"{checked['trials']} random inputs" if checked["correct"] else None),
        (
            "counter-example",
            checked["counter_example"]["text"] if "counter_example" in checked else None,
        ),
        ("operation", checked["operation"]),
        ("system", checked["system"]),
        ("assumes", ", ".join(checked["assumes"])),
        ("count", priced(checked)),
        ("replaces", priced(checked["previous"])),
        ("stale prices", ", ".join(each["operation"] for each in checked["stale"])),
        ("unusable", checked.get("unusable") if checked["correct"] else None),
    )


@app.register()
def formula(
    file: Annotated[Path, Argument(help="Three-operand code, or lines of `name = expression`.")],
    operation: Annotated[str | None, Option(help="Such as dbl.", show_default="recognised")] = None,
    save: Annotated[
        Path | None,
        Option(dir_okay=False, help="Save the model with this formula, for --model."),
    ] = None,
    model: options.Model = None,
    weights: options.Weights = None,
    as_json: options.AsJson = False,
) -> None:
    """Check and count a point formula. Exits with 1 if it does not hold."""
    checked = chainlab.formula(
        file, operation=operation, name=file.stem, **options.pricing(model, weights)
    )
    (print_json if as_json else _print_formula)(checked)
    if not checked["correct"]:
        sys.exit(1)
    if save:
        if not checked["model"]:
            raise InvalidRequest("save", checked["unusable"])
        save.write_text(json.dumps(checked["model"], indent=2) + "\n")


@app.register()
def measure(curve: options.Curve = None, as_json: options.AsJson = False) -> None:
    """Time this machine's field operations, and offer them as weights."""
    measured = chainlab.measure(curve=curve)
    if as_json:
        return print_json(measured)
    weights = ",".join(f"{name}={amount(value)}" for name, value in measured["weights"].items())
    times = [(name, f"{time:.1f} ns") for name, time in measured["nanoseconds"].items()]
    print_facts(("curve", measured["curve"]), *times, ("use", f"--weights {weights}"))


@app.register()
def timing(
    methods: options.Methods = None,
    samples: Annotated[
        int | None, Option(help="How many random scalars.", show_default="16")
    ] = None,
    pairs: Annotated[bool, Option("--pairs", help="Time pairs of scalars.")] = False,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    as_json: options.AsJson = False,
) -> None:
    """Time recoding and multiplication, to see after how many uses a search has paid for itself."""
    timed = chainlab.timing(
        methods, samples=samples, pairs=pairs, **options.pricing(model, weights, table, curve)
    )
    if as_json:
        return print_json(timed)
    titles = ("cost", "recode, µs", "multiply, µs", "total, µs", "pays after")
    times = plain_table("method", *map(numbers, titles))
    for result in timed["results"]:
        figures = (f"{result[key]:.1f}" for key in ("cost", "recode", "multiply", "total"))
        pays = (
            "baseline" if result["label"] == timed["baseline"] else result["pays_after"] or "never"
        )
        times.add_row(result["label"], *figures, str(pays))
    print_trimmed(times)
    print_skipped(timed["skipped"])
