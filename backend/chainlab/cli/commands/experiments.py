"""Experiments and reproductions. The database and Dask are loaded only by the commands."""

import sys
import time
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group, Option
from chainlab.core import Json, registry
from chainlab.errors import ChainlabError, InvalidRequest
from chainlab.request_parsing import read_choice, read_json, read_settings, read_text, read_value
lazy from chainlab.cli.output import (
    error_console,
    numbers,
    plain_table,
    print_file_report,
    print_json,
    print_trimmed,
)
lazy from chainlab.cli.reports import print_report, progress_bar
lazy from chainlab.experiments.library import Report, run_request
lazy from chainlab.experiments.pools import open_pool
lazy from chainlab.experiments.service import Service
lazy from chainlab.experiments.store import UNFINISHED, Store
lazy from chainlab.scalar_file import ScalarFile
lazy from chainlab.settings import default_data_folder

app = Group("Many scalars")
stored = Group(help="List, show, resume, cancel or delete experiments.")
app.register_group("experiments", stored)


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    latex = "latex"


As = Annotated[Format, Option("--format", help="How to print the results.")]
Id = Annotated[str, Argument(help="From `chainlab experiments list`.")]
Workers = Annotated[
    int | None, Option(min=1, help="Threads to use.", show_default="one for each core")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
]


def _open_store(data: Path | None) -> closing[Store]:

    return closing(Store(data or default_data_folder()))


def _print(report: Report, format: Format, as_json: bool) -> None:

    if as_json or format == Format.json:
        print_json(report)
    elif format == Format.table:
        print_report(report)
    else:
        sys.stdout.buffer.write(report.text(format).encode())


def _run_stored(store: Store, id: str, scheduler: str | None, workers: int | None) -> Report:

    advice = f"`chainlab experiments resume {id}` goes on from here"
    service = Service(store, open_pool(scheduler, workers), only=id)
    service.start()
    try:
        with progress_bar("Running") as show:
            while (summary := store.summary(id))["status"] in UNFINISHED:
                if service.obstacle:
                    raise ChainlabError("", f"{service.obstacle}; {advice}")
                show(summary["progress"])
                time.sleep(0.05)
    except KeyboardInterrupt:
        store.cancel(id)
        error_console.print(f"Stopped; {advice}.", soft_wrap=True)
        raise
    finally:
        service.stop()
    if summary["status"] != "done":
        raise ChainlabError("", summary["error"] or f"the experiment was cancelled; {advice}")
    return store.report(id)


def _swept_values(text: str, holds_lists: bool) -> list[Any]:
    """`2,3,4` or `2..8` or `100..140..10`; lists are separated by slashes, as in `2,3/2,3,5`."""
    values: list[Any] = []
    for item in text.split("/" if "/" in text else ","):
        ends = [read_value(end) for end in item.split("..")]
        if len(ends) == 1:
            values += ends
            continue
        first, last, step = [*ends, 1][:3]
        if not all(isinstance(end, int) for end in ends) or step < 1 or last - first > 10_000:
            raise InvalidRequest("sweep", f"write a range as 2..8 or 100..140..10, not {item!r}")
        values += range(first, last + 1, step)
    return [[value] if holds_lists and isinstance(value, int) else value for value in values]


def _add_sweep(methods: list[Any], sweep: str) -> None:
    """Sweeps an option in every method that has it."""
    name, _, text = sweep.partition("=")
    name = name.replace("-", "_")
    types = {
        method["id"]: option["type"]
        for method in registry()["methods"]
        for option in method["options"]
        if option["name"] == name
    }
    swept = [method for method in methods if method["method"] in types]
    if not swept:
        raise InvalidRequest("sweep", f"no --method given has an option {name!r}")
    for method in swept:
        values = _swept_values(text, types[method["method"]] == "integers")
        method.setdefault("sweep", {})[name] = values


@app.register()
def experiment(
    file: Annotated[
        Path | None,
        Argument(help="A JSON file with the body of `POST /experiments`; options override it."),
    ] = None,
    methods: options.Methods = None,
    sweep: Annotated[
        list[str] | None,
        Option(
            metavar="OPTION=VALUES",
            help="Values to try, such as `width=2..6`, `epsilon=0.8,0.9` or `bases=2,3/2,3,5`.",
        ),
    ] = None,
    baseline: Annotated[str | None, Option(help="The method to measure gains over.")] = None,
    bits: Annotated[
        list[str] | None, Option(help="Sizes, such as `160,256`.", show_default="256")
    ] = None,
    samples: Annotated[int | None, Option(help="For each size.", show_default="1000")] = None,
    seed: Annotated[int | None, Option(show_default="1")] = None,
    sampling: Annotated[str | None, Option(help="uniform or top-bit.")] = None,
    pairs: Annotated[bool, Option("--pairs", help="Draw pairs of scalars.")] = False,
    scalars: Annotated[
        Path | None,
        Option(exists=True, dir_okay=False, help="Use this file's scalars instead."),
    ] = None,
    column: options.Columns = None,
    header: options.Header = None,
    separator: options.Separator = None,
    retune: Annotated[
        bool, Option("--retune", help="Choose each method's options for these prices.")
    ] = False,
    max_points: Annotated[
        int | None, Option(help="Retune, with this cap on stored points.", show_default="7")
    ] = None,
    model: Annotated[
        list[str] | None, Option(help="A model's id or JSON file; may be repeated.")
    ] = None,
    weights: Annotated[
        list[str] | None, Option(help="Such as `S=0.67,I=80`; repeat it to try several.")
    ] = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    name: Annotated[str | None, Option(help="What to list it as.")] = None,
    keep: Annotated[bool, Option(help="Store it, so that it can be resumed.")] = True,
    data: options.Data = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    format: As = Format.table,
    as_json: options.AsJson = False,
) -> None:
    """Run methods on the same scalars, over sizes, option sweeps, models and weights."""
    request = read_json(read_text(file, "file"), "file") if file else {}
    if not isinstance(request, dict):
        raise InvalidRequest("file", "must hold a JSON object")
    chosen = [options.read_method(method) for method in methods or ()]
    for text in sweep or ():
        _add_sweep(chosen, text)
    given: Json = {
        "name": name,
        "methods": chosen or None,
        "baseline": options.read_method(baseline) if baseline and ":" in baseline else baseline,
        "models": model and [read_choice(one, "model") for one in model],
        "weights": weights and [read_settings([one], "weights") for one in weights],
        "bits": bits and [size for text in bits for size in _swept_values(text, False)],
        "samples": samples,
        "seed": seed,
        "sampling": sampling,
        "limbs": limbs,
        "pairs": pairs or None,
        "retune": {"max_points": max_points} if retune or max_points is not None else None,
    }
    request |= {key: value for key, value in given.items() if value is not None}
    request |= options.pricing(None, None, table, curve, radix, opening, evaluation)
    if "methods" not in request:
        raise InvalidRequest("methods", "name some, as in `-m naf -m optimal`")
    if scalars:
        with scalars.open("rb") as stream:
            source = ScalarFile(stream, request, column or (), header, separator)
            request["scalars"] = source.read_all()
        if not as_json:
            print_file_report(source.report)

    if keep:
        with _open_store(data) as store:
            report = _run_stored(store, store.create("experiment", request), scheduler, workers)
    else:
        with progress_bar("Running") as show:
            report = run_request("experiment", request, scheduler, workers, show)
    if scalars:
        report["file"] = source.report
    _print(report, format, as_json)


@app.register()
def reproduce(
    papers: Annotated[
        list[str] | None,
        Argument(
            help="Ids such as al-musa-xu-2019, or study files of your own.", show_default="all five"
        ),
    ] = None,
    quick: Annotated[bool, Option("--quick", help="Use fewer samples.")] = False,
    model: Annotated[
        str | None, Option(help="The equal prices for every prime-field table.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    format: As = Format.table,
    as_json: options.AsJson = False,
) -> None:
    """Rerun the papers' tables: printed, measured, at equal prices, and the exact optimum."""

    with progress_bar("Reproducing") as show:
        report = chainlab.reproduce(
            papers, quick=quick, model=model, workers=workers, scheduler=scheduler, progress=show
        )
    _print(cast(Report, report), format, as_json)


@stored.register("list")
def list_stored(data: options.Data = None, as_json: options.AsJson = False) -> None:
    """Every stored experiment, newest first."""
    with _open_store(data) as store:
        summaries = store.summaries()
    if as_json:
        print_json({"experiments": summaries})
        return
    table = plain_table("Id", "Created (UTC)", "Status", numbers("Done"), "Name")
    for one in summaries:
        created = one["created"][:16].replace("T", " ")
        table.add_row(one["id"], created, one["status"], f"{one['progress']:.0%}", one["name"])
    print_trimmed(table)


@stored.register()
def show(
    id: Id, data: options.Data = None, format: As = Format.table, as_json: options.AsJson = False
) -> None:
    """An experiment's results so far."""
    with _open_store(data) as store:
        _print(store.report(id), format, as_json)


@stored.register()
def resume(
    id: Id,
    data: options.Data = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    format: As = Format.table,
    as_json: options.AsJson = False,
) -> None:
    """Finish an experiment that was stopped."""
    with _open_store(data) as store:
        store.requeue(id)
        _print(_run_stored(store, id, scheduler, workers), format, as_json)


@stored.register()
def cancel(id: Id, data: options.Data = None) -> None:
    """Stop an experiment, wherever it runs, and keep its results so far."""
    with _open_store(data) as store:
        store.cancel(id)


@stored.register()
def delete(id: Id, data: options.Data = None) -> None:
    """Erase an experiment, with any uploaded scalars."""
    with _open_store(data) as store:
        store.delete(id)
