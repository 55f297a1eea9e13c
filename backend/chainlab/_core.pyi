from collections.abc import Callable

class Session: ...
class Flag: ...

def open_session() -> Session:
    """Memory that calls reuse. One thread at a time may use it."""

def limit_vectors(session: Session, width: int, /) -> int: ...
def new_flag() -> Flag: ...
def raise_flag(flag: Flag, /) -> None:
    """Stops, from any thread, every call that was given this flag."""

def call(
    session: Session,
    name: str,
    request: bytes,
    seconds: float,
    mebibytes: float,
    flag: Flag | None,
    is_main_thread: bool,
    on_progress: Callable[[float, float], object] | None,
    /,
) -> tuple[int, bytes]:
    """Runs one call with the GIL released; returns its status and its JSON answer.

    On the main thread, SIGINT stops the call and then reaches Python's handler.
    """

def trim_heap() -> None:
    """Returns the C allocator's free pages to the operating system."""

def get_fingerprint() -> str:
    """Returns a hash of the core's sources and data. Equal hashes mean equal results."""
