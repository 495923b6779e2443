"""The file of one kept game. A window holds it by a lock, so that no other writes to it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QLockFile

from plyglass.errors import InputError
from plyglass.files import set_aside, write_whole
from plyglass.records.saved_game import Damaged, TooNew


class Snapshot(Protocol):
    """A game as it stood, which nothing changes while the disk's thread has it."""

    @property
    def title(self) -> str: ...

    def text(self) -> str: ...

    def restore(self) -> object: ...


class KeptFile:
    """Its methods are for the disk's thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Only the death of its process frees it.

    def claim(self) -> bool:
        is_ours = self._lock.isLocked() or self._lock.tryLock(0)
        return is_ours or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def write(self, snapshot: Snapshot) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        write_whole(self.path, snapshot.text())

    def read(self, restore: Callable[[Path], object]) -> tuple[object, bool]:
        """Also gives whether it could be claimed. Raises `InputError`."""
        try:
            return restore(self.path), self.claim()
        except Damaged as error:
            raise InputError(
                f"{self.path.name} is damaged. {error} {set_aside(self.path)}"
            ) from None
        except TooNew:
            raise InputError(f"{self.path.name} was saved by a newer Plyglass.") from None
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}.") from None

    def read_if_free(self, restore: Callable[[Path], object]) -> tuple[object, bool] | None:
        return self.read(restore) if os.path.isfile(self.path) and self.claim() else None
