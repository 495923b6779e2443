"""Writing the settings that several windows share. Each writes only what it has changed."""

import json
from pathlib import Path
from typing import Any

from plyglass.files import write_whole
from plyglass.ui.storage.locks import locked

Stored = dict[str, Any]


class SettingsFile:
    """Its methods are for the disk's thread."""

    def __init__(self, path: Path, as_loaded: Stored) -> None:
        self.path = path
        self._before = as_loaded  # This window's settings when it last read or wrote them.

    def write(self, ours: Stored) -> None:
        """Raises `OSError`."""
        with locked(self.path):
            stored = merged(self._before, ours, {**ours, **self._read()})
            write_whole(self.path, json.dumps(stored, indent=1))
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
