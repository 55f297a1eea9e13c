"""The index of the core's calls."""

from typing import Any, NamedTuple

from chainlab.schema import (
    analysis,
    catalog,
    chains,
    common,
    curves,
    experiments,
    files,
    hardware,
    models,
    papers,
    reports,
    running,
    scalars,
    scheduling,
)


class Call(NamedTuple):
    """The types of a call's bodies. Each is a `TypedDict` class or a union of them."""

    request: Any
    response: Any


CALLS = {
    "batch": Call(chains.CoreBatchRequest, chains.Batch | chains.BatchEstimate),
    "catalog": Call(common.EmptyRequest, catalog.Catalog),
    "chunk": Call(scheduling.ChunkRequest, scheduling.PartStatistics),
    "compare": Call(chains.CompareRequest, chains.Comparison),
    "curve": Call(curves.CurveRequest, curves.Curve),
    "divide": Call(hardware.DivideRequest, hardware.Division),
    "export": Call(running.ExportRequest, running.Exported),
    "file_layout": Call(files.FileLayoutRequest, files.FileLayout),
    "file_rows": Call(files.FileRowsRequest, files.FileRows),
    "formula": Call(models.FormulaRequest, models.CheckedFormula),
    "formulas": Call(models.ModelRequest, models.Formulas),
    "hardware": Call(hardware.HardwareRequest, hardware.UnitRun),
    "leak": Call(hardware.LeakRequest, hardware.Leak),
    "measure": Call(models.ModelRequest, models.MeasuredWeights),
    "merge": Call(scheduling.MergeRequest, scheduling.PartStatistics),
    "model": Call(models.ModelRequest, models.Model),
    "multiply": Call(running.MultiplyRequest, running.Product),
    "notation": Call(reports.NotationRequest, reports.Notation),
    "papers": Call(common.EmptyRequest, papers.Studies),
    "parse": Call(scalars.ParseRequest, scalars.ParsedScalars),
    "plan": Call(scheduling.PlanRequest, scheduling.Plan),
    "price": Call(chains.PriceRequest, chains.PricedChain),
    "puzzle": Call(analysis.PuzzleRequest, analysis.PuzzlePosition),
    "recode": Call(chains.RecodeRequest, chains.Result),
    "report": Call(
        scheduling.ReportRequest,
        experiments.ExperimentReport | papers.PapersReport | scheduling.ReportText,
    ),
    "retune": Call(scheduling.Part, scheduling.Part),
    "sample": Call(scalars.SampleRequest, scalars.Samples),
    "table": Call(reports.TableRequest, scheduling.ReportText),
    "theory": Call(analysis.TheoryRequest, analysis.Theory),
    "timing": Call(running.TimingRequest, running.Timings),
    "walk": Call(chains.MethodQuery, analysis.WalkResult),
}
