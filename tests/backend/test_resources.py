"""Memory, cores and signals."""

import asyncio
import math
import signal
import subprocess
import sys
import time

import chainlab
import psutil
import pytest
from chainlab.api import admission
from chainlab.api.errors import HttpError
from chainlab.cpu_count import read_cpu_quota

LARGE_BODY = {"type": "http.request", "body": bytes(admission.LARGE_BODY_BYTES + 1)}


def test_output_counts_in_the_budget(client):
    response = client.post(
        "/api/v1/batch/file?method=binary&format=csv", content="2^4095\n" * 400_000
    )
    assert response.status_code == 422
    assert "MiB of output" in response.json()["message"]


def test_parse_refuses_a_response_past_the_budget():
    with pytest.raises(chainlab.OverLimit, match="MiB"):
        chainlab.parse(["2^4095"] * 300_000)


def test_a_large_output_is_streamed_in_little_memory(serve):
    server, row_count, peak_mebibytes = serve(), 100_000, 0
    idle_mebibytes = server.mebibytes()
    path = "/batch/file?method=binary&format=csv"
    with server.api.stream("POST", path, content="2^4095\n" * row_count) as response:
        line_count = 0
        for chunk in response.iter_bytes(1 << 20):
            line_count += chunk.count(b"\n")
            peak_mebibytes = max(peak_mebibytes, server.mebibytes())
    assert line_count == row_count + 1
    assert peak_mebibytes - idle_mebibytes < response.num_bytes_downloaded / 2**20


def test_large_requests_wait_for_a_slot_and_small_ones_do_not():
    admitted_sizes = []

    async def hold_request(scope, receive, send):
        admitted_sizes.append(len((await receive())["body"]))
        await asyncio.Future()

    async def run():
        middleware = admission.AdmissionMiddleware(hold_request)
        messages = [LARGE_BODY] * (admission.MAX_LARGE_REQUESTS + 2) + [{"body": b"{}"}]
        tasks = [
            asyncio.create_task(
                middleware({"method": "POST"}, lambda one=one: asyncio.sleep(0, one), None)
            )
            for one in messages
        ]
        await asyncio.sleep(0.01)
        assert admitted_sizes[admission.MAX_LARGE_REQUESTS :] == [2]
        tasks[0].cancel()
        await asyncio.sleep(0.01)
        assert admitted_sizes[admission.MAX_LARGE_REQUESTS :] == [2, len(LARGE_BODY["body"])]

    asyncio.run(run())


def test_a_stalled_client_loses_its_slot(monkeypatch):
    monkeypatch.setattr(admission, "GRACE_SECONDS", 0.01)

    async def echo(scope, receive, send):
        while (message := await receive()).get("more_body"):
            pass
        await send({"type": "http.response.body", "body": message["body"]})

    async def run(first_message):
        messages = asyncio.Queue()
        messages.put_nowait(first_message)
        middleware = admission.AdmissionMiddleware(echo)
        request = middleware({"method": "POST"}, messages.get, lambda _: asyncio.Future())
        await asyncio.wait_for(request, 30)

    asyncio.run(run(LARGE_BODY))
    with pytest.raises(HttpError, match="KiB/s"):
        asyncio.run(run(LARGE_BODY | {"more_body": True}))


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 1.5),
        ("0::/", {"cpu.max": "max 100000"}, math.inf),
        ("0::/a/b", {"a/cpu.max": "200000 100000", "a/b/cpu.max": "400000 100000"}, 2),
        (
            "2:memory:/x\n1:cpu,cpuacct:/docker/x",
            {"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"},
            0.5,
        ),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, math.inf),
    ],
)
def test_a_containers_cpu_quota_is_read(tmp_path, membership, files, expected):
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (contents | {"proc/self/cgroup": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert read_cpu_quota(tmp_path) == expected


@pytest.mark.parametrize(
    "call",
    [
        "chainlab.recode(pair, method, budget=budget)",
        "chainlab.recode(pair, method, budget=budget, cancel=chainlab.Cancel())",
        "chainlab.batch([pair] * 999, [method], budget=budget, cancel=chainlab.Cancel())",
    ],
)
def test_sigint_stops_a_library_search(call):
    """Left to run, each search would take minutes."""
    script = f"""
import chainlab, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
pair, method = ["7^1400", "5^1700"], "jbt-rand:tries=1000000:epsilon=0.5"
budget = chainlab.Budget(seconds=1e9)
chainlab.batch([13]), chainlab.recode(13), print(flush=True)
try:
    {call}
except KeyboardInterrupt:
    print(chainlab.recode(13)["scalars"])
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            get_cpu_times = psutil.Process(process.pid).cpu_times
            start = get_cpu_times().user
            while process.poll() is None and get_cpu_times().user < start + 0.1:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20)[0] == b"['13']\n"
        finally:
            process.kill()
