"""A real `chainlab serve` process on a free port, for tests, checks and benchmarks."""

import json
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import psutil

CHAINLAB = Path(sys.executable).with_name("chainlab")


class Server:
    def __init__(self, *arguments, command=(CHAINLAB,), **popen):
        self.folder = tempfile.TemporaryDirectory(prefix="chainlab-server-")
        self.log_path = Path(self.folder.name, "log")
        defaults = ["--json", "--port", "0", "--data", Path(self.folder.name, "data")]
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "serve", *defaults, *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **popen,
            )
        announcement = self.process.stdout.readline()
        assert announcement, self.log()
        self.links = json.loads(announcement)
        self.port = urlsplit(self.links["url"]).port
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = self.client()

    def client(self):
        return httpx2.Client(base_url=f"{self.url}/api/v1", timeout=120, trust_env=False)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def message(self, path, body=None):
        """The bytes of one HTTP request, for clients that must be quick or rude."""
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content

    def log(self):
        return self.log_path.read_text()

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def mebibytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 2**20

    def stop(self):
        self.api.close()
        self.process.terminate()
        try:
            self.process.communicate(timeout=20)
        finally:
            self.process.kill()
            self.folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
