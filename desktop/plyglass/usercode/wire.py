"""The messages between Plyglass and a child process."""

import pickle
from enum import Enum, auto
from typing import IO, Any, NamedTuple

SERVE = "--serve-python"  # Makes the bundle's executable such a child process.
MOST_MEMORY = 2 * 2**30  # Bytes.


class Kind(Enum):
    DONE = auto()
    FAULT = auto()
    OVERRUN = auto()  # A call has used up its time, so the process must be ended.
    PROGRESS = auto()
    RUNNING = auto()  # Holds a `Status`. The reply says whether the work should stop.


class Status(NamedTuple):
    place: str  # The file and line that are running.
    call_seconds: float  # Of the present call, without its imports.
    import_seconds: float  # Of all the imports in this request.
    is_importing: bool


def send(pipe: IO[bytes], message: Any) -> None:
    data = pickle.dumps(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """One message, still pickled. Raises `EOFError` once the other end has gone."""
    size = int.from_bytes(pipe.read(4))
    data = pipe.read(size)
    if not size or len(data) < size:
        raise EOFError
    return data
