"""Running a chain on a curve, and taking it away as code."""

from pathlib import Path
from typing import Annotated, cast

lazy from rich.text import Text

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Group, Option
from chainlab.core import DEFAULT_BUDGET, Budget
from chainlab.request_parsing import read_settings
lazy from chainlab.cli.output import print_json
lazy from chainlab.cli.results import field_text, print_result
lazy from chainlab.schema.running import CallingStyle, ExportPreset, Language, Product

app = Group("Chains")

Chain = Annotated[str | None, Option(help=options.CHAIN_HELP)]
_VERDICTS = {True: (", as priced", "green"), False: (", not as priced", "yellow"), None: ("", "")}
_LANGUAGES = {
    ".py": "python",
    ".rs": "rust",
    ".go": "go",
    ".tex": "latex",
    ".json": "json",
    ".acc": "addchain",
}


def _print_product(result: Product) -> None:
    point = result["point"]
    verdict = _VERDICTS[result["matches"]]
    print_result(
        result,
        ("curve", result["curve"].get("id")),
        *([("x", point["x"]), ("y", point["y"])] if point else [("point", "infinity")]),
        ("counted", Text.assemble(field_text(result["counted"]) or "nothing", verdict)),
        *(
            (f"step {each['step']}", f"{each['operation']}: {each['reason']}")
            for each in result["departures"]
        ),
    )


@app.register(context_settings=options.OPEN_ARGUMENTS)
def multiply(
    scalars: options.Scalars,
    method: options.Method = None,
    option: options.MethodOptions = None,
    chain: Chain = None,
    point: Annotated[
        list[str] | None,
        Option(help="One for each scalar: `X,Y`, SEC 1 hex, `5G` or `infinity`.", show_default="G"),
    ] = None,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    seconds: options.Seconds = DEFAULT_BUDGET.seconds,
    mebibytes: options.Mebibytes = DEFAULT_BUDGET.mebibytes,
    as_json: options.AsJson = False,
) -> None:
    """Run a chain on a curve, count what it executes, and check the point."""
    scalars, chosen = options.split_arguments(scalars, option)
    result = chainlab.multiply(
        scalars,
        method,
        chosen,
        chain=options.read_chain(chain),
        points=point or None,
        **options.pricing(model, weights, table, curve, radix, opening, evaluation, limbs=limbs),
        budget=Budget(seconds, mebibytes),
    )
    (print_json if as_json else _print_product)(result)


@app.register(context_settings=options.OPEN_ARGUMENTS)
def export(
    scalars: options.Scalars,
    language: Annotated[
        str | None,
        Option(
            "--language",
            "-l",
            help="c, python, rust, go, addchain, digits, latex or json.",
            show_default="by --preset or --output, else c",
        ),
    ] = None,
    style: Annotated[
        str | None, Option(help="function, method or in-place.", show_default="function")
    ] = None,
    preset: Annotated[
        str | None,
        Option(help="A library's interface: gnark-crypto, ff, group or c-pointer."),
    ] = None,
    method: options.Method = None,
    option: options.MethodOptions = None,
    chain: Chain = None,
    name: Annotated[
        list[str] | None,
        Option(help="Your own name for something, as `add=ge_add`; `triple=null` if you lack it."),
    ] = None,
    output: Annotated[Path | None, Option(dir_okay=False, help="Write the code here.")] = None,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    modulus: Annotated[
        str | None, Option(help="Of an exponent's field, for the test vector.")
    ] = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    seconds: options.Seconds = DEFAULT_BUDGET.seconds,
    mebibytes: options.Mebibytes = DEFAULT_BUDGET.mebibytes,
    as_json: options.AsJson = False,
) -> None:
    """Write a chain as code over your own type, for a public scalar or exponent."""
    scalars, chosen = options.split_arguments(scalars, option)
    if output and not language and not preset:
        language = _LANGUAGES.get(output.suffix)
    exported = chainlab.export(
        scalars,
        method,
        chosen,
        language=cast("Language | None", language),
        style=cast("CallingStyle | None", style),
        preset=cast("ExportPreset | None", preset),
        modulus=modulus,
        chain=options.read_chain(chain),
        names=read_settings(name, "names") if name else None,
        **options.pricing(model, weights, table, curve, radix, limbs=limbs),
        budget=Budget(seconds, mebibytes),
    )
    if output:
        output.write_text(exported["code"], encoding="utf-8")
    if as_json:
        print_json(exported)
    elif not output:
        print(exported["code"].rstrip("\n"))
