"""Runs a request's work off the event loop, and stops it when the client hangs up."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import Request
from starlette.requests import ClientDisconnect

from chainlab.api.errors import HttpError
from chainlab.core import Cancel
from chainlab.cpu_count import get_cpu_count

# Each thread may hold one request's memory budget, so their number bounds the server's memory.
# Batches have threads of their own, so that they cannot keep a single query waiting.
QUERIES = ThreadPoolExecutor(max(4, get_cpu_count()), thread_name_prefix="query")
BATCHES = ThreadPoolExecutor(2, thread_name_prefix="batch-request")


async def read_json_text(request: Request) -> bytes:
    try:
        return (await request.body()).decode("utf-8-sig").encode()
    except UnicodeDecodeError:
        raise HttpError(400, "", "the body is not UTF-8 text") from None


async def run_until_disconnect[T](
    request: Request, threads: ThreadPoolExecutor, work: Callable[[Cancel], T]
) -> T:
    """Call it once the body has been read: the client's next message can only be its leaving."""
    cancel = Cancel()
    answer = asyncio.wrap_future(threads.submit(work, cancel))
    hang_up = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((answer, hang_up), return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    finally:
        cancel.set()
        answer.cancel()
        hang_up.cancel()
        del answer  # its exception would keep this frame, and the request's data, in a cycle
