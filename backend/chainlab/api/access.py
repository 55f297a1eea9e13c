"""Who may ask: the Host and Origin checks on every request, and the token for stored work."""

import os
import re
import secrets
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from chainlab.api.errors import HttpError, create_body_size_error, create_error_response
from chainlab.core import registry
from chainlab.settings import Settings, is_loopback

_bearer = HTTPBearer(
    auto_error=False, description="Needed only where the server listens beyond loopback"
)


def load_token(data: Path) -> str:
    """The data folder's token. It is made on first use, and only its owner can read it."""
    path = data / "token"
    with open(path, "a+", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        path.chmod(0o600)
        file.seek(0)
        token = file.read().strip()
        if not token:
            token = secrets.token_urlsafe(24)
            file.write(token + "\n")
    return token


async def require_token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> None:
    """A dependency for routes that store or start long work. On loopback it lets everyone in."""
    token: str | None = request.app.state.token
    if token is None or (
        given and secrets.compare_digest(given.credentials.encode(), token.encode())
    ):
        return
    cause = "the token is wrong" if given else "this server needs its token for stored work"
    where = "it is in the link printed at start, and in the file `token` of the data folder"
    raise HttpError(401, "Authorization", f"{cause}; {where}", {"WWW-Authenticate": "Bearer"})


def _names_loopback(host: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False


def _is_same_origin(origin: str, host: str, headers: Headers) -> bool:
    if origin in (f"http://{host}", f"https://{host}"):
        return True
    # A TLS proxy may drop the port from Host, or add the default one. A browser then tells its own
    # origin from another port's by Sec-Fetch-Site, which pages cannot set.
    without_port = re.sub(r":\d+$", "", origin)
    return (
        f"https://{host}" in (without_port, f"{origin}:443")
        and headers.get("sec-fetch-site", "same-origin") == "same-origin"
    )


class AccessControlMiddleware:
    """Turns away other sites' pages, names rebound to loopback, and bodies past the limit."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.loopback_only = not settings.token_required

    def check_headers(self, headers: Headers) -> HttpError | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if self.loopback_only and not _names_loopback(host):
            return HttpError(400, "Host", "this server answers only as localhost or 127.0.0.1")
        if origin is not None and not _is_same_origin(origin.lower(), host, headers):
            return HttpError(403, "Origin", "pages of another origin may not call this server")
        if int(headers.get("content-length", 0)) > registry()["limits"]["request_bytes"]:
            return create_body_size_error()
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        http_error = self.check_headers(Headers(scope=scope)) if scope["type"] == "http" else None
        await (create_error_response(http_error) if http_error else self.app)(scope, receive, send)
