"""Getting the app to people."""

from pathlib import Path
from typing import Annotated

from pydantic_core import to_json

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Argument, Group, Option
from chainlab.core import Json
lazy from chainlab.cli.output import print_json

app = Group("The app")

_LINKS = {
    "url": "Chainlab is at",
    "docs": "REST reference",
    "classroom": "For the room",
    "owner": "For you alone",
    "data": "Data folder",
}


def _print_links(links: Json) -> None:
    lines = [f"{title:<15} {links[name]}" for name, title in _LINKS.items() if links[name]]
    print(*lines, "Ctrl-C stops it.", sep="\n", flush=True)


def _print_links_as_json(links: Json) -> None:
    print(to_json(links).decode(), flush=True)


@app.register()
def serve(
    host: Annotated[
        str | None,
        Option(
            help="Where to listen. Beyond loopback, experiments need the token.",
            show_default="127.0.0.1",
        ),
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: options.Data = None,
    scheduler: Annotated[
        str | None,
        Option(
            envvar="CHAINLAB_SCHEDULER",
            metavar="ADDRESS",
            help="Run experiments on this Dask scheduler.",
        ),
    ] = None,
    classroom: Annotated[
        bool,
        Option("--classroom", help="Listen for the room, and put its address in the QR code."),
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the links as JSON.")] = False,
) -> None:
    """Serve the app and the REST API."""
    announce = _print_links_as_json if as_json else _print_links
    chainlab.serve(host, port, data, scheduler, classroom, announce)


@app.register()
def site(
    folder: Annotated[Path, Argument(file_okay=False, help="A new or empty folder.")],
    as_json: Annotated[bool, Option("--json", help="List the files as JSON.")] = False,
) -> None:
    """Write the app as a static site, for any path of any HTTPS host."""
    files = chainlab.site(folder)
    if as_json:
        return print_json({"folder": folder, "files": files})
    print(f"Wrote {len(files)} files to {folder}. Copy the folder to any HTTPS host.")
