"""Converts the schema's types to JSON Schema.

Run as a module, it writes the document from which the page's TypeScript types are generated.
"""

import ast
import importlib
import inspect
import json
import pkgutil
import sys
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args, is_typeddict, override

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from chainlab.schema.calls import CALLS

REFERENCE_TEMPLATE = "#/components/schemas/{model}"


@cache
def _parse_class_bodies(module_name: str) -> dict[str, list[ast.stmt]]:
    module = ast.parse(inspect.getsource(sys.modules[module_name]))
    return {node.name: node.body for node in module.body if isinstance(node, ast.ClassDef)}


def get_field_descriptions(cls: Any) -> dict[str, str]:
    """Returns the attribute docstrings of `cls` and its bases; pydantic omits inherited ones."""
    descriptions: dict[str, str] = {}
    for base in filter(is_typeddict, cls.__orig_bases__):
        descriptions |= get_field_descriptions(base)
    for statements in pairwise(_parse_class_bodies(cls.__module__).get(cls.__name__, [])):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(description))):
                descriptions[name] = description
    return descriptions


class SchemaGenerator(GenerateJsonSchema):
    """Closes request objects. Response objects stay open, since later versions may add fields."""

    @override
    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        json_schema = super().typed_dict_schema(schema)
        for name, description in get_field_descriptions(schema["cls"]).items():
            json_schema["properties"][name]["description"] = description
        if self.mode == "validation":
            json_schema.setdefault("additionalProperties", False)
        return json_schema

    @override
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class TypeScriptSchemaGenerator(SchemaGenerator):
    """Keeps array bounds only for pairs, because every bounded array becomes a tuple type."""

    @override
    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        json_schema = super().list_schema(schema)
        if json_schema.get("minItems") != 2:
            json_schema.pop("minItems", None)
            json_schema.pop("maxItems", None)
        return json_schema


def get_reference(body_type: Any) -> JsonSchemaValue:
    """Returns the schema that refers to a `TypedDict` class, or to a union of them."""
    if members := get_args(body_type):
        return {"anyOf": [get_reference(member) for member in members]}
    return {"$ref": REFERENCE_TEMPLATE.format(model=body_type.__name__)}


def build_components(
    body_types: Iterable[tuple[Any, JsonSchemaMode]],
    generator: type[GenerateJsonSchema] = SchemaGenerator,
) -> dict[str, JsonSchemaValue]:
    """Returns the schemas, by name, of `body_types` and of every type that they use.

    The mode is "validation" for a request and "serialization" for a response.
    """
    _, document = TypeAdapter.json_schemas(
        [(body, mode, TypeAdapter(body)) for body, mode in dict.fromkeys(body_types)],
        ref_template=REFERENCE_TEMPLATE,
        schema_generator=generator,
    )
    return dict(document["$defs"])


def list_classes() -> list[Any]:
    """Returns every `TypedDict` class of this package."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)], "chainlab.schema.")
    namespaces = [vars(importlib.import_module(module.name)) for module in modules]
    return [
        value for namespace in namespaces for value in namespace.values() if is_typeddict(value)
    ]


def build_typescript_document() -> str:
    """Returns the schema of the call map `Calls`, with every type in `$defs`."""

    def describe_object(properties: JsonSchemaValue) -> JsonSchemaValue:
        required = {"required": list(properties), "additionalProperties": False}
        return {"type": "object", "properties": properties, **required}

    schemas = build_components(
        [(body, "validation") for body in list_classes()], TypeScriptSchemaGenerator
    )
    calls = {
        name: describe_object(
            {"request": get_reference(call.request), "response": get_reference(call.response)}
        )
        for name, call in CALLS.items()
    }
    document = {"title": "Calls", **describe_object(calls), "$defs": schemas}
    return json.dumps(document).replace(REFERENCE_TEMPLATE.format(model=""), "#/$defs/")


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(build_typescript_document())
