"""A line that says how far a long command has got. Only a terminal is shown it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 0.5  # Seconds before the line first appears.
REDRAW = 0.1


@contextmanager
def progress(words: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. The line is wiped at the end."""
    is_seen = bool(sys.stderr) and sys.stderr.isatty()
    due = time.monotonic() + PATIENCE
    line = ""

    def show(share: float) -> None:
        nonlocal due, line
        if is_seen and time.monotonic() >= due:
            due = time.monotonic() + REDRAW
            line = f"{words}: {share:4.0%} (Ctrl+C cancels)"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
