"""The last lines that a child process wrote to its standard error."""

import os
import threading
from collections import deque

LINES = 5
LONGEST_LINE = 300  # Characters. A longer one counts as several lines.
LAST_WORDS = 0.5  # Seconds to wait for what is still in the pipe.


class ErrorTail:
    """Start the child inside `with tail as pipe:`, with `pipe` as its standard error."""

    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=LINES)
        self._reader = threading.Thread(target=self._read, daemon=True)

    def __enter__(self) -> int:
        self._read_end, self._write_end = os.pipe()
        self._reader.start()
        return self._write_end

    def __exit__(self, *error: object) -> None:
        os.close(self._write_end)  # The child has its own copy, and the pipe ends with that.

    def text(self) -> str:
        self._reader.join(LAST_WORDS)
        return "\n".join(self._lines.copy())

    def _read(self) -> None:
        with os.fdopen(self._read_end, encoding="utf-8", errors="replace") as pipe:
            while line := pipe.readline(LONGEST_LINE):
                if line.strip():
                    self._lines.append(line.strip())
