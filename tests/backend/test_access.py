import stat

import pytest
from chainlab.api.app import create_app
from chainlab.settings import Settings
from fastapi.testclient import TestClient


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"])
def test_loopback_names_are_served(client, host):
    assert client.get("/api/v1/health", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", ["site.example", "localhost.example", "127.0.0.1.example", "["])
def test_other_names_are_refused_on_loopback(client, host):
    assert client.get("/api/v1/health", headers={"host": host}).json()["field"] == "Host"


@pytest.mark.parametrize("origin", ["https://site.example", "http://127.0.0.1:9", "null"])
@pytest.mark.parametrize("verb", ["POST", "OPTIONS"])
def test_a_foreign_origin_is_refused(client, origin, verb):
    response = client.request(verb, "/api/v1/recode", headers={"origin": origin})
    assert response.status_code == 403
    assert not any(name.startswith("access-control") for name in response.headers)


def test_the_pages_own_origin_is_served(client):
    assert client.get("/api/v1/health", headers={"origin": "http://127.0.0.1"}).status_code == 200


def test_loopback_needs_no_token(client):
    assert client.get("/api/v1/health").json()["token_required"] is False


@pytest.fixture
def room(tmp_path):
    settings = Settings(tmp_path / "data", host="0.0.0.0", classroom="http://room.example/")
    with TestClient(create_app(settings), base_url="http://room.example") as client:
        yield client


def test_calculations_are_open_to_a_room(room):
    assert room.post("/api/v1/recode", json={"scalars": ["13"]}).status_code == 200
    health = room.get("/api/v1/health")
    assert health.json()["classroom"] == "http://room.example/"
    assert room.app.state.token not in health.text


def test_the_token_is_private_and_lasts(room, tmp_path):
    path = tmp_path / "data" / "token"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
    again = create_app(room.app.state.settings)
    assert again.state.token == room.app.state.token == path.read_text().strip()


@pytest.mark.parametrize(
    ("host", "origin", "fetch_site", "status"),
    [
        ("room.example", "https://room.example:8443", "same-origin", 200),
        ("room.example", "https://room.example:8443", None, 200),
        ("room.example:443", "https://room.example", None, 200),
        ("room.example:8443", "https://room.example:8443", None, 200),
        ("room.example", "https://room.example:9000", "same-site", 403),
        ("room.example:8443", "https://room.example:9000", None, 403),
        ("room.example", "https://other.example:8443", None, 403),
    ],
)
def test_origins_behind_a_tls_proxy(room, host, origin, fetch_site, status):
    headers = {"host": host, "origin": origin} | (
        {"sec-fetch-site": fetch_site} if fetch_site else {}
    )
    assert room.get("/api/v1/health", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/api/v1/health", "/docs"])
def test_a_trailing_slash_redirects_without_scheme_or_host(room, path):
    response = room.get(f"{path}/?a=1", follow_redirects=False)
    assert (response.status_code, response.headers["location"]) == (307, f"{path}?a=1")
