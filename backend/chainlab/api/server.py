"""Listens, says where, and keeps users' scalars out of the log."""

import logging
import socket
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
import uvicorn

from chainlab.api.app import create_app
from chainlab.api.http_protocol import UpgradeIgnoringProtocol
from chainlab.core import Json
from chainlab.errors import InvalidRequest
from chainlab.settings import Settings, default_data_folder, is_loopback

_EVERY_ADDRESS = ("0.0.0.0", "::")
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale", "wg")


class DiscreetFormatter(logging.Formatter):
    """Gives an exception's type and place, but not its message, which may quote a scalar."""

    def formatException(self, ei: Any) -> str:
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + str(kind.__name__)


def room_address() -> str:
    """This machine's address on its network, preferring a real interface to a virtual one."""
    states = psutil.net_if_stats()
    candidates = [
        (name.startswith(_VIRTUAL_INTERFACES), address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in states and states[name].isup
        if not is_loopback(address.address) and not address.address.startswith("169.254.")
    ]
    if not candidates:
        raise InvalidRequest("classroom", "this machine is on no network; join the room's first")
    return min(candidates, key=lambda candidate: candidate[0])[1]


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        cause = str(error).partition(" (while")[0]
        raise InvalidRequest("", f"cannot listen on {host} port {port}: {cause}") from None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _print_links(links: Json) -> None:
    print(*(f"{name}: {link}" for name, link in links.items() if link), sep="\n", flush=True)


def serve(
    host: str | None = None,
    port: int = 8000,
    data: str | Path | None = None,
    scheduler: str | None = None,
    classroom: bool = False,
    announce: Callable[[Json], None] = _print_links,
) -> None:
    """Serves the page and the API until interrupted. Port 0 takes any free port."""
    host = host or ("0.0.0.0" if classroom else "127.0.0.1")
    if classroom and is_loopback(host):
        raise InvalidRequest("host", "the room cannot reach a loopback address; leave it out")
    with _listen(host, port) as listener:
        port = listener.getsockname()[1]
        everywhere = host in _EVERY_ADDRESS
        room = _url(room_address() if everywhere else host, port) if classroom else None
        settings = Settings(Path(data or default_data_folder()), scheduler, host, room)
        app = create_app(settings)

        handler = logging.StreamHandler()
        handler.setFormatter(DiscreetFormatter("%(levelname)s: %(message)s"))
        logging.basicConfig(level=logging.WARNING, handlers=[handler])

        url = _url("localhost" if everywhere else host, port)
        links = {
            "url": url,
            "docs": f"{url}docs",
            "classroom": room,
            "owner": app.state.token and f"{url}#token={app.state.token}",
            "data": str(settings.data),
        }

        class Server(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                if self.started:
                    announce(links)

        config = uvicorn.Config(
            app,
            http=UpgradeIgnoringProtocol,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=2,
        )
        server = Server(config)
        server.run([listener])
        if not server.started:
            raise InvalidRequest("", "the server could not start")
