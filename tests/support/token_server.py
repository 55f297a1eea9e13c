"""Serves the app as it is configured beyond loopback, so with a token, but listens on loopback.

Prints the owner's link. The one argument is the data directory.
"""

import socket
import sys
from pathlib import Path

import uvicorn
from chainlab.api.app import create_app
from chainlab.settings import Settings

if __name__ == "__main__":
    app = create_app(Settings(data=Path(sys.argv[1]), host="chainlab.example"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/#token={app.state.token}", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
