"""A damaged row, an outside reader or a garbage file affects only what depends on it."""

import sqlite3
from contextlib import closing

import pytest
from chainlab.api.app import create_app
from chainlab.experiments.store import Store
from chainlab.settings import Settings
from fastapi.testclient import TestClient

from tests.support.experiments import SMALL, finished, start

UPLOADED = {"methods": ["naf"], "scalars": ["987654321987654321", "7"]}


def create_client(data_directory):
    return TestClient(create_app(Settings(data_directory)), base_url="http://127.0.0.1/api/v1")


def connect_directly(data_directory):
    return closing(sqlite3.connect(data_directory / "experiments.sqlite", autocommit=True))


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE plans SET plan = '{'",
        "UPDATE plans SET plan = '[]'",
        """UPDATE plans SET plan = '{"parts": [{}]}'""",
        "UPDATE plans SET plan = CAST(x'ff' AS TEXT)",
        "UPDATE plans SET request = '7'",
        "DELETE FROM plans",
        'INSERT INTO tallies SELECT id, 0, 1, \'{"samples": "x"}\' FROM experiments',
        "UPDATE scalar_blocks SET scalars = '[1'",
        "DELETE FROM scalar_blocks",
        "UPDATE experiments SET status = 'unknown'",
        "UPDATE experiments SET status = 'done', progress = 'half', name = x'ff'",
    ],
)
def test_a_damaged_experiment_blocks_no_other(tmp_path, statement):
    with closing(Store(tmp_path)) as store:
        damaged_id = store.create("experiment", UPLOADED)
    with connect_directly(tmp_path) as database:
        database.execute(statement)
    with create_client(tmp_path) as client:
        assert finished(client, start(client, SMALL))["status"] == "done"
        summaries = {one["id"]: one for one in client.get("/experiments").json()["experiments"]}
        assert summaries[damaged_id]["status"] == "failed"
        assert "damaged" in summaries[damaged_id]["error"]
        response = client.get(f"/experiments/{damaged_id}")
        assert "damaged" in response.json()["error" if response.is_success else "message"]
        assert client.delete(f"/experiments/{damaged_id}").status_code == 204


def test_an_outside_reader_delays_neither_reads_nor_writes(tmp_path):
    with create_client(tmp_path) as client:
        first = finished(client, start(client, SMALL))
        with connect_directly(tmp_path) as database:
            database.execute("BEGIN")
            database.execute("SELECT * FROM experiments").fetchall()
            assert finished(client, start(client, SMALL))["status"] == "done"
            assert client.delete(f"/experiments/{first['id']}").status_code == 204


def test_an_outside_writer_delays_no_read(tmp_path):
    with create_client(tmp_path) as client:
        done = finished(client, start(client, SMALL))
        with connect_directly(tmp_path) as database:
            database.execute("BEGIN EXCLUSIVE")
            assert client.get(f"/experiments/{done['id']}").json() == done


def test_deleted_scalars_leave_every_file_once_the_last_reader_ends(tmp_path):
    def is_stored():
        secret = UPLOADED["scalars"][0].encode()
        return any(secret in path.read_bytes() for path in tmp_path.glob("*sqlite*"))

    with closing(Store(tmp_path)) as store:
        store.delete(store.create("experiment", UPLOADED))
        assert not is_stored()
        id = store.create("experiment", UPLOADED)
        with connect_directly(tmp_path) as database:
            database.execute("BEGIN")
            database.execute("SELECT * FROM experiments").fetchall()
            store.delete(id)
        assert is_stored()
        store.database.erase_deleted_pages()
        assert not is_stored()


def test_a_garbage_database_stops_only_experiments_and_is_not_overwritten(tmp_path):
    path, garbage = tmp_path / "experiments.sqlite", b"not a database\n" * 999
    path.write_bytes(garbage)
    with create_client(tmp_path) as client:
        assert client.post("/recode", json={"scalars": ["13"]}).status_code == 200
        for response in (client.get("/experiments"), client.post("/experiments", json=SMALL)):
            assert response.status_code == 507
            assert str(path) in response.json()["message"]
        assert path.read_bytes() == garbage
        path.rename(tmp_path / "garbage")
        assert finished(client, start(client, SMALL))["status"] == "done"
