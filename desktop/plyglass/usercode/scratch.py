"""A throw-away copy of a submission, so that what it writes harms nobody else's files."""

import os
import shutil
import tempfile
import weakref
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

CLUTTER = ("__MACOSX", "__pycache__", "node_modules", "site-packages")
MOST_BYTES = 200 * 10**6
MOST_ENTRIES = 20_000


class TooLarge(Exception):
    """Its text says which limit a submission is over."""


def is_clutter(path: Path) -> bool:
    """Hidden files, what tools leave behind, and virtual environments."""
    return path.name.startswith(".") or path.name in CLUTTER or os.path.exists(path / "pyvenv.cfg")


class TemporaryFolder:
    """It is deleted once nothing refers to it. A copy in another process does not delete it."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="plyglass-class-")).resolve()
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


@dataclass(frozen=True)
class FileSet:
    """The files that belong to one submission."""

    main: str  # The path, within the copy, of the file to run.
    entries: tuple[tuple[str, Path], ...]  # Each file's or folder's name in the copy, and source.
    is_shared: bool = False  # They come from a folder that holds other students' files too.
    unpacked_in: TemporaryFolder | None = field(default=None, compare=False)  # Keeps it on disk.

    def copy_to(self, folder: Path) -> Path:
        """Gives the file to run. Raises `TooLarge`."""
        waiting = deque((folder / name, source) for name, source in self.entries)
        size = 0
        count = 0
        while waiting:
            target, source = waiting.popleft()
            count += 1
            if count > MOST_ENTRIES:
                raise TooLarge(f"It comes with more than {MOST_ENTRIES:,} files")
            with suppress(OSError):  # What we cannot read, the submission could not read either.
                if source.is_file():
                    size += source.stat().st_size
                    if size > MOST_BYTES:
                        raise TooLarge(f"It comes with more than {MOST_BYTES // 10**6} MB of files")
                    shutil.copyfile(source, target)
                elif source.is_dir() and not leads_back(source):
                    target.mkdir()
                    inner = (each for each in source.iterdir() if not is_clutter(each))
                    waiting.extend((target / each.name, each) for each in inner)
        return folder / self.main


def leads_back(folder: Path) -> bool:
    """Whether it is a link to a folder that holds it."""
    return folder.parent.resolve().is_relative_to(folder.resolve())
