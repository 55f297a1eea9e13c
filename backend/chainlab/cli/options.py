"""The arguments and options that several commands share."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated, Any

from chainlab.cli.signatures import Argument, Option
from chainlab.core import Json, registry
from chainlab.errors import InvalidRequest
from chainlab.request_parsing import (
    pricing,
    read_choice,
    read_method,
    read_settings,
    read_text,
)

__all__ = ["pricing", "read_method"]

_PRICES = "Prices"
_BUDGET = "Budget"
_FILE = "If the file is ambiguous"
_METHOD_IDS = ", ".join(method["id"] for method in registry()["methods"])
_MODEL_IDS = ", ".join(model["id"] for model in registry()["models"])

# Lets through negative scalars, and each method's own options such as --width.
OPEN_ARGUMENTS = {"ignore_unknown_options": True}
CHAIN_HELP = (
    "Your own chain: a sum of terms such as `2^2*3 + 1`, a Horner form, signed digits, a "
    "straight-line program, an addchain script or JSON; or a file that holds one, or `-` for "
    "standard input."
)

Scalars = Annotated[
    list[str],
    Argument(
        help="One scalar, or the two of a pair: decimal, 0x…, or an expression such as 2^127-1."
    ),
]
Method = Annotated[
    str | None,
    Option(
        "--method",
        "-m",
        help=f"One of {_METHOD_IDS}. `chainlab methods ID` lists its options.",
        show_default="the optimal search that fits the curve",
    ),
]
Methods = Annotated[
    list[str] | None,
    Option(
        "--method",
        "-m",
        help=f"A method, with any options as in `wnaf:width=5`; may be repeated: {_METHOD_IDS}.",
    ),
]
MethodOptions = Annotated[
    list[str] | None,
    Option(
        "--option",
        "--options",
        "-o",
        metavar="NAME=VALUE",
        help="An option of the method, such as `bases=2,3,5`. `--bases 2,3,5` means the same.",
    ),
]
Model = Annotated[
    str | None,
    Option(
        help=f"A model's JSON file, or one of {_MODEL_IDS}.",
        show_default="jacobian-3",
        section=_PRICES,
    ),
]
Weights = Annotated[
    list[str] | None,
    Option(help="Field operations in M, such as `S=0.67,I=80`.", section=_PRICES),
]
Table = Annotated[
    str | None,
    Option(
        help="Stored points: auto, projective, affine, free, or a flat price such as 15.6M.",
        show_default="auto",
        section=_PRICES,
    ),
]
Curve = Annotated[
    str | None,
    Option(help="A name from `chainlab curves`, or a JSON file.", section=_PRICES),
]
Opening = Annotated[
    str | None,
    Option(
        help="How the first multiplication is priced: z1, plain or sums.",
        show_default="z1",
        section=_PRICES,
    ),
]
Evaluation = Annotated[
    str | None,
    Option(help="`right-to-left` prices a chain from its low end.", section=_PRICES),
]
Radix = Annotated[int | None, Option(help="How to read a scalar with no prefix: 2, 10 or 16.")]
Limbs = Annotated[
    str | None,
    Option(help="The word size and order of a scalar written as an array: 64le, 8be, ..."),
]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        help="The scalars' column, by heading or number; give two for pairs.",
        section=_FILE,
    ),
]
Header = Annotated[
    int | None,
    Option(min=0, help="The header's line number, or 0 for none.", section=_FILE),
]
Separator = Annotated[
    str | None,
    Option(help="comma, semicolon, tab, bar, space, none or list.", section=_FILE),
]
Seconds = Annotated[float, Option(min=0.001, help="Estimated time to allow.", section=_BUDGET)]
Mebibytes = Annotated[float, Option(min=1, help="Memory to allow, in MiB.", section=_BUDGET)]
AsJson = Annotated[bool, Option("--json", help="Print JSON, as the REST API answers.")]
Data = Annotated[
    Path | None,
    Option(
        envvar="CHAINLAB_DATA",
        file_okay=False,
        help="Where experiments and the token are kept.",
        show_default="your data folder",
    ),
]


def read_model(text: str) -> str | Json:
    model: str | Json = read_choice(text, "model")
    return model


def split_arguments(arguments: list[str], options: list[str] | None) -> tuple[list[str], Json]:
    """Separates the scalars from the method's options among them, written `--name value`."""
    scalars, settings = [], list(options or ())
    words = iter(arguments)
    for word in words:
        if not re.match(r"--[A-Za-z]", word):
            scalars.append(word)
        elif "=" in word:
            settings.append(word[2:])
        elif (value := next(words, None)) is not None:
            settings.append(f"{word[2:]}={value}")
        else:
            raise InvalidRequest(word, "is not an option of this command, or lacks its value")
    return scalars, read_settings(settings, "options")


def only_scalars(arguments: list[str]) -> list[str]:
    for word in arguments:
        if re.match(r"--[A-Za-z]", word):
            raise InvalidRequest(word, "is not an option of this command; see --help")
    return arguments


def read_chain(text: str | None) -> Any:
    if text is None:
        return None
    if text == "-":
        text = sys.stdin.read()
    elif os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on a long chain)
        text = read_text(text, "chain")
    return text
