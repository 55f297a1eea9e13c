"""Validates the core's bodies against the schema."""

import json
from functools import cache

from chainlab.schema.calls import CALLS
from pydantic import TypeAdapter, ValidationError


@cache
def create_validator(body_type):
    # A TypedDict accepts a configuration only from an enclosing type.
    return TypeAdapter(list[body_type], config={"extra": "forbid", "strict": True})


def validate_body(body_type, body):
    """Fails for an undeclared field, a missing field or a wrong type, and lists each path once."""
    try:
        create_validator(body_type).validate_json(json.dumps([body]))
    except ValidationError as error:
        mismatches = {
            ".".join(key for key in detail["loc"] if isinstance(key, str)): detail["msg"]
            for detail in error.errors()
        }
        lines = [f"{path}: {message}" for path, message in mismatches.items()]
        raise AssertionError("\n".join(["the body differs from the schema", *lines])) from None


def validate_response(name, response):
    validate_body(CALLS[name].response, response)
