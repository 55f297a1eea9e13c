"""What the core offers, read from its catalog."""

from typing import Annotated

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group
from chainlab.core import Json, registry
from chainlab.errors import InvalidRequest
lazy from chainlab.cli.output import (
    amount,
    console,
    numbers,
    option_text,
    plain_table,
    print_facts,
    print_json,
    print_trimmed,
)
lazy from chainlab.schema.models import Model

app = Group("Look up")


def _allowed(option: Json) -> str:
    if option["type"] == "choice":
        return ", ".join(map(option_text, option["choices"]))
    if option.get("maximum") is None:
        return str(option["type"])
    return f"{option['type']}, {amount(option['minimum'])} to {amount(option['maximum'])}"


def _takes(method: Json) -> str:
    counts = " or ".join("a scalar" if count == 1 else "a pair" for count in method["scalars"])
    return f"{counts}, Koblitz" if method["koblitz"] else counts


def _print_method(method: Json) -> None:
    print_facts(
        (method["id"], method["name"]),
        ("does", method["summary"]),
        ("takes", _takes(method)),
        ("source", method["citation"]),
    )
    if method["options"]:
        table = plain_table("option", "values", "default", "meaning")
        for option in method["options"]:
            default = "automatic" if option["default"] is None else option_text(option["default"])
            flag = "--" + option["name"].replace("_", "-")
            table.add_row(flag, _allowed(option), default, option["meaning"])
        console.print()
        print_trimmed(table)


@app.register()
def methods(
    method: Annotated[str | None, Argument(help="Describe this method alone.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """List the methods, or one method's options."""
    known = {entry["id"]: entry for entry in registry()["methods"]}
    if method is not None:
        if method not in known:
            raise InvalidRequest("method", f"must be one of {', '.join(known)}")
        return (print_json if as_json else _print_method)(known[method])
    if as_json:
        return print_json(registry()["methods"])
    table = plain_table("method", "name", "takes", "options")
    for entry in known.values():
        names = ", ".join(option["name"] for option in entry["options"])
        table.add_row(entry["id"], entry["name"], _takes(entry), names)
    print_trimmed(table)


def _print_model(model: Model) -> None:
    weights = ", ".join(f"{name}={amount(value)}" for name, value in model["weights"].items())
    print_facts(
        ("name", model["name"]),
        ("summary", model["summary"]),
        ("source", model["source"]),
        ("weights", weights),
    )
    meanings = {operation["id"]: operation["meaning"] for operation in registry()["operations"]}
    table = plain_table("operation", "price", numbers(f"in {model['unit']}"), "meaning")
    for name, price in model["operations"].items():
        table.add_row(name, str(price), amount(model["prices"][name]), meanings.get(name))
    console.print()
    print_trimmed(table)


@app.register()
def models(
    model: Annotated[str | None, Argument(help="An id or a model's JSON file.")] = None,
    weights: options.Weights = None,
    as_json: options.AsJson = False,
) -> None:
    """List the coordinate systems, or one model's prices."""
    if model is not None:
        described = chainlab.model(**options.pricing(model, weights))
        return (print_json if as_json else _print_model)(described)
    listed = [
        chainlab.model(**options.pricing(each["id"], weights)) for each in registry()["models"]
    ]
    if as_json:
        return print_json(listed)
    shown = ("dbl", "tpl", "madd", "add")
    table = plain_table("model", "name", *shown)
    for each in listed:
        table.add_row(each["id"], each["name"], *(each["operations"].get(name) for name in shown))
    print_trimmed(table)


@app.register()
def curves(as_json: options.AsJson = False) -> None:
    """List the named curves."""
    if as_json:
        return print_json(registry()["curves"])
    table = plain_table("curve", "kind", numbers("bits"), "models")
    for curve in registry()["curves"]:
        table.add_row(
            curve["id"], *(option_text(curve.get(key, "")) for key in ("kind", "bits", "models"))
        )
    print_trimmed(table)


@app.register(context_settings=options.OPEN_ARGUMENTS)
def parse(
    scalars: options.Scalars,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    as_json: options.AsJson = False,
) -> None:
    """Show how scalars are read."""
    answer = chainlab.parse(
        options.only_scalars(scalars), **options.pricing(radix=radix, limbs=limbs)
    )
    if as_json:
        return print_json(answer)
    for scalar in answer["scalars"]:
        print(scalar["decimal"], scalar["hex"], f"({scalar['bits']} bits)")
