"""Batches."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated
lazy from tempfile import TemporaryDirectory

from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group, Option
from chainlab.core import DEFAULT_BUDGET, Budget
from chainlab.errors import InvalidRequest
from chainlab.request_parsing import read_methods, read_settings
lazy from chainlab import batches
lazy from chainlab.batch_output import write_csv, write_json
lazy from chainlab.cli.output import print_file_report
lazy from chainlab.scalar_file import ScalarFile

app = Group("Many scalars")


@contextmanager
def _written_whole(path: Path | None) -> Iterator[IO[bytes]]:
    """A file that takes its name only once it is complete, so a failure spoils no earlier one."""
    if path is None:
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
    else:
        with TemporaryDirectory(dir=path.resolve().parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as output:
                yield output
            draft.replace(path.resolve())


@app.register()
def batch(
    file: Annotated[
        Path,
        Argument(
            help="One scalar a line, or CSV; `-` is standard input.",
            allow_dash=True,
            exists=True,
            dir_okay=False,
        ),
    ],
    methods: options.Methods = None,
    option: Annotated[
        list[str] | None,
        Option("--option", "--options", metavar="NAME=VALUE", help="An option for every method."),
    ] = None,
    column: options.Columns = None,
    header: options.Header = None,
    separator: options.Separator = None,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    output: Annotated[
        Path | None,
        Option(dir_okay=False, help="Write to this file: JSON if it ends in .json."),
    ] = None,
    seconds: options.Seconds = DEFAULT_BUDGET.seconds,
    mebibytes: options.Mebibytes = DEFAULT_BUDGET.mebibytes,
    as_json: options.AsJson = False,
) -> None:
    """Price a file of scalars or pairs of any length, on every core, and print CSV."""
    from_input = str(file) == "-"
    if output and not from_input and output.exists() and output.samefile(file):
        raise InvalidRequest("output", "is the file being read; name another")
    shared = read_settings(option or (), "options")
    request = options.pricing(model, weights, table, curve, radix, opening, evaluation)
    request["methods"] = read_methods(methods or (), shared)
    if limbs:
        request["limbs"] = limbs
    budget = Budget(seconds, mebibytes)
    with (
        sys.stdin.buffer if from_input else file.open("rb") as stream,
        _written_whole(output) as sink,
    ):
        source = ScalarFile(stream, request, column or (), header, separator)
        if as_json or (output and output.suffix.lower() == ".json"):
            write_json(batches.run(source, request, budget), sink, source.report)
        else:
            write_csv(batches.run(source, request | {"echo": True}, budget), sink)
        sink.flush()
    if not as_json:
        print_file_report(source.report)
