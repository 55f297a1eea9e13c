import http.client
import json
import logging
import re
import select
import sys
import time

import pytest
from chainlab.api.server import DiscreetFormatter

SECRET = "987654321987654321"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_it_serves_the_page_and_an_offline_reference(serve):
    server = serve()
    for page in ("/", "/docs"):
        html = server.api.get(server.url + page).text
        assets = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', html)
        assert assets
        for asset in assets:
            assert "//" not in asset
            assert server.api.get(f"{server.url}/{asset.removeprefix('./')}").status_code == 200


def test_a_busy_port_is_reported(serve, cli, tmp_path):
    done = cli("serve", "--port", serve().port, "--data", tmp_path, status=2)
    assert "in use" in done.stderr


def test_no_scalar_reaches_the_log(serve):
    server = serve()
    server.api.post("/recode", json={"scalars": [SECRET]})
    server.api.post("/recode", json={"scalars": [SECRET + "x"]})
    server.api.post(f"/batch/file?k={SECRET}", content=SECRET)
    server.api.get(f"/{SECRET}")
    for message in (f"{SECRET}\r\n\r\n".encode(), server.message("/recode", [SECRET, 1])[:-2]):
        with server.connect() as connection:
            connection.sendall(message)
    server.api.get("/health")
    server.process.terminate()
    assert SECRET not in server.process.stdout.read() + server.log()


def test_an_upgrade_request_keeps_its_body_and_its_connection(serve):
    server = serve()
    headers = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMA"}
    body = b'{"scalars": ["13"]}'
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    # The body with the headers, over many packets, and in chunks.
    for content in (body, body.rjust(1 << 20), iter([body[:5], body[5:]])):
        connection.request("POST", "/api/v1/recode", content, headers)
        response = connection.getresponse()
        assert json.load(response)["scalars"] == ["13"]
        assert not response.will_close
    connection.request("GET", "/api/v1/health", headers=headers)
    assert connection.getresponse().status == 200
    connection.close()
    assert not server.log()


def test_an_empty_body_starts_no_reproduction(client):
    assert "empty" in client.post("/api/v1/reproduce").json()["message"]
    assert client.get("/api/v1/experiments").json() == {"experiments": []}


def test_a_traceback_leaves_out_the_exceptions_message():
    try:
        int(SECRET + "x")
    except ValueError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "failed", (), sys.exc_info())
    text = DiscreetFormatter().format(record)
    assert "ValueError" in text
    assert SECRET not in text


@pytest.mark.parametrize("path", ["/recode", "/batch"])
def test_a_client_that_hangs_up_stops_its_work(serve, path):
    """Left to run, either request would go on for seconds."""
    server = serve()
    method = {"method": "jbt-rand", "options": {"tries": 500_000, "epsilon": 0.5}}
    pair = ["7^90", "5^110"]
    request = (
        {"scalars": pair, **method}
        if path == "/recode"
        else {"scalars": [pair], "methods": [method]}
    )
    with server.connect() as connection:
        before = server.cpu_seconds()
        connection.sendall(server.message(path, request))
        wait_until(lambda: server.cpu_seconds() > before + 0.1)
        assert not select.select([connection], [], [], 0)[0], connection.recv(1000)
    server.api.get("/health")
    after = server.cpu_seconds()
    time.sleep(1)
    assert server.cpu_seconds() - after < 0.05
