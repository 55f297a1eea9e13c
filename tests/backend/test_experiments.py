"""Experiments through the library, the REST API and the command line."""

import csv
import io
import json
import statistics

import chainlab
import pytest
from chainlab.api.app import create_app
from chainlab.core import call
from chainlab.settings import Settings
from fastapi.testclient import TestClient

from tests.support.experiments import ENDLESS, SMALL, finished, start, wait_for
from tests.support.plans import without_timings


def binary(k):
    return [(1, i) for i in reversed(range(k.bit_length())) if k >> i & 1]


def test_results_are_the_same_for_any_number_of_workers():
    request = SMALL | {"samples": 40_000, "retune": {"max_points": 1, "samples": 10}}
    one, five = (chainlab.experiment(**request, workers=count) for count in (1, 5))
    assert without_timings(one) == without_timings(five)
    assert {cell["samples"] for cell in one["results"]} == {40_000}


def test_means_are_those_of_a_batch_on_the_same_scalars():
    scalars = call("sample", {"bits": 64, "count": 3000, "seed": 9})["scalars"]
    (column,) = chainlab.batch(scalars, ["optimal"])["results"]
    shares = []
    for source in ({"scalars": scalars}, {"bits": 64, "samples": 3000, "seed": 9}):
        (cell,) = chainlab.experiment("optimal", progress=shares.append, **source)["results"]
        assert cell["mean_cost"] == pytest.approx(statistics.mean(column["cost"]))
    assert shares[-1] == 1


@pytest.mark.parametrize("source", [{"bits": [20, 40], "samples": 700}, {"scalars": range(600)}])
def test_your_own_function_meets_the_same_scalars_and_prices(source):
    report = chainlab.experiment([binary, "binary"], baseline=binary, **source)
    own, built_in = report["results"][:2]
    assert (own["method"], own["label"], report["baseline"]) == ("own", "binary", "binary")
    assert own["histogram"] == built_in["histogram"]
    assert (built_in["gain"]["wins"], built_in["gain"]["losses"]) == (0, 0)
    assert "\\begin{tabular}" in report.text("latex")


def test_your_own_function_may_take_a_pair():
    def shamir(n, m):
        columns = ((n >> i & 1, m >> i & 1, i) for i in reversed(range(32)))
        return [column for column in columns if any(column[:2])]

    own, built_in = chainlab.experiment([shamir, "shamir"], pairs=True, bits=32, samples=50)[
        "results"
    ]
    assert own["mean_terms"] == built_in["mean_terms"]


def test_a_wrong_chain_stops_the_experiment():
    def off_by_one(k):
        return binary(k + 1)

    with pytest.raises(chainlab.InvalidRequest, match="off_by_one: sample 1"):
        chainlab.experiment([off_by_one], bits=16, samples=5)


def test_the_server_gives_what_the_library_gives(client):
    done = finished(client, start(client, SMALL | {"name": "mine"}))
    assert (done["status"], done["progress"], done["name"]) == ("done", 1, "mine")
    assert done["request"]["samples"] == SMALL["samples"]
    assert without_timings(done["results"]) == without_timings(
        chainlab.experiment(**SMALL)["results"]
    )
    assert client.get("/api/v1/experiments").json()["experiments"][0]["id"] == done["id"]

    def download(format):
        return client.get(f"/api/v1/experiments/{done['id']}/download", params={"format": format})

    rows = list(csv.DictReader(io.StringIO(download("csv").text)))
    assert [float(row["mean_cost"]) for row in rows] == [c["mean_cost"] for c in done["results"]]
    assert download("json").json() == done
    assert download("latex").headers["content-disposition"].endswith('.tex"')
    assert download("pdf").status_code == 422


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ('{"methods": [{"method": "wnaf", "options": {"width": 1}}]}', "methods[0].options.width"),
        ('{"methods": [{"own": "mine"}]}', "methods"),
        ('{"methods": ["naf"], "scalars": [1e76]}', "scalars[0]"),
        ('{"methods": ["naf"], "samples": 100000001}', "samples"),
        ('{"methods": ["naf"]', ""),
        ("[]", ""),
    ],
)
def test_bad_requests_are_refused_and_not_stored(client, body, field):
    before = client.get("/api/v1/experiments").json()
    answer = client.post("/api/v1/experiments", content=body)
    assert (answer.status_code, answer.json()["field"]) == (422, field)
    assert client.get("/api/v1/experiments").json() == before


@pytest.mark.parametrize(
    "route", ["GET ", "DELETE ", "POST /cancel", "GET /events", "GET /download"]
)
def test_an_unknown_id_is_not_found(client, route):
    verb, path = route.split(" ")
    answer = client.request(verb, f"/api/v1/experiments/nope{path}")
    assert (answer.status_code, answer.json()["field"]) == (404, "id")


def test_deleting_erases_uploaded_scalars(tmp_path):
    secret = 0x1234567890ABCDEF1234567890ABCDEF
    scalars = [secret + i for i in range(2500)]

    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir())

    with TestClient(create_app(Settings(data=tmp_path)), base_url="http://127.0.0.1") as client:
        done = finished(client, start(client, {"methods": ["optimal"], "scalars": scalars}))
        expected = chainlab.experiment(["optimal"], scalars=scalars)
        assert without_timings(done["results"]) == without_timings(expected["results"])
        assert str(secret)[:25] not in json.dumps(done)
        assert str(secret).encode() in on_disk()
        assert client.delete(f"/api/v1/experiments/{done['id']}").status_code == 204
        assert str(secret)[:25].encode() not in on_disk()


def test_off_loopback_nothing_is_made_read_or_deleted_without_the_token(tmp_path):
    app = create_app(Settings(data=tmp_path, host="0.0.0.0"))
    with TestClient(app, headers={"Authorization": f"Bearer {app.state.token}"}) as client:
        id = finished(client, start(client, SMALL))["id"]
        routes = [
            (verb, path.format(id=id))
            for path, verbs in app.openapi()["paths"].items()
            if "experiments" in path or "reproduce" in path
            for verb in verbs
        ]
        assert len(routes) == 8
        for verb, path in routes:
            for token in ("", "Bearer wrong"):
                answer = client.request(verb, path, json=SMALL, headers={"Authorization": token})
                assert answer.status_code == 401, path
        assert len(client.get("/api/v1/experiments").json()["experiments"]) == 1


def test_a_long_experiment_starves_nothing_and_can_be_cancelled(serve):
    api = serve().api
    long = start(api, ENDLESS)
    wait_for(api, long, lambda state: state["progress"] > 0)
    assert finished(api, start(api, SMALL))["status"] == "done"
    assert api.post("/recode", json={"scalars": ["13"]}).status_code == 200
    cancelled = api.post(f"/experiments/{long}/cancel").json()
    assert cancelled["status"] == "cancelled" and cancelled["results"][0]["samples"] > 0
    finished(api, start(api, SMALL))
    assert api.get(f"/experiments/{long}").json() == cancelled


def test_a_full_queue_answers_429_until_there_is_room(serve):
    api = serve().api
    ids = [start(api, ENDLESS) for _ in range(32)]
    refused = api.post("/experiments", json=SMALL)
    assert refused.status_code == 429 and "Retry-After" in refused.headers
    api.delete(f"/experiments/{ids[0]}")
    assert finished(api, start(api, SMALL))["status"] == "done"


def test_progress_streams_until_the_end(serve):
    api = serve().api
    id = start(api, ENDLESS)
    seen = []
    with api.stream("GET", f"/experiments/{id}/events") as events:
        assert events.headers["content-type"].startswith("text/event-stream")
        for line in events.iter_lines():
            if line.startswith("data:"):
                seen.append(json.loads(line[5:]))
                if len(seen) == 3:
                    api.post(f"/experiments/{id}/cancel")
    shares = [state["progress"] for state in seen]
    assert shares == sorted(shares) and shares[0] < shares[-1]
    assert seen[-1]["status"] == "cancelled"


def test_the_command_stores_what_it_ran(cli, tmp_path):
    data = ["--data", tmp_path / "data"]
    grid = ["-m", "naf", "-m", "wnaf", "--sweep", "width=3..5", "--bits", "32,64", "--samples", 50]
    done = json.loads(cli("experiment", *grid, "--baseline", "naf", "--json", *data).stdout)
    assert [cell["options"].get("width") for cell in done["results"]] == [None, 3, 4, 5] * 2
    assert done["id"] in cli("experiments", "list", *data).stdout
    shown = cli("experiments", "show", done["id"], *data).stdout
    assert f"{done['results'][1]['mean_cost']:.2f} ±" in shown and "from seed 1" in shown
    cli("experiments", "delete", done["id"], *data)
    assert "no such experiment" in cli("experiments", "show", done["id"], *data, status=2).stderr


def test_the_command_takes_files(cli, tmp_path):
    (tmp_path / "grid.json").write_text(json.dumps({"methods": ["naf"], "model": "edwards"}))
    (tmp_path / "keys.csv").write_text("name;k\r\na;255\r\n\r\nb;0x101\r\n")
    text = cli("experiment", "grid.json", "--scalars", "keys.csv", "--format", "csv", "--no-keep")
    (row,) = csv.DictReader(io.StringIO(text.stdout))
    assert (row["samples"], row["mean_terms"]) == ("2", "2")


def test_captions_give_the_packages_version():
    caption = chainlab.experiment("naf", samples=1)["caption"]
    assert caption.endswith(f"Chainlab {chainlab.__version__}.")
