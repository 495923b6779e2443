"""Collects what a user's file prints."""

import io
import sys
from collections.abc import Callable

MOST_PRINTED = 20_000  # Bytes for one request.

Printed = tuple[str, str]  # The file and line that printed something, and the text.


class Output(io.RawIOBase):
    """It lies under a real text stream, so that `sys.stdout` has all that a program expects."""

    name = "<stdout>"

    def __init__(self, place: Callable[[], str]) -> None:
        self.room = MOST_PRINTED
        self._place = place
        self._pieces: list[Printed] = []

    def text_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if kept := bytes(data[: self.room]):
            self.room -= len(kept)
            encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
            self._pieces.append((self._place(), kept.decode(encoding, "replace")))
        return len(data)

    def take(self) -> list[Printed]:
        pieces = self._pieces
        self._pieces = []
        return pieces

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """A file that wraps `sys.stdout.buffer` anew would close it with the old wrapper."""
