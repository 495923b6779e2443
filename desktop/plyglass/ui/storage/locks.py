"""Taking turns with other windows at a file that each of them reads, changes and writes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

LOCK_MILLISECONDS = 2000


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """It may wait, so it is not for the window's thread."""
    with suppress(OSError):  # The write will say what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.tryLock(LOCK_MILLISECONDS)  # Without it, only a write at the same instant can be lost.
    try:
        yield
    finally:
        lock.unlock()
