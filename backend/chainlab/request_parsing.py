"""Short spellings of a request's parts, shared by the library and the command line."""

import json
import operator
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from chainlab.core import Json, registry
from chainlab.errors import InvalidRequest

_PRICE_LIST = ("name", "koblitz", "unit", "weights", "operations")
_BEFORE_A_NAME = re.compile(r"[:,;\s]+(?=[A-Za-z][\w-]*\s*=)")


def spell_scalars(scalars: Any) -> Any:
    """Writes integers of any type in hexadecimal, inside lists too; the core judges the rest."""
    if isinstance(scalars, list | tuple):
        return [spell_scalars(scalar) for scalar in scalars]
    if isinstance(scalars, bool) or not hasattr(scalars, "__index__"):
        return scalars
    return hex(operator.index(scalars))


def read_json(text: str, field: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidRequest(field, f"is not valid JSON: {error}") from None


def read_text(path: str | Path, field: str) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InvalidRequest(field, f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidRequest(field, f"{path} is not UTF-8 text; save it as UTF-8") from None


def read_choice(choice: str | Path | Mapping[str, Any], field: str) -> Any:
    """An id from the catalog, an object, JSON text, or the path of a JSON file."""
    if isinstance(choice, str) and choice.lstrip().startswith("{"):
        return read_json(choice, field)
    if isinstance(choice, Path) or (isinstance(choice, str) and re.search(r"[./]", choice)):
        return read_json(read_text(choice, field), field)
    return choice


def read_value(text: str) -> Any:
    """A number, boolean or null where the text is one; a list where it has commas; else text."""
    if "," in text and not text.lstrip().startswith(("[", "{")):
        return [read_value(item) for item in text.split(",")]
    try:
        return json.loads(text)
    except ValueError, RecursionError:
        return text.strip()


def read_settings(texts: Iterable[str], field: str) -> Json:
    """Reads `name=value` pairs; a text may hold several, or be a JSON object."""
    settings: Json = {}
    for text in filter(None, texts):
        if text.lstrip().startswith("{"):
            settings |= read_json(text, field)
            continue
        for setting in _BEFORE_A_NAME.split(text):
            name, equals, value = setting.partition("=")
            if not equals:
                raise InvalidRequest(field, f"write name=value, not {setting!r}")
            settings[name.strip().replace("-", "_")] = read_value(value)
    return settings


def read_method(method: str | Mapping[str, Any], options: Mapping[str, Any] | None = None) -> Json:
    """`{method, options}` from itself or from text such as `optimal:bases=2,3,5:digits=1,5`."""
    if not isinstance(method, str):
        return (
            {**method, "options": {**method.get("options", {}), **options}}
            if options
            else dict(method)
        )
    name, _, settings = method.partition(":")
    if not settings and not options:
        return {"method": name, "options": {}}
    chosen = read_settings([settings], "options") | dict(options or {})
    for entry in registry()["methods"]:
        for option in entry["options"] if entry["id"] == name else ():
            if option["type"] == "integers" and isinstance(chosen.get(option["name"]), int):
                chosen[option["name"]] = [chosen[option["name"]]]
    return {"method": name, "options": chosen}


def read_methods(methods: Iterable[str], options: Mapping[str, Any]) -> list[Json]:
    """Gives every method the shared `options`. With no methods, the core selects its default."""
    choices = [read_method(method, options) for method in methods]
    return choices or [{"options": read_method("optimal", options)["options"]}]


def read_table(text: str) -> Any:
    """A table mode, or a flat price such as `15.6M`."""
    if text.lstrip().startswith("{"):
        return read_json(text, "table")
    return text if text[:1].isalpha() else {"price": read_value(text)}


def read_fields(fields: Mapping[str, Any]) -> Json:
    """Drops what was not given, and loads a model or curve that is named by its file."""
    read = {
        name: read_choice(value, name) if name in ("model", "curve") else value
        for name, value in fields.items()
        if value is not None
    }
    # A model's description, as `chainlab models ID --json` saves it, stands for its price list.
    if isinstance(model := read.get("model"), dict) and "prices" in model:
        read["model"] = {key: model[key] for key in _PRICE_LIST if model.get(key) is not None}
    return read


def pricing(
    model: str | None = None,
    weights: Iterable[str] | None = None,
    table: str | None = None,
    curve: str | None = None,
    radix: int | None = None,
    opening: str | None = None,
    evaluation: str | None = None,
    limbs: str | None = None,
) -> Json:
    """The fields that every calculation takes, from their spellings as text."""
    return read_fields(
        {
            "model": model,
            "weights": read_settings(weights, "weights") if weights else None,
            "table": read_table(table) if table else None,
            "curve": curve,
            "radix": radix,
            "limbs": limbs,
            "opening": opening,
            "evaluation": evaluation,
        }
    )
