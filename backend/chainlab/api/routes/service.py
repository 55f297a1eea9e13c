"""What this server is and offers."""

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

import chainlab
from chainlab.api.openapi import describe_response
from chainlab.core import registry
from chainlab.schema.catalog import Catalog
from chainlab.schema.service import Health

router = APIRouter(tags=["Service"])


@router.get(
    "/health",
    summary="Whether the server is up",
    response_model=None,
    openapi_extra=describe_response(Health),
)
async def health(request: Request) -> Health:
    settings = request.app.state.settings
    return Health(
        status="ok",
        version=chainlab.__version__,
        token_required=settings.token_required,
        classroom=settings.classroom,
    )


@router.get(
    "/catalog",
    summary="The methods, models, curves and limits",
    openapi_extra=describe_response(Catalog),
)
async def catalog() -> Response:
    return Response(to_json(registry()), media_type="application/json")
