"""The request and response of every call of the core, as `TypedDict` classes.

These classes are the only description of the JSON. mypy reads them directly, and the OpenAPI
document and the page's TypeScript types are generated from them. `calls.CALLS` is the index.
The core validates requests itself.

Value constraints belong in `type` aliases. An alias is evaluated lazily, so importing a module
of this package does not import pydantic.
"""
