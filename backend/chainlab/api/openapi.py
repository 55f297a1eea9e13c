"""Adds the schema's types to the OpenAPI document.

Bodies pass to and from the core unparsed, so FastAPI cannot infer their types. The `describe_`
functions return parts of a route's `openapi_extra`, which combine with `|`.
"""

from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import JsonSchemaMode

from chainlab.core import Json, registry
from chainlab.schema.json_schema import build_components, get_reference

_body_types: list[tuple[Any, JsonSchemaMode]] = []


def describe_request(body_type: Any, example: Json) -> Json:
    _body_types.append((body_type, "validation"))
    content = {"schema": get_reference(body_type), "example": example}
    return {"requestBody": {"required": True, "content": {"application/json": content}}}


def describe_response(body_type: Any, status: int = 200) -> Json:
    _body_types.append((body_type, "serialization"))
    content = {"schema": get_reference(body_type)}
    return {"responses": {str(status): {"content": {"application/json": content}}}}


def _describe_option(option: Json) -> Json:
    bounds = {key: option[key] for key in ("minimum", "maximum") if option.get(key) is not None}
    schema: Json
    match option["type"]:
        case "choice":
            schema = {"enum": option["choices"]}
        case "integers":
            schema = {"type": "array", "items": {"type": "integer", **bounds}}
        case kind:
            schema = {"type": kind, **bounds}
    if option["nullable"] or option["default"] is None:
        schema = {"anyOf": [schema, {"type": "null"}]}
    return schema | {"description": option["meaning"], "default": option["default"]}


def _describe_method_options(method: Json) -> Json:
    return {
        "title": method["id"],
        "description": f"{method['name']}. {method['summary']}",
        "type": "object",
        "properties": {option["name"]: _describe_option(option) for option in method["options"]},
        "additionalProperties": False,
    }


def _build_catalog_components() -> Json:
    """Returns the schemas of the type aliases whose values or limits the catalog lists."""
    catalog = registry()

    def describe_ids(kind: str) -> Json:
        return {"type": "string", "enum": [entry["id"] for entry in catalog[kind]]}

    def describe_count(limit: str) -> Json:
        return {"type": "integer", "minimum": 1, "maximum": catalog["limits"][limit]}

    return {
        "MethodId": describe_ids("methods"),
        "ModelId": describe_ids("models"),
        "CurveId": describe_ids("curves"),
        "OperationId": describe_ids("operations"),
        "BitLength": describe_count("scalar_bits"),
        "SampleCount": describe_count("experiment_recodings"),
        "MethodOptions": {
            "description": "The method's options; each alternative has its method as its title",
            "anyOf": [_describe_method_options(method) for method in catalog["methods"]],
        },
    }


def add_schema_components(app: FastAPI) -> None:
    """Makes `app.openapi()` include the described types. They are built on its first call."""
    generate_document = app.openapi

    def get_document() -> dict[str, Any]:
        if not app.openapi_schema:
            components = build_components(_body_types) | _build_catalog_components()
            generate_document()["components"]["schemas"].update(components)
        return generate_document()

    app.openapi = get_document  # type: ignore[method-assign]
