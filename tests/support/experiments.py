"""Starting stored experiments and waiting for them, with a test client or a real one."""

import time

SMALL = {"methods": ["naf", "wnaf", "mbnaf"], "baseline": "naf", "bits": [32, 64], "samples": 300}
ENDLESS = {"methods": ["optimal"], "samples": 10**8}


def _experiments(client):
    return client.base_url.join("/api/v1/experiments")


def start(client, request):
    answer = client.post(_experiments(client), json=request)
    assert answer.status_code == 202, answer.text
    return answer.json()["id"]


def wait_for(client, id, condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition(state := client.get(f"{_experiments(client)}/{id}").json()):
        assert time.monotonic() < deadline, state
        time.sleep(0.03)
    return state


def finished(client, id):
    return wait_for(client, id, lambda state: state["status"] not in ("queued", "running"))
