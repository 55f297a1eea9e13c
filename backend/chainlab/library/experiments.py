"""Experiments and reproductions. Nothing is stored."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, cast

from chainlab.core import DEFAULT_BUDGET, Budget, Json, call
from chainlab.errors import InvalidRequest
from chainlab.experiments.library import Progress, Report, run_request
from chainlab.library.arguments import (
    CurveArgument,
    Method,
    ModelArgument,
    Scalar,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import build_request, list_methods
from chainlab.library.functions import label_functions
from chainlab.library.results import PapersResult
from chainlab.request_parsing import read_choice, read_fields, read_method, spell_scalars
from chainlab.scalar_file import ScalarFile
lazy from chainlab.schema.common import Radix, Retuning, Sampling
lazy from chainlab.schema.experiments import ExperimentReport
lazy from chainlab.schema.files import Separator
lazy from chainlab.schema.models import (
    Evaluation,
    InputForm,
    Opening,
    TableChoice,
    Weights,
)
lazy from chainlab.schema.papers import PapersReport, Studies


@describe_shared_parameters
def experiment(
    methods: Iterable[Method] | Method,
    *,
    scalars: Iterable[Scalars] | str | Path | None = None,
    columns: Sequence[str | int] = (),
    header: int | None = None,
    separator: Separator | None = None,
    name: str | None = None,
    baseline: Method | int | None = None,
    pairs: bool | None = None,
    bits: Iterable[int] | int | None = None,
    samples: int | None = None,
    seed: int | None = None,
    sampling: Sampling | None = None,
    retune: bool | Retuning | None = None,
    models: Iterable[ModelArgument] | None = None,
    model: ModelArgument | None = None,
    weights: Weights | Sequence[Weights] | None = None,
    curve: CurveArgument | None = None,
    table: TableChoice | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    opening: Opening | None = None,
    evaluation: Evaluation | None = None,
    whole_group: bool | None = None,
    input: InputForm | None = None,
    modulus: Scalar | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    budget: Budget = DEFAULT_BUDGET,
) -> ExperimentReport:
    """Runs every method on the same scalars, over a grid of `bits`, `models` and `weights`.

    Args:
        methods: Each as the `method` of `recode`. A dictionary may add `sweep`: the values to try
            for some options.
        scalars: Your own scalars or pairs, or the path of a file of them, in place of `bits`,
            `samples` and `sampling`.
        name: A name for the experiment.
        baseline: The method that gains are measured against, or its index in `methods`.
        pairs: Sample pairs of scalars.
        bits: One or more lengths; by default 256, or the degree of a Koblitz curve.
        samples: How many scalars of each length; by default 1000.
        retune: Choose each method's options afresh for each length and model.
        models: Several models, in place of `model`.
        weights: The cost in M of each field operation, or a list of such weights.
        budget: The time and memory that one recoding may use.
    """
    arguments = locals()
    for parameter in (
        "scalars",
        "columns",
        "header",
        "separator",
        "workers",
        "scheduler",
        "progress",
    ):
        del arguments[parameter]
    request = build_request(arguments)
    methods = list_methods(methods)
    functions = label_functions(methods)
    labels = iter(functions)
    request["methods"] = [
        {"own": next(labels)} if callable(method) else read_method(method) for method in methods
    ]
    if baseline is not None and not isinstance(baseline, int):
        if baseline in methods:
            request["baseline"] = methods.index(baseline)
        elif callable(baseline):
            raise InvalidRequest("baseline", "a function must also be in `methods`")
        elif not isinstance(baseline, str) or ":" in baseline:
            request["baseline"] = read_method(baseline)
    if isinstance(models, Iterable) and not isinstance(models, str | Mapping):
        request["models"] = [read_choice(each, "models") for each in models]
    if isinstance(bits, Iterable) and not isinstance(bits, str):
        request["bits"] = list(bits)
    file = None
    if isinstance(scalars, str | Path):
        with Path(scalars).open("rb") as stream:
            file = ScalarFile(stream, request, columns, header, separator)
            request["scalars"] = file.read_all()
    elif scalars is not None:
        request["scalars"] = spell_scalars(list(scalars))
    report = run_request("experiment", request, scheduler, workers, progress, functions, budget)
    if file:
        report["file"] = file.report
    return cast("ExperimentReport", report)


@describe_shared_parameters
def reproduce(
    papers: Iterable[str | Path | Json] | str | Path | Json | None = None,
    *,
    quick: bool = False,
    model: ModelArgument | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> PapersReport:
    """Reruns the tables of published papers.

    Args:
        papers: Ids that `chainlab.papers` lists, or your own studies or their files. By default
            all papers.
        quick: Use fewer samples than the papers did.
        model: Replaces the equal prices of every prime-field table.
    """
    request = read_fields({"quick": quick, "model": model})
    if papers is not None:
        listed = [papers] if isinstance(papers, str | Path | dict) else papers
        request["papers"] = [read_choice(paper, "papers") for paper in listed]
    return cast("PapersReport", run_request("reproduce", request, scheduler, workers, progress))


def papers() -> Studies:
    """Returns the papers that `reproduce` knows."""
    return cast("Studies", PapersResult(call("papers", {})))


def to_text(
    report: ExperimentReport | PapersReport, format: Literal["csv", "json", "latex"]
) -> str:
    """Returns `report.text(format)`, in a form that type checkers accept.

    Args:
        report: What `experiment` or `reproduce` returned.
        format: The format of the text.
    """
    return cast("Report", report).text(format)
