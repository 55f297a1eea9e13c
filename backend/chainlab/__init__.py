"""Finds the cheapest way to compute an elliptic-curve scalar multiplication, and shows why."""

# Each name loads its module on first use, so that no program pays for a part that it never calls,
# and the build can import `chainlab.schema` before the extension exists.
lazy from chainlab.api.server import serve
lazy from chainlab.core import Budget, Cancel
lazy from chainlab.errors import (
    Cancelled,
    ChainlabError,
    InvalidRequest,
    OverLimit,
    VerificationError,
)
lazy from chainlab.library.analysis import hardware, theory, walk
lazy from chainlab.library.batch import batch
lazy from chainlab.library.chains import compare, price, recode
lazy from chainlab.library.experiments import experiment, papers, reproduce, to_text
lazy from chainlab.library.reference import catalog, curve, formula, formulas, measure, model, parse
lazy from chainlab.library.results import to_dataframe
lazy from chainlab.library.running import export, multiply, timing
lazy from chainlab.static_site import site

__version__ = "0.2.0"

__all__ = [
    "Budget",
    "Cancel",
    "Cancelled",
    "ChainlabError",
    "InvalidRequest",
    "OverLimit",
    "VerificationError",
    "batch",
    "catalog",
    "compare",
    "curve",
    "experiment",
    "export",
    "formula",
    "formulas",
    "hardware",
    "measure",
    "model",
    "multiply",
    "papers",
    "parse",
    "price",
    "recode",
    "reproduce",
    "serve",
    "site",
    "theory",
    "timing",
    "to_dataframe",
    "to_text",
    "walk",
]
