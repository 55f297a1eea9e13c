"""What a browser loads: the app, and an API reference that needs no other host."""

from urllib.parse import urlsplit, urlunsplit

from fastapi import FastAPI
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chainlab.static_site import PAGE, STATIC

_HEADERS = {
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _PageDelivery:
    """Compresses pages, for a room's Wi-Fi. The API is left alone: there it costs more time."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.compressing = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if scope["type"] != "http" or (path.startswith("/api/") and not path.endswith("/")):
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A trailing slash's redirect is relative, so it keeps a proxy's scheme and port.
                if location := headers.get("location"):
                    target = urlsplit(location)
                    headers["location"] = urlunsplit(
                        ("", "", "/" + target.path.lstrip("/\\"), target.query, "")
                    )
            await send(message)

        await self.compressing(scope, receive, send_with_headers)


def serve_pages(app: FastAPI) -> None:
    @app.get("/docs", include_in_schema=False)
    async def reference() -> HTMLResponse:
        return get_swagger_ui_html(
            openapi_url="openapi.json",
            title="Chainlab REST API",
            swagger_js_url="swagger/swagger-ui-bundle.js",
            swagger_css_url="swagger/swagger-ui.css",
            swagger_favicon_url="data:,",
            swagger_ui_parameters={
                "validatorUrl": None,
                "tryItOutEnabled": True,
                "defaultModelsExpandDepth": 0,
            },
        )

    if STATIC.is_dir():
        app.frontend("/swagger", directory=STATIC / "swagger", fallback=None)
        app.frontend("/", directory=PAGE, fallback=None)
    app.add_middleware(_PageDelivery)
