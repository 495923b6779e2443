"""Deleting kept games so that it can be undone, even after a restart.

Each deletion moves its files into a new folder under `deleted`. A move is one step, so a kill
leaves every game whole in one place or the other.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from plyglass.records.library.names import kept_name, time_in

KEPT_FOR = timedelta(days=30)


def delete(folder: Path, names: Iterable[str], now: datetime) -> int:
    """Gives the number of games that were deleted. Raises `OSError`."""
    for old in _deletions(folder):
        if now - (time_in(old.name) or now) > KEPT_FOR:
            shutil.rmtree(old, ignore_errors=True)
    place = folder / "deleted" / kept_name(now, f"{now.microsecond:06}-{os.getpid()}", "")
    count = 0
    for name in names:
        place.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # Another window was quicker.
            (folder / name).rename(place / name)
            count += 1
    return count


def can_undo(folder: Path) -> bool:
    return any(any(place.glob("*")) for place in _deletions(folder))


def undo_deletion(folder: Path) -> int:
    """Brings back the games of the latest deletion, and counts them. Raises `OSError`."""
    for place in reversed(_deletions(folder)):
        games = list(place.glob("*"))
        for path in games:
            target = folder / path.name
            while target.exists():  # The same game may have been imported again since.
                target = target.with_stem(f"{target.stem}-restored")
            with suppress(FileNotFoundError):
                path.rename(target)
        with suppress(OSError):
            place.rmdir()
        if games:
            return len(games)
    return 0


def _deletions(folder: Path) -> list[Path]:
    """The latest comes last."""
    return sorted(place for place in folder.glob("deleted/*") if time_in(place.name))
