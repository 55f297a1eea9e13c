"""Bounds the memory of concurrent requests by admitting only a few large ones at a time."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chainlab import _core
from chainlab.api.errors import HttpError

LARGE_BODY_BYTES = 64 << 10
MAX_LARGE_REQUESTS = 4
RESPONSE_CHUNK_BYTES = 256 << 10
# A client that holds a slot must keep up this transfer rate, after the grace period.
MIN_BYTES_PER_SECOND = 32 << 10
GRACE_SECONDS = 20.0


class _SendTimeout(Exception):
    """The client reads the response too slowly."""


class _Exchange:
    """One request's `receive` and `send`. It takes a slot once its body proves to be large."""

    def __init__(self, slots: asyncio.Semaphore, receive: Receive, send: Send) -> None:
        self.has_slot = False
        self._slots, self._receive, self._send = slots, receive, send
        self._body_bytes = 0
        self._has_more_body = True
        self._remaining_seconds = GRACE_SECONDS

    async def _wait_for_client[T](self, transfer: Awaitable[T]) -> T:
        start = time.monotonic()
        result = await asyncio.wait_for(transfer, self._remaining_seconds)
        self._remaining_seconds -= time.monotonic() - start
        return result

    def _credit_transfer(self, byte_count: int) -> None:
        earned_seconds = byte_count / MIN_BYTES_PER_SECOND
        self._remaining_seconds = min(self._remaining_seconds + earned_seconds, GRACE_SECONDS)

    async def receive(self) -> Message:
        if self.has_slot and self._has_more_body:
            try:
                message = await self._wait_for_client(self._receive())
            except TimeoutError:
                cause = f"the body arrived at less than {MIN_BYTES_PER_SECOND >> 10} KiB/s"
                raise HttpError(408, "", cause, {"Connection": "close"}) from None
            self._credit_transfer(len(message.get("body", b"")))
        else:
            message = await self._receive()
        self._has_more_body = message.get("more_body", False)
        self._body_bytes += len(message.get("body", b""))
        if self._body_bytes > LARGE_BODY_BYTES and not self.has_slot:
            await self._slots.acquire()
            self.has_slot = True
        return message

    async def send(self, message: Message) -> None:
        """Sends a body in chunks, so that the slot is held until the client has read it."""
        body = message.get("body")
        if not (self.has_slot and body):
            return await self._send(message)
        for start in range(0, len(body), RESPONSE_CHUNK_BYTES):
            chunk = body[start : start + RESPONSE_CHUNK_BYTES]
            has_more = start + len(chunk) < len(body) or message.get("more_body", False)
            try:
                await self._wait_for_client(
                    self._send({**message, "body": chunk, "more_body": has_more})
                )
            except TimeoutError:
                raise _SendTimeout from None
            self._credit_transfer(len(chunk))


class AdmissionMiddleware:
    """Other large requests wait with their bodies unread. Small requests never wait."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._slots = asyncio.Semaphore(MAX_LARGE_REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            return await self.app(scope, receive, send)
        exchange = _Exchange(self._slots, receive, send)
        try:
            with suppress(_SendTimeout):  # the server closes a connection left in mid-response
                await self.app(scope, exchange.receive, exchange.send)
        finally:
            if exchange.has_slot:
                self._slots.release()
                asyncio.get_running_loop().run_in_executor(None, _core.trim_heap)
