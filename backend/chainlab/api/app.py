"""Puts the application together."""

import importlib
import pkgutil

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import chainlab
from chainlab.api import routes
from chainlab.api.access import AccessControlMiddleware, load_token
from chainlab.api.admission import AdmissionMiddleware
from chainlab.api.errors import describe_errors, register_error_handlers
from chainlab.api.openapi import add_schema_components
from chainlab.api.pages import serve_pages
from chainlab.core import registry
from chainlab.settings import Settings

_DESCRIPTION = """\
Finds the cheapest way to compute [k]P or [n]P + [m]Q, prices it and runs it.

Write big integers as **strings**: JavaScript and spreadsheets round long numbers. An error is a 4xx
whose JSON names the `field` and gives the cause as `message`."""


def create_app(settings: Settings) -> FastAPI:
    app = FastAPI(
        title="Chainlab",
        version=chainlab.__version__,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        responses=describe_errors(400, 403),
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    app.state.settings = settings
    app.state.token = load_token(settings.data) if settings.token_required else None

    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        app.include_router(importlib.import_module(module.name).router, prefix="/api/v1")
    add_schema_components(app)
    register_error_handlers(app)
    serve_pages(app)
    body_limit = registry()["limits"]["request_bytes"]
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=body_limit)
    app.add_middleware(AdmissionMiddleware)
    app.add_middleware(AccessControlMiddleware, settings=settings)
    return app
