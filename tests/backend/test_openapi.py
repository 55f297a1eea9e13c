"""Schemathesis sends generated requests, valid and not, to a server of this test's own."""

import subprocess
import sys
from pathlib import Path

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"
CHECKS += ",response_schema_conformance"


def test_no_server_error_and_no_answer_outside_the_schema(serve, tmp_path):
    server = serve()
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    settings = f"--checks {CHECKS} --phases examples,fuzzing --max-examples 6 --seed 1 --no-shrink"
    quiet = "--suppress-health-check all --request-timeout 120 --warnings off"
    done = subprocess.run(
        [*command, *settings.split(), *quiet.split()], capture_output=True, text=True, cwd=tmp_path
    )
    assert done.returncode == 0, done.stdout + done.stderr


def calculations(document):
    found = [
        (path, operation["requestBody"]["content"]["application/json"])
        for path, operations in document["paths"].items()
        if "200" in (operation := operations.get("post", {})).get("responses", ())
        and "application/json" in operation.get("requestBody", {}).get("content", ())
    ]
    assert len(found) > 10
    return found


def test_every_calculations_example_works(client):
    for path, content in calculations(client.get("/openapi.json").json()):
        assert client.post(path, json=content["example"]).is_success, path
