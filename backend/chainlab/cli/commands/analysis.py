"""How a method behaves: in theory, and in hardware."""

from typing import Annotated, cast

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group, Option
from chainlab.request_parsing import read_settings
lazy from chainlab.cli.output import (
    console,
    numbers,
    plain_table,
    print_facts,
    print_json,
    print_trimmed,
)
lazy from chainlab.cli.results import print_result
lazy from chainlab.schema.hardware import WordBits

app = Group("Explanations")


@app.register()
def theory(
    method: Annotated[str, Argument(help="With any options, as in `wnaf:width=5`.")],
    bits: Annotated[int | None, Option(help="The scalars' length.", show_default="256")] = None,
    samples: Annotated[int, Option(help="How many random scalars to measure.")] = 200,
    curve: options.Curve = None,
    as_json: options.AsJson = False,
) -> None:
    """Set a method's predicted density and gains beside the measured ones."""
    found = chainlab.theory(method, bits=bits, samples=samples, curve=curve)
    if as_json:
        return print_json(found)
    measured = found["measured"]
    print_facts(
        ("method", found["label"]),
        ("law", found["law"]),
        ("predicted", f"{found['predicted']['density']:.4f} terms a bit"),
        ("measured", measured and f"{measured['density']:.4f} ± {measured['density_stderr']:.4f}"),
        ("note", found.get("note")),
    )
    gains = plain_table("gain", numbers("predicted"), numbers("measured"))
    for gain in found["gains"]:
        shares = (gain[key] for key in ("predicted", "measured"))
        gains.add_row(gain["label"], *("" if share is None else f"{share:.1%}" for share in shares))
    console.print()
    print_trimmed(gains)


@app.register(context_settings=options.OPEN_ARGUMENTS)
def hardware(
    scalar: Annotated[
        list[str],
        Argument(help="A scalar, then any options of on-the-fly, as `--selection approx`."),
    ],
    word_bits: Annotated[int, Option(help="12 or 24.")] = 12,
    assume: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A cycle count that the unit's authors do not give."),
    ] = None,
    model: options.Model = None,
    weights: options.Weights = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    as_json: options.AsJson = False,
) -> None:
    """Run the on-the-fly recoding unit, and count its cycles."""
    scalars, chosen = options.split_arguments(scalar, None)
    run = chainlab.hardware(
        scalars,
        options.read_method("on-the-fly", chosen)["options"],
        word_bits=cast("WordBits", word_bits),
        assumptions=read_settings(assume, "assumptions") if assume else None,
        **options.pricing(model, weights, radix=radix, limbs=limbs),
    )
    if as_json:
        return print_json(run)
    print_result(
        run["result"],
        ("words", f"{run['words']} of {run['word_bits']} bits"),
        (
            "cycles",
            ", ".join(f"{name.replace('_', '-')} {count}" for name, count in run["cycles"].items()),
        ),
        ("assumed", ", ".join(f"{each['name']}={each['value']}" for each in run["assumptions"])),
    )
