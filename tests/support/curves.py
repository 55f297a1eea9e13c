"""Helpers for the tests that run chains on curves."""

import json
import os
from pathlib import Path

import pytest
from chainlab.core import registry
from chainlab.verifier.points import multiply, read_point

CURVES = {curve["id"]: curve for curve in registry()["curves"]}
STANDARD = [name for name, curve in CURVES.items() if not curve["toy"]]
TOYS = [name for name, curve in CURVES.items() if curve["toy"]]
MODELS = [model["id"] for model in registry()["models"] if model["system"]]


def outside_data(name):
    """A JSON file that lies beside the Explicit-Formulas Database's folder."""
    return json.loads((efd_folder().parent / name).read_text())


def efd_folder():
    if not os.environ.get("CHAINLAB_EFD"):
        pytest.skip("CHAINLAB_EFD does not name a copy of the Explicit-Formulas Database")
    return Path(os.environ["CHAINLAB_EFD"])


def variants(curve, scalars):
    """Each registered method's variants that take this curve and this many scalars."""
    return [
        {"method": method["id"], "options": variant["options"]}
        for method in registry()["methods"]
        if curve["kind"] == "koblitz" or not method["koblitz"]
        for variant in method["variants"] or [{"options": {}, "scalars": method["scalars"]}]
        if scalars in variant["scalars"]
    ]


def expected_point(curve, scalars, points):
    return multiply(curve, scalars, [read_point(point) for point in points])


def all_points(core, curve):
    """Every point of a small curve, as a request gives it."""
    listed = core("curve", curve=curve, list=True)["points"]
    return [None, *({"x": point["x"], "y": point["y"]} for point in listed)]


def create_std_record(curve):
    """Returns `curve` in the layout of the std-curves database."""
    if curve["kind"] == "koblitz":
        terms = [{"power": power, "coeff": "0x01"} for power in reversed(curve["polynomial"])]
        field = {"type": "Binary", "degree": curve["degree"], "poly": terms, "basis": "poly"}
        form, parameters = "Weierstrass", {"a": f"0x0{curve['mu'] == 1:d}", "b": "0x01"}
    else:
        field = {"type": "Prime", "p": curve["p"]}
        form, parameters = "Weierstrass", {key: curve[key] for key in "abd" if key in curve}
        if "d" in curve:
            form = "Edwards" if curve["a"] == "0x1" else "TwistedEdwards"
        if form == "Edwards":
            parameters["c"] = parameters.pop("a")
    return {
        **{key: curve[key] for key in ("name", "order", "cofactor")},
        "category": "test",
        "oid": "1.2.3",
        "form": form,
        "field": field | {"bits": curve["bits"]},
        "params": {key: {"raw": value} for key, value in parameters.items()},
        "generator": {key: {"raw": value} for key, value in curve["generator"].items()},
    }
