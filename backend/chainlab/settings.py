"""How one server is set up."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs


def default_data_folder() -> Path:
    return platformdirs.user_data_path("chainlab")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Settings:
    data: Path = field(default_factory=default_data_folder)
    scheduler: str | None = None
    host: str = "127.0.0.1"
    classroom: str | None = None
    """The address at which the room reaches this server."""

    @property
    def token_required(self) -> bool:
        return not is_loopback(self.host)
