"""Enforces the layers of docs/architecture.md."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "wasm/src"
LAYERS = [
    "support",
    "arithmetic",
    "ir",
    "group",
    "cost",
    "methods",
    "input",
    "runtime",
    "codegen",
    "experiment",
    "analysis",
    "report",
    "api",
]
FILES = {path.relative_to(SOURCE): path.read_text() for path in SOURCE.rglob("*") if path.is_file()}


def test_every_file_is_in_a_layer():
    assert {path.parts[0] for path in FILES} == set(LAYERS)


def test_no_file_includes_a_higher_layer():
    violations = [
        f"{path} includes {layer}/{name}"
        for path, text in FILES.items()
        for layer, name in re.findall(r'#include "([^/"]+)/([^"]+)"', text)
        if layer not in LAYERS[: LAYERS.index(path.parts[0]) + 1]
    ]
    assert violations == []


def test_only_the_api_uses_json():
    users = {path.parts[0] for path, text in FILES.items() if re.search(r"\bJson|\bjson_", text)}
    assert users == {"api"}
