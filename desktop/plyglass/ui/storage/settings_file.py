"""Writing the settings that several windows share. Each writes only what it has changed."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from plyglass.files import write_whole

Stored = dict[str, Any]
LOCK_MILLISECONDS = 2000


class SettingsFile:
    """Its methods are for the disk's thread."""

    def __init__(self, path: Path, as_loaded: Stored) -> None:
        self.path = path
        self._before = as_loaded  # This window's settings when it last read or wrote them.

    def write(self, ours: Stored) -> None:
        """Raises `OSError`."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self.path.with_suffix(".lock")))
        lock.tryLock(LOCK_MILLISECONDS)  # Without it, only a write at the same instant can be lost.
        try:
            stored = merged(self._before, ours, {**ours, **self._read()})
            write_whole(self.path, json.dumps(stored, indent=1))
        finally:
            lock.unlock()
        self._before = ours

    def _read(self) -> Stored:
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}


def merged(before: Stored, ours: Stored, theirs: Stored) -> Stored:
    """`theirs`, with each change that led from `before` to `ours`."""
    result = {name: value for name, value in theirs.items() if name in ours or name not in before}
    for name, value in ours.items():
        if value == before.get(name):
            continue
        old = before.get(name, {})
        stored = theirs.get(name)
        if isinstance(old, dict) and isinstance(value, dict) and isinstance(stored, dict):
            result[name] = merged(old, value, stored)
        else:
            result[name] = value
    return result
